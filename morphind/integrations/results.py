"""The list that the functions return. Jupyter shows it as a table or as glosses."""

from typing import TypeVar

_Item = TypeVar("_Item")


class Results(list[_Item]):
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        from morphind.integrations import jupyter  # html is slow to import

        return jupyter.results(self) if self else None
