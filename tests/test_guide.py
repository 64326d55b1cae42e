"""Does what docs/guide.md says, in a copy of the sources."""

import re
import shlex
import shutil
import subprocess

import pytest
from conftest import CHECKOUT, COMMAND, copy_sources, edit

from morphind.analyzer.grammar import Grammar

pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler

STEP = re.compile(
    r"^Add (?:to the end of|after `(?P<after>.*)` in) `(?P<file>.*)`:"
    r"\n\n```\w+\n(?P<lines>[^`]*)```"
    r"|^Change this line in `(?P<changed>.*)`:"
    r"\n\n```\w+\n(?P<old>[^`]*)```\n\nto:\n\n```\w+\n(?P<new>[^`]*)```"
    r"|^```console\n(?P<console>[^`]*)```",
    re.M,
)


def test_every_job(tmp_path):
    copy_sources(tmp_path)
    shutil.copytree(CHECKOUT / "tests/tables", tmp_path / "tests/tables")
    shutil.copy(Grammar.SHIPPED, tmp_path / "before.fst")
    steps = list(STEP.finditer((CHECKOUT / "docs/guide.md").read_text("utf-8")))
    assert len([step for step in steps if step["file"]]) == 12
    for step in steps:
        if step["changed"]:
            edit(tmp_path / step["changed"], step["old"], step["new"])
        if step["file"]:
            text = (tmp_path / step["file"]).read_text("utf-8")
            at = (
                text.index("\n", text.index(f"\n{step['after']}\n") + 1) + 1
                if step["after"]
                else len(text)
            )
            (tmp_path / step["file"]).write_text(text[:at] + step["lines"] + text[at:], "utf-8")
        for command, shown in re.findall(
            r"^\$ morphind (.*)\n([^$]*)", step["console"] or "", re.M
        ):
            arguments = [*COMMAND, *shlex.split(command)]
            result = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
            assert result.returncode == 0, result.stderr
            assert shown.strip() in result.stdout + result.stderr


@pytest.mark.parametrize("page", ["guide.md", "grammar.md"])
def test_one_term_for_each_kind_of_reading(page):
    text = (CHECKOUT / "docs" / page).read_text("utf-8")
    assert not re.findall(r"(?i)\b(?:(?:un)?listed|attested|productive|regular)\b", text)
