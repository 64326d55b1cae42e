"""Arcs in the walk's own terms, and the two ways in which they are made fewer."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from morphind.grammar.compiler.graph import FINAL
from morphind.grammar.sources.flags import Operation


class Move(NamedTuple):
    """An arc that reads a key, and writes a letter and a symbol. Each of the three may be 0."""

    key: int
    letter: int
    symbol: int
    operation: Operation
    cost: int
    target: int


Moves = dict[int, list[Move]]  # those that leave each state


def trim(states: Moves) -> Moves:
    """The states without the moves that can lead to no final state. The start always stays."""
    sources = defaultdict(list)
    for state, moves in states.items():
        for move in moves:
            sources[move.target].append(state)
    alive, pending = {FINAL}, [FINAL]
    while pending:
        for state in sources[pending.pop()]:
            if state not in alive:
                alive.add(state)
                pending.append(state)
    if alive >= sources.keys() | states.keys() | {0}:
        return states
    return {
        state: [move for move in states.get(state, ()) if move.target in alive]
        for state in {0} | alive - {FINAL}
    }


def shorten(states: Moves) -> Moves:
    """Let a move into a state that has only one move do the work of that one too, where it can."""
    lone = {state: moves[0] for state, moves in states.items() if len(moves) == 1}
    then = cache(Operation.then)

    def extended(move: Move) -> Move:
        while (after := lone.get(move.target)) and _fit_one_move(move, after):
            if not (operation := then(move.operation, after.operation)):
                break
            move = Move(
                move.key or after.key,
                move.letter or after.letter,
                move.symbol or after.symbol,
                operation,
                move.cost + after.cost,
                after.target,
            )
        return move

    return {
        state: [extended(move) if move.target in lone else move for move in moves]
        for state, moves in states.items()
    }


def _fit_one_move(first: Move, second: Move) -> bool:
    """Whether two moves have at most one key, one letter and one symbol between them."""
    return not (
        (first.key and second.key)
        or (first.letter and second.letter)
        or (first.symbol and second.symbol)
        # A symbol's morpheme starts where its move does, so nothing may be read before it.
        or (first.key and second.symbol)
    )
