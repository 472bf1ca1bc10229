"""Which level to play next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

RECENT, CLEAR_LEAD = 5, 3
"""Among so many matches, so many more wins than losses call for the next level."""

Reason: TypeAlias = Literal["first", "stay", "up", "down"]


class Outcome(NamedTuple):
    level: str
    won: bool


def suggest(outcomes: Sequence[Outcome], levels: Sequence[str], first: str) -> tuple[str, Reason]:
    """Start from the level played last. `outcomes` go oldest first, and `levels` weakest first."""
    if not outcomes:
        return first, "first"
    level = outcomes[-1].level
    recent = [each.won for each in outcomes if each.level == level][-RECENT:]
    lead, rung = 2 * sum(recent) - len(recent), levels.index(level)
    if lead >= CLEAR_LEAD and rung + 1 < len(levels):
        return levels[rung + 1], "up"
    if lead <= -CLEAR_LEAD and rung > 0:
        return levels[rung - 1], "down"
    return level, "stay"
