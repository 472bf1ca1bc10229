"""One line of the score sheet."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.cards import Cards

Kind: TypeAlias = Literal[
    "cards", "coins", "settebello", "primiera", "napola", "grande", "re_bello", "all_coins",
    "all_sevens", "few_cards", "declarations", "sweeps",
]  # fmt: skip


class PrimieraStep(NamedTuple):
    """One comparison of the primiera. All but `rank` and `contenders` go by side."""

    rank: str | None
    """The rank compared, or None when the primiera goes by points."""
    contenders: tuple[int, ...]
    """The sides still in the running before this step."""
    counts: tuple[int, ...]
    counted: tuple[Cards, ...]
    cancelled: tuple[Cards, ...]
    cancelled_by: tuple[Cards, ...] = ()
    """For each cancelled card, the best one that cancels it."""


class Point(NamedTuple):
    """Who scored for one thing, and with which cards. All but `kind` and `steps` go by side."""

    kind: Kind
    awards: tuple[int, ...]
    counts: tuple[int, ...]
    """What was compared; for the primiera, at its last step."""
    cards: tuple[Cards, ...]
    steps: tuple[PrimieraStep, ...] = ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides that scored; none after a tie."""
        return tuple(side for side, award in enumerate(self.awards) if award)

    @property
    def compared(self) -> bool:
        """Whether the sides' counts were set against each other. Other points are just had."""
        return self.kind in ("cards", "coins", "primiera")


def leaders(counts: Sequence[int], among: Sequence[int]) -> tuple[int, ...]:
    """Return those of the sides `among` that have the highest count."""
    best = max((counts[side] for side in among), default=0)
    return tuple(side for side in among if counts[side] == best)


def one_point_if_alone(first: Sequence[int], sides: int) -> tuple[int, ...]:
    """Award a point to the side that came first. A tie for first gives it to nobody."""
    return tuple(int(len(first) == 1 and side in first) for side in range(sides))
