"""A contest as its organiser stores it: the plan, the entrants and every event since the draw."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from scopa.app.core.kinds import BOTH, Kept, Kind, Shelf
from scopa.app.core.store import Store
from scopa.contests import Contest, Plan
from scopa.contests.events import Event
from scopa.contests.names import read_name
from scopa.records.shapes import structure, to_json
from scopa.tables.errors import NotFoundError
from scopa.tables.keys import digest

_EVENTS = {each.__dataclass_fields__["kind"].default: each for each in get_args(Event)}


@dataclass
class Claim:
    """A score that a phone has reported, or that a table gave and the organiser must look at."""

    number: int
    side: int | None
    games: list[list[int]]
    device: str = ""


@dataclass
class Online:
    """A match that is played at a table of this server."""

    number: int
    table: str
    players: list[list[str]]
    """By side, those who have asked to play for it."""


@dataclass(kw_only=True)
class Held:
    """Version 1. Add fields with a default, and never rename one."""

    title: str
    rules_name: str | None
    team_size: int
    plan: dict[str, Any]
    registered: list[str]
    steps: list[Any]
    claims: list[Claim] = field(default_factory=list)
    online: list[Online] = field(default_factory=list)

    @property
    def contest(self) -> Contest:
        return _replayed(to_json([self.plan, self.registered, self.steps]))

    def after(self, contest: Contest) -> "Held":
        """Return it with one step more or fewer. What phones said of a settled match goes."""
        steps = [
            *self.steps[: len(contest.steps)],
            *map(_written, contest.steps[len(self.steps) :]),
        ]
        state = contest.state
        unsettled = state.pairings.keys() - state.results.keys()
        return replace(
            self,
            steps=steps,
            claims=[each for each in self.claims if each.number in unsettled],
            online=[each for each in self.online if each.number in unsettled],
        )


def _written(step: tuple[Event, ...]) -> list[dict[str, object]]:
    return [{name: getattr(event, name) for name in event.__dataclass_fields__} for event in step]


@lru_cache(8)  # A hall full of phones asks for the same one.
def _replayed(text: str) -> Contest:
    plan, registered, steps = json.loads(text)
    events = [tuple(structure(each, _EVENTS[each["kind"]]) for each in step) for step in steps]
    return Contest.replay(structure(plan, Plan), registered, events)


def _check(key: str, held: Held) -> None:
    contest = held.contest
    _ = contest.standings, contest.matches, list(map(read_name, contest.entrants))
    if not (held.steps and all(held.steps) and held.team_size in (1, 2, 3)):
        raise ValueError("it has no draw")
    for claim in held.claims:
        _ = contest.match(claim.number).entrants[claim.side or 0]


CONTESTS = Kind("contest", Held, merge=BOTH, largest=60_000_000, check=_check)
DOORS = Kind("contest-door", list[str])
"""Its owner is a contest's public id, and it names the organiser and their key for it."""


class Place(NamedTuple):
    """Where a contest is stored."""

    store: Store
    organiser: str
    key: str

    @property
    def shelf(self) -> Shelf[Held]:
        return Shelf(self.store, CONTESTS, self.organiser)

    @property
    def public_id(self) -> str:
        """It differs for each organiser, so a backup's copy never answers the phones of another."""
        return digest(f"{self.organiser} {self.key}")[:20]

    async def load(self) -> Kept[Held]:
        if (kept := await self.shelf.get(self.key)) is None:
            raise NotFoundError("contests.unknown")
        return kept


def there(held: Held | None) -> Held:
    if held is None:
        raise NotFoundError("contests.unknown")
    return held
