"""Reads trees in the notation of the Penn Treebank."""

import re
from collections.abc import Iterable, Iterator

from morphind.errors import ModelError
from morphind.syntax.trees import Tree

_DEEPEST = 200
_TOKENS = re.compile(r"[()]|[^\s()]+").findall
_FUNCTIONS = re.compile(r"(?<=\w)[-=].*")  # NP-SBJ-1
_TRACE = re.compile(r"\*\w+\*(?:-\d+)?|\*-\d+").fullmatch
_WRAPPERS = ("", "ROOT", "TOP")


def read_trees(name: str, lines: Iterable[str]) -> Iterator[Tree]:
    """The trees of a file, on one line each or on several, without function tags and traces."""
    stack: list[list[str | Tree | None]] = []
    first = 0
    for number, line in enumerate(lines, 1):
        if not stack and line.lstrip().startswith(("#", "*x*", ";;")):
            continue
        for token in _TOKENS(line):
            if token == "(":
                first = first if stack else number
                stack.append([])
                if len(stack) > _DEEPEST:
                    raise ModelError(f"{name}:{number}: the tree is over {_DEEPEST} levels deep")
            elif not stack:
                cause = "a ) has no (" if token == ")" else f"{token[:40]!r} is outside any tree"
                raise ModelError(f"{name}:{number}: {cause}")
            elif token != ")":
                stack[-1].append(token)
            else:
                tree = _node(stack.pop(), not stack, f"{name}:{number}")
                if stack:
                    stack[-1].append(tree)
                elif tree and tree.children:
                    yield tree
    if stack:
        raise ModelError(f"{name}:{first}: a bracket of this tree is never closed")


def _node(parts: list[str | Tree | None], is_top: bool, place: str) -> Tree | None:
    """What a pair of brackets holds, or None if that is only traces."""
    label = parts.pop(0) if parts and isinstance(parts[0], str) else ""
    assert isinstance(label, str)
    words = [part for part in parts if isinstance(part, str)]
    if not parts or not (label or is_top):
        raise ModelError(f"{place}: a pair of brackets needs a label, then a word or phrases")
    if words and len(words) < len(parts):
        raise ModelError(f"{place}: {words[0][:40]!r} has no tag; write it as (TAG word)")
    if words:
        word = " ".join(words)
        return None if label == "-NONE-" or _TRACE(word) else Tree(label, (), word)
    children = tuple(part for part in parts if isinstance(part, Tree))
    if is_top and label in _WRAPPERS and len(children) == 1 and children[0].children:
        return children[0]
    return Tree(_FUNCTIONS.sub("", label) or "S", children) if children else None
