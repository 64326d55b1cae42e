"""The mistakes in a grammar's sources. They are collected, so that one run shows them all."""

from morphind.errors import SourceError

_MANY = 20


class Mistakes:
    def __init__(self) -> None:
        self._found: dict[tuple[str, str], None] = {}
        self._suspects: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._found)

    def add(self, place: str, cause: str) -> None:
        """`place` is file:line."""
        self._found[place, cause] = None

    def suspect(self, place: str, cause: str) -> None:
        """Note something legal that can cause many mistakes. It is shown only if there are any."""
        self._suspects[place] = cause

    def raise_any(self) -> None:
        def order(mistake: tuple[str, str]) -> tuple[str, int]:
            name, _, line = mistake[0].rpartition(":")
            return name, int(line)

        if not self._found:
            return
        lines = [f"{place}: {cause}" for place, cause in sorted(self._found, key=order)]
        suspects = [f"{place}: {cause}" for place, cause in self._suspects.items()]
        if suspects and len(lines) > _MANY:
            suspects[-1] += f"; {len(lines)} mistakes may follow from that, such as {lines[0]}"
            lines = []
        raise SourceError(suspects + lines)
