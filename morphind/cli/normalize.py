"""The command `normalize`."""

import argparse
import json
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from morphind.cli import arguments, inputs
from morphind.cli.inputs import Rows
from morphind.text.lines import Lines

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands
    from morphind.tagging.tagger import Tagger


class _Batch(NamedTuple):
    batch: Lines
    before: str  # the line before the batch


def add_commands(commands: "Commands") -> None:
    parser = arguments.add_command(commands, "normalize", "write a text in standard spelling")
    arguments.add_streams(parser)
    arguments.add_tagger(parser)
    parser.add_argument(
        "--format", choices=["text", "jsonl"], default="text", help="jsonl lists the edits too"
    )
    parser.set_defaults(run=_normalize)


def _normalize(options: argparse.Namespace) -> None:
    def parts() -> Iterator[_Batch | Rows]:
        for source in inputs.sources(options, "cells"):
            if source.table:
                yield from source.rows_to_rewrite()
                continue
            before = ""
            for batch in source.batches():
                yield _Batch(batch, before)
                before = batch.lines[-1]

    write = _records if options.format == "jsonl" else _text
    inputs.write_each(options, partial(write, arguments.tagger(options)), parts())


def _text(tagger: "Tagger", part: _Batch | Rows) -> str:
    from morphind.tagging.normalizing.changes import applied

    if isinstance(part, Rows):
        return part.rewritten(tagger.normalize)
    text = "\n".join(part.batch.lines)
    ending = " " if part.batch.goes_on else "\n"
    return applied(text, tagger.normalizer.edits(text, part.before)) + ending


def _records(tagger: "Tagger", part: _Batch | Rows) -> str:
    from morphind.tagging.normalizing.changes import applied

    if isinstance(part, Rows):
        texts = [(row.number, cell, "") for row, cell in part.rows if cell is not None]
    else:
        lines = part.batch.lines
        numbered = enumerate(zip(lines, [part.before, *lines], strict=False), part.batch.number)
        texts = [(number, line, before) for number, (line, before) in numbered]
    records = []
    for number, text, before in texts:
        edits = tagger.normalizer.edits(text, before)
        changes = [{**edit._asdict(), "form": text[edit.start : edit.end]} for edit in edits]
        record = {"line": number, "text": text, "standard": applied(text, edits), "edits": changes}
        records.append(json.dumps(record, ensure_ascii=False) + "\n")
    return "".join(records)
