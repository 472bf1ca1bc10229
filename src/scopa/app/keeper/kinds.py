"""A kept score, as a player stores it."""

from dataclasses import dataclass, field

from scopa.app.core.kinds import BOTH, Kept, Kind
from scopa.app.core.store import StaleRevisionError
from scopa.app.keeper.wire import DealEntry
from scopa.app.players.player import Player
from scopa.app.rules.wire import Value
from scopa.engine.messages import message
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.keeper.entry import Game
from scopa.tables.errors import ConflictError, NotFoundError
from scopa.tables.names import read_name


@dataclass
class StoredDeal:
    entry: DealEntry
    totals: list[int]
    """Kept as they were agreed, whatever a later release would ask."""
    outright_winner: int | None = None


@dataclass
class Score:
    """Version 1. Add fields with a default, and never rename one."""

    options: dict[str, Value]
    rules_name: str | None
    names: list[str]
    teams: int
    first_dealer: int
    deals: list[StoredDeal] = field(default_factory=list)
    revision: int = 1

    @property
    def rules(self) -> Rules:
        return Rules().replace(**self.options)

    @property
    def sides(self) -> list[list[str]]:
        seating = Seating(len(self.names), self.teams)
        return [[self.names[seat] for seat in seating.seats(n)] for n in range(seating.sides)]

    @property
    def game(self) -> Game:
        return Game(self.rules, [message("keeper.side", names=names) for names in self.sides])

    def dealer(self, index: int) -> int:
        return (self.first_dealer + index) % len(self.names)


def _follows(later: Score, earlier: Score) -> bool:
    return later.deals[: len(earlier.deals)] == earlier.deals and later.revision >= earlier.revision


def _check(key: str, score: Score) -> None:
    sides = len(score.sides)
    _ = score.rules, [read_name(name) for name in score.names]
    if any(len(deal.totals) != sides for deal in score.deals):
        raise ValueError("a deal's points do not fit its sides")


SCORES = Kind("score", Score, merge=BOTH, most=100_000, check=_check, follows=_follows)


async def load(me: Player, id: str) -> Kept[Score]:
    if (kept := await me.shelf(SCORES).get(id)) is None:
        raise NotFoundError("keeper.no_such_score")
    return kept


async def save(me: Player, kept: Kept[Score]) -> Kept[Score]:
    """Store a score that was loaded and changed, unless another got there first."""
    try:
        return await me.shelf(SCORES).put(kept.key, kept.value, kept)
    except StaleRevisionError:
        raise ConflictError("keeper.changed") from None
