"""One call for a list or a column of words or texts."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import Any

from morphind.integrations.workers import batched, mapped

_BATCHES = 16  # for each worker, so that none is left with the slow part
_MISSING = ("None", "nan", "<NA>", "NaT")  # as pandas, NumPy and Python print them
_TO_LIST = ("to_pylist", "tolist", "to_list")


def batch(function: Callable[[Any], Any], items: Iterable[Any], *, jobs: int = 1) -> Any:
    """The function's result for each item, in order: batch(morphind.stem_text, frame["text"]).

    Missing values stay as they are. A column of pandas, polars or Arrow gives a column of the same
    library, and anything else a list. With several `jobs`, the function must be picklable.
    """
    if isinstance(items, str):
        raise TypeError("items are a list of words or texts, not one str")
    if hasattr(items, "columns"):
        raise TypeError('items are one column of a table, such as frame["text"]')
    if jobs < 1:
        raise ValueError("jobs is the number of processes, at least 1")
    converter = next((name for name in _TO_LIST if hasattr(items, name)), None)
    values = getattr(items, converter)() if converter else list(items)
    parts = batched(values, len(values) // (_BATCHES * jobs) + 1)
    results = list(chain.from_iterable(mapped(partial(_each, function), parts, jobs)))
    return _like(items, results)


def _like(items: Any, results: list[Any]) -> Any:
    """The results as a column of the library that the items came from, if it can hold them."""
    pandas, polars, arrow = map(sys.modules.get, ("pandas", "polars", "pyarrow"))
    if pandas and isinstance(items, pandas.Series):
        return pandas.Series(results, items.index, object, items.name).infer_objects()
    if polars and isinstance(items, polars.Series):
        if not _are_plain(results):
            return polars.Series(items.name, results, polars.Object)
        return polars.Series(items.name, results)
    if arrow and isinstance(items, arrow.Array | arrow.ChunkedArray) and _are_plain(results):
        return arrow.array(results)
    return results


def _are_plain(results: list[Any]) -> bool:
    """Whether the results are strings, numbers or lists of those, and not analyses or the like."""
    values = chain.from_iterable(r[:1] if isinstance(r, list) else [r] for r in results)
    return all(isinstance(value, str | int | float | None) for value in values)


def _each(function: Callable[[Any], Any], items: list[Any]) -> list[Any]:
    return [
        function(item) if isinstance(item, str) or str(item) not in _MISSING else item
        for item in items
    ]
