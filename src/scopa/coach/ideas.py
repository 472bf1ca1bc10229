"""The ideas that the coach teaches. Hints, the portrait and the tour call them by these names."""

from typing import Literal, TypeAlias, get_args

from scopa.engine.scoring.points import Kind

Idea: TypeAlias = Literal[
    "sums", "sweeps", "coins", "settebello", "sevens", "guard", "counting", "setup",
    "last_capture", "partner", "match", "misere",
]  # fmt: skip
"""Each has a title, `idea.NAME`, and a sentence of advice, `idea.NAME.tip`."""

IDEAS: tuple[Idea, ...] = get_args(Idea)

_BY_KIND: dict[Kind, Idea] = {
    "cards": "sums",
    "few_cards": "sums",
    "sweeps": "sweeps",
    "settebello": "settebello",
    "primiera": "sevens",
    "all_sevens": "sevens",
}


def idea_behind(kind: Kind) -> Idea:
    """Name the idea of playing for one kind of point. The rest are all made of coins."""
    return _BY_KIND.get(kind, "coins")
