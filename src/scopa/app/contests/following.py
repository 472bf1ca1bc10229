"""Following a contest as it changes. Whoever looks also brings in the results of its tables."""

from dataclasses import replace
from functools import partial

from scopa.app.contests.kinds import DOORS, Claim, Held, Online, Place, there
from scopa.app.contests.presenters import contest_info
from scopa.app.contests.wire import ContestInfo
from scopa.app.core.context import App
from scopa.app.core.kinds import Shelf
from scopa.app.players.player import ONLY
from scopa.app.results.history import results_at
from scopa.app.results.kinds import Result
from scopa.contests import Contest
from scopa.tables.errors import ConflictError
from scopa.tables.persons import player_of


async def followed(app: App, place: Place, id: str, after: int | None) -> ContestInfo:
    if after is not None:
        await place.shelf.changed(place.key, after)
    kept = await place.load()
    for online in kept.value.online:
        if played := (await results_at(app, online.table))[::-1]:
            kept = await place.shelf.update(place.key, partial(_with_result, online, played))
    return await app.chores.run(partial(contest_info, id, kept, await has_phones(place)))


async def has_phones(place: Place) -> bool:
    return await Shelf(place.store, DOORS, place.public_id).get(ONLY) is not None


def check_entrants(contest: Contest, number: int, entrants: list[str]) -> None:
    if list(contest.match(number).entrants) != entrants:
        raise ConflictError("contests.moved_on")


def _with_result(online: Online, played: list[Result], held: Held | None) -> Held:
    """A result counts by itself if each side's own people played it. Else the organiser looks."""
    held = there(held)
    if online not in held.online:
        return held
    contest, games, winners, is_sure = held.contest, [], [], True
    for result in played:
        sides = [{player_of(each or "") for each in result.persons[n::2]} for n in (0, 1)]
        first, second = map(set, online.players)
        is_turned = sides[0] <= second - first and sides[1] <= first - second
        is_sure &= is_turned or (sides[0] <= first and sides[1] <= second)
        is_sure &= not (first & second or result.absentees or result.practice)
        games.append(result.score[::-1] if is_turned else result.score)
        winners.append(winner := (result.winner or 0) ^ is_turned)
        if winners.count(winner) > contest.plan.best_of // 2:
            if is_sure:
                name = contest.match(online.number).entrants[winner]
                return held.after(contest.report(online.number, *games, winner=name))
            claims = [*held.claims, Claim(online.number, None, games)]
            return replace(held, claims=claims, online=[o for o in held.online if o != online])
    return held
