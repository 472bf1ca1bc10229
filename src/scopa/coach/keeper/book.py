"""A match's score, deal by deal."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa.engine.rules import Rules
from scopa.engine.scoring import match_winner


class Ledger(NamedTuple):
    running: list[tuple[int, ...]]
    """The score after each deal that counts. A correction can end a match before its last deal."""
    score: tuple[int, ...]
    winner: int | None


def add_up(deals: Sequence[Sequence[int]], sides: int, rules: Rules) -> Ledger:
    """Add each deal's points by side, until a side has won."""
    running: list[tuple[int, ...]] = []
    score, winner = (0,) * sides, None
    for totals in deals:
        score = tuple(before + won for before, won in zip(score, totals, strict=True))
        running.append(score)
        if (winner := match_winner(score, rules)) is not None:
            break
    return Ledger(running, score, winner)
