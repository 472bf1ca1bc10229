"""A match's score, deal by deal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scopa.engine.messages import Message
from scopa.engine.rules import Rules
from scopa.engine.scoring import match_winner, verdict


class Entered(NamedTuple):
    """What one deal brought."""

    totals: Sequence[int]
    outright_winner: int | None = None


class Ledger(NamedTuple):
    running: list[tuple[int, ...]]
    """The score after each deal that counts. A correction can end a match before its last deal."""
    score: tuple[int, ...]
    winner: int | None
    verdict: Message | None
    """Why the match has ended or goes on, where its score would suggest otherwise."""


def add_up(deals: Iterable[Entered], sides: int, rules: Rules) -> Ledger:
    """Add each deal's points by side, until a side has won."""
    running: list[tuple[int, ...]] = []
    score, winner, outright = (0,) * sides, None, None
    for totals, outright in deals:
        score = tuple(before + won for before, won in zip(score, totals, strict=True))
        running.append(score)
        if (winner := match_winner(score, rules, outright)) is not None:
            break
    return Ledger(running, score, winner, verdict(score, rules, outright))
