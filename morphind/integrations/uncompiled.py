"""Stands in for the `cython` module where it is absent, so that its decorators do nothing.

Cython ignores no_gc in a .pxd file. Without it, a third of tagging is garbage collection.
"""

from contextlib import nullcontext
from typing import TypeVar

_Class = TypeVar("_Class")

compiled = False  # code that makes a list in the place of a C array tests this
critical_section = nullcontext  # Python itself guards an attribute from other threads


def cclass(cls: _Class) -> _Class:
    return cls


no_gc = cclass
