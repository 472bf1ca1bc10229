"""What a player keeps of their reviews. All of it can be worked out again from the match."""

from dataclasses import dataclass
from typing import Any

from scopa.app.core.kinds import Kind
from scopa.tables.keys import digest


@dataclass
class DealTraits:
    lost: float
    choices: int
    mistakes: list[tuple[str, float]]
    """Each one's idea and cost."""
    losses: list[float] | None = None
    """At each choice, unless a stand-in played. Traits from before the rating lack them."""


def _all_deals(
    earlier: dict[str, DealTraits], later: dict[str, DealTraits]
) -> dict[str, DealTraits]:
    return earlier | later


REVIEWS = Kind("review", dict[str, Any], version=3, derived=True)
"""One deal's judgements so far."""
TRAITS = Kind("traits", dict[str, DealTraits], merge=_all_deals, most=10_000, derived=True)
"""For the portrait, a few numbers for each deal of a match."""
HINTED = Kind("hinted", list[int], merge=lambda a, b: sorted({*a, *b}), most=10_000, derived=True)
"""The deals of a match in which a seat was given a hint."""


def key_of(table: str, *numbers: int) -> str:
    return ".".join([digest(table)[:24], *map(str, numbers)])
