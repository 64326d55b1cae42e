"""The mistakes in a grammar's sources. They are collected, so that one run shows them all."""

from morphind.errors import SourceError


class Mistakes:
    def __init__(self) -> None:
        self._found: dict[tuple[str, str], None] = {}

    def __len__(self) -> int:
        return len(self._found)

    def add(self, place: str, cause: str) -> None:
        """`place` is file:line."""
        self._found[place, cause] = None

    def raise_any(self) -> None:
        def order(mistake: tuple[str, str]) -> tuple[str, int]:
            name, _, line = mistake[0].rpartition(":")
            return name, int(line)

        if self._found:
            raise SourceError(
                [f"{place}: {cause}" for place, cause in sorted(self._found, key=order)]
            )
