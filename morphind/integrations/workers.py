"""Runs a function over batches of work, in order, in one process or in several."""

import atexit
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

from morphind.errors import MorphindError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_AHEAD = 4  # batches in flight for each worker, which bounds the memory

# The state of a worker.
_function: Callable[[Any], Any]
_is_working = _is_interrupted = False


def batched(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def mapped(
    function: Callable[[_Item], _Result], batches: Iterable[_Item], jobs: int
) -> Iterator[_Result]:
    """Like `map`. Each worker gets the function once, and so keeps its data and its caches."""
    rest = iter(batches)
    first = list(islice(rest, 2)) if jobs > 1 else []
    if len(first) < 2:
        yield from map(function, chain(first, rest))
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor  # slow to import

    workers = min(jobs, os.cpu_count() or 1)
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(function,))
    waiting: deque[Future[_Result]] = deque()
    is_done = False
    try:
        for batch in chain(first, rest):
            # A worker that starts now is deaf to Ctrl-C until it can take that without a traceback.
            _hold_interrupts(True)
            try:
                waiting.append(pool.submit(_call, batch))
            finally:
                _hold_interrupts(False)
            if len(waiting) >= _AHEAD * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
        is_done = True
    except BrokenExecutor as cause:
        raise MorphindError("a worker process died, perhaps for lack of memory") from cause
    finally:
        # After Ctrl-C or an error, nobody wants the work that is under way.
        pool.shutdown(wait=is_done, cancel_futures=True)
        if not is_done:
            # This keeps the pool alive. One that is collected cancels nothing, and Python would
            # wait at exit for a batch that was interrupted before it reached a worker.
            atexit.register(pool.shutdown)


def _start(function: Callable[[Any], Any]) -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    global _function
    _function = function
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, _interrupt)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _hold_interrupts(False)
    Thread(target=end_with_parent, daemon=True).start()


def _hold_interrupts(is_held: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):  # Windows has none
        signal.pthread_sigmask(signal.SIG_BLOCK if is_held else signal.SIG_UNBLOCK, [signal.SIGINT])


def _interrupt(*_: object) -> None:
    """Ctrl-C ends only the work, since a worker that died sending a result would hang the pool."""
    global _is_interrupted
    was_interrupted, _is_interrupted = _is_interrupted, True
    if _is_working and not was_interrupted:
        raise KeyboardInterrupt


def _call(batch: Any) -> Any:
    global _is_working
    _is_working = True
    try:
        if _is_interrupted:
            raise KeyboardInterrupt
        return _function(batch)
    finally:
        _is_working = False
