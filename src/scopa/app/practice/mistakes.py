"""A player's own mistakes, which return as puzzles. Each holds its position, and needs no table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from scopa import records
from scopa.app.coach.wire import DecisionInfo
from scopa.app.core.kinds import LATEST, Kept, Kind, Shelf
from scopa.app.core.operations import operation
from scopa.app.core.store import StaleRevisionError
from scopa.app.daily.days import read_day
from scopa.app.players.player import Player
from scopa.app.practice.wire import MistakesInfo
from scopa.coach.repetition import Schedule
from scopa.engine.match import Match, Past
from scopa.tables.errors import NotFoundError
from scopa.tables.keys import digest

MOST_FROM_A_DEAL = 3
MOST_KEPT = 300


@dataclass
class Mistake:
    record: dict[str, Any]
    """Up to the position."""
    loss: float
    right: int = 0
    due: str | None = None
    hinted: str | None = None
    """The day on which its hint was last seen."""

    @property
    def schedule(self) -> Schedule:
        return Schedule(self.right, date.fromisoformat(self.due) if self.due else None)

    @property
    def match(self) -> Match:
        return records.from_json(self.record).match


MISTAKES = Kind(
    "mistake",
    Mistake,
    merge=LATEST,
    derived=True,
    check=lambda key, kept: (kept.schedule, kept.match),
)


@operation("GET /api/coach/mistakes")
async def list_mistakes(me: Player, today: str) -> MistakesInfo:
    """Which of this player's mistakes are due as puzzles. Reviewing a deal adds to them."""
    day, kept = read_day(today), await me.shelf(MISTAKES).all()
    unlearnt = [each for each in kept if not each.value.schedule.is_learnt]
    due = [each for each in unlearnt if each.value.schedule.is_due(day)]
    due.sort(key=lambda each: (each.value.due is None, -each.value.loss))
    later = [returns for each in unlearnt if (returns := each.value.schedule.due) and returns > day]
    return MistakesInfo(
        due=[each.key for each in due],
        later=len(later),
        next_day=str(min(later)) if later else None,
        learnt=len(kept) - len(unlearnt),
    )


async def add(me: Player, match: Match, index: int, decisions: Sequence[DecisionInfo]) -> None:
    """Keep the costliest mistakes of one deal. One that is kept already keeps its schedule."""
    explained = [each for each in decisions if each.fault not in (None, "unexplained")]
    positions, shelf = match.deals[index].positions(), me.shelf(MISTAKES)
    past = Past(0, (), match.deals[:index], match.results[:index])
    for decision in sorted(explained, key=lambda each: -each.loss)[:MOST_FROM_A_DEAL]:
        deal = positions[decision.play]
        key = digest(" ".join([*deal.setup.deck, *(str(play.move) for play in deal.plays)]))[:24]
        if not await shelf.get(key):
            await _make_room(shelf)
            record = records.to_json(records.Record(Match(deal, past)))
            with suppress(StaleRevisionError):  # The review must not fail for this.
                await shelf.put(key, Mistake(record, decision.loss))


async def find(me: Player, key: str) -> Mistake:
    kept = await me.shelf(MISTAKES).get(key)
    return _there(kept.value if kept else None)


async def note_hint(me: Player, key: str, today: date) -> None:
    await me.shelf(MISTAKES).update(key, lambda old: replace(_there(old), hinted=str(today)))


async def answer(me: Player, key: str, today: date, is_right: bool) -> Schedule:
    def answered(old: Mistake | None) -> Mistake:
        old = _there(old)
        right, due = old.schedule.after(today, is_right and old.hinted != str(today))
        return replace(old, right=right, due=str(due) if due else None)

    return (await me.shelf(MISTAKES).update(key, answered)).value.schedule


def _there(mistake: Mistake | None) -> Mistake:
    if mistake is None:
        raise NotFoundError("mistakes.unknown")
    return mistake


async def _make_room(shelf: Shelf[Mistake]) -> None:
    """Drop what is learnt first, then the cheapest of those never tried, then the oldest."""

    def worth(kept: Kept[Mistake]) -> tuple[bool, bool, float]:
        is_tried = kept.value.due is not None
        return not kept.value.schedule.is_learnt, is_tried, 0 if is_tried else kept.value.loss

    for mistake in sorted(await shelf.all(), key=worth, reverse=True)[MOST_KEPT - 1 :]:
        await shelf.remove(mistake.key)
