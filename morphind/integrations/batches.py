"""One call for a list or a column of words or texts."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import Any

from morphind.integrations.workers import batched, mapped

_BATCHES = 16  # for each worker, so that none is left with the slow part
_MISSING = ("None", "nan", "<NA>", "NaT")  # as pandas, NumPy and Python print them


def batch(function: Callable[[Any], Any], items: Iterable[Any], *, jobs: int = 1) -> Any:
    """The function's result for each item, in order: batch(morphind.stem_text, frame["text"]).

    Missing values stay as they are. A pandas Series gives a Series, and anything else a list.
    With several `jobs`, the function must be picklable.
    """
    if isinstance(items, str):
        raise TypeError("items are a list of words or texts, not one str")
    if hasattr(items, "columns"):
        raise TypeError('items are one column of a table, such as frame["text"]')
    if jobs < 1:
        raise ValueError("jobs is the number of processes, at least 1")
    values = items.tolist() if hasattr(items, "tolist") else list(items)
    parts = batched(values, len(values) // (_BATCHES * jobs) + 1)
    results = list(chain.from_iterable(mapped(partial(_each, function), parts, jobs)))
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(items, pandas.Series):
        return pandas.Series(results, items.index, object, items.name).infer_objects()
    return results


def _each(function: Callable[[Any], Any], items: list[Any]) -> list[Any]:
    return [
        function(item) if isinstance(item, str) or str(item) not in _MISSING else item
        for item in items
    ]
