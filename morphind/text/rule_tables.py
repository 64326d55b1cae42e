"""The tables of rules/ that are read as they are. An installed package has its own copy."""

from collections.abc import Iterator
from pathlib import Path

from morphind.errors import GrammarError
from morphind.storage.files import read_text


def rows(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The place and the words of each line that is no comment."""
    for number, line in enumerate(read_text(path, GrammarError).split("\n"), 1):
        if cells := line.partition("!")[0].split():
            yield f"{path}:{number}", cells
