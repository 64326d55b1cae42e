"""Stands in for the `cython` module where it is absent, so that its decorators do nothing.

Cython ignores no_gc in a .pxd file. Without it, a third of tagging is garbage collection.
"""

from typing import TypeVar

_Class = TypeVar("_Class")


def cclass(cls: _Class) -> _Class:
    return cls


no_gc = cclass
