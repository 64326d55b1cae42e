"""The command `spell`."""

import argparse
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from morphind.cli import arguments, streams
from morphind.text import lines

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands


def add_commands(commands: "Commands") -> None:
    parser = arguments.add_command(commands, "spell", "report the doubtful words of a text")
    arguments.add_input(parser)
    arguments.add_output(parser)
    arguments.add_analyzer(parser)
    parser.add_argument("--format", choices=["text", "jsonl"], default="text")
    parser.set_defaults(run=_spell)


def _spell(options: argparse.Namespace) -> int:
    """Gives 1 if there are any."""
    from morphind.analyzer.proofreading import doubtful_words

    analyzer = arguments.analyzer(options)
    status = 0

    def described(file: str, line: int, column: int, word: str) -> str:
        suggestions = analyzer.correct(word)
        if options.format == "text":
            return f"{file}:{line}:{column}: {word} -> {', '.join(suggestions) or '?'}\n"
        place = {"file": file, "line": line, "column": column}
        record = {**place, "word": word, "suggestions": suggestions}
        return json.dumps(record, ensure_ascii=False) + "\n"

    def reports() -> Iterator[str]:
        nonlocal status
        for name, pieces in streams.texts(options):
            for batch in lines.whole(lines.in_lines(name, pieces)):
                found = [
                    described(name, number, start + 1, word)
                    for number, line in enumerate(batch.lines, batch.number)
                    for start, word in doubtful_words(analyzer, line)
                ]
                status = status or int(bool(found))
                yield "".join(found)

    streams.write(options.output, reports())
    return status
