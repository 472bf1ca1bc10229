"""How far a player has come on the tour. Their results say it all, so nothing more is stored."""

from dataclasses import dataclass

from scopa.app.core.operations import operation
from scopa.app.core.wire import Reply
from scopa.app.players.player import Player
from scopa.app.results.history import matches_of
from scopa.app.results.kinds import Result
from scopa.bots.levels import VILLAGERS
from scopa.coach.ideas import Idea
from scopa.engine.seating import Seating

_IDEAS: tuple[Idea, ...] = (
    "sums", "sweeps", "coins", "settebello", "sevens", "guard", "last_capture", "counting",
    "partner", "setup",
)  # fmt: skip


@dataclass(kw_only=True)
class VillageInfo(Reply):
    number: int
    bot: str
    character: str
    idea: Idea
    in_pairs: bool
    won: bool
    open: bool
    """The road has led here. A village that is not open can be played all the same."""
    played: bool
    """A match has ended here."""
    table: str | None
    """Where a match goes on."""


@dataclass(kw_only=True)
class TourInfo(Reply):
    villages: list[VillageInfo]
    next: int
    """The village after the furthest that was won."""


@operation("GET /api/tour")
async def tour(me: Player) -> TourInfo:
    """The ten villages. A match with a move taken back wins none."""
    alone = [m for m in await matches_of(me) if len(m.seats) == m.bots.count(None) == 1]
    villages: list[VillageInfo] = []
    for number, ((bot, character), idea) in enumerate(
        zip(VILLAGERS.items(), _IDEAS, strict=True), 1
    ):
        here = [each for each in alone if bot in _opponents(each)]
        won = any(m.winner == _side(m) and not (m.practice or m.absentees) for m in here)
        village = VillageInfo(
            number=number,
            bot=bot,
            character=character,
            idea=idea,
            in_pairs=idea == "partner",
            won=won,
            open=won or not villages or villages[-1].won,
            played=any(each.winner is not None for each in here),
            table=next((m.address for m in here if m.winner is None and not m.copy), None),
        )
        villages.append(village)
    furthest = max((each.number for each in villages if each.won), default=0)
    return TourInfo(villages=villages, next=min(furthest + 1, len(villages)))


def _side(match: Result) -> int:
    return Seating(len(match.bots), match.teams).side(match.seats[0])


def _opponents(match: Result) -> list[str | None]:
    seating = Seating(len(match.bots), match.teams)
    return [bot for seat, bot in enumerate(match.bots) if seating.side(seat) != _side(match)]
