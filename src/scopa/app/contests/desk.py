"""The organiser's steps. A contest lies on its organiser's shelf, so nobody else can take one."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from functools import partial
from typing import Literal

from scopa.app.contests import wire
from scopa.app.contests.following import check_entrants, followed, has_phones
from scopa.app.contests.kinds import CONTESTS, DOORS, Held, Place
from scopa.app.contests.planning import entry_list
from scopa.app.contests.presenters import contest_info, contest_line
from scopa.app.core.context import App
from scopa.app.core.kinds import Shelf
from scopa.app.core.operations import operation
from scopa.app.core.store import StaleRevisionError
from scopa.app.core.wire import Download, message_info
from scopa.app.players.player import ONLY, Player
from scopa.app.rules.operations import Language
from scopa.app.rules.reading import read_rules
from scopa.contests import Contest, ContestError, QueriedScoreError, UndoesMatchesError, export
from scopa.contests import names as entrant_names
from scopa.i18n import Voice
from scopa.tables.errors import ConflictError
from scopa.tables.names import read_name


@operation("GET /api/contests")
async def list_contests(app: App, me: Player) -> list[wire.ContestLine]:
    kept = await me.shelf(CONTESTS).all()
    return await app.chores.run(lambda: list(map(contest_line, kept)))


@operation("POST /api/contests", most_bytes=500_000)
async def start_contest(app: App, me: Player, body: wire.NewContest) -> wire.ContestInfo:
    """Make the draw."""
    draw = partial(
        Contest.start,
        body.names,
        body.format,
        rules=read_rules(body.rules),
        rounds=body.rounds,
        pool_size=body.pool_size,
        consolation=body.consolation,
        best_of=body.best_of,
        final_target=body.final_target,
        tables=body.tables,
    )
    contest = await app.chores.run(draw)
    held = Held(
        title=entrant_names.read_name(body.title),
        rules_name=read_name(body.rules_name) if body.rules_name else None,
        team_size=body.team_size,
        plan={each.name: getattr(contest.plan, each.name) for each in fields(contest.plan)},
        registered=list(contest.registered),
        steps=[],
    )
    kept = await me.shelf(CONTESTS).put(secrets.token_hex(8), held.after(contest))
    return await show_contest(app, me, kept.key)


@operation("GET /api/contests/{id}")
async def show_contest(app: App, me: Player, id: str, after: int | None = None) -> wire.ContestInfo:
    """With `after`, a revision, the reply waits some seconds for another."""
    return await followed(app, _place(me, id), id, after)


@operation("DELETE /api/contests/{id}")
async def discard_contest(me: Player, id: str) -> None:
    await me.shelf(CONTESTS).remove(id)
    await Shelf(me.store, DOORS, _place(me, id).public_id).remove(ONLY)


@operation("PUT /api/contests/{id}/matches/{number}")
async def enter_contest_result(
    app: App, me: Player, id: str, number: int, body: wire.MatchResult
) -> wire.ContestChange:
    """A result, a forfeit or a correction."""

    def step(contest: Contest) -> Contest:
        check_entrants(contest, number, body.entrants)
        if contest.match(number).winner and not body.correcting:
            raise ContestError("contests.already_played", number=number)
        if body.absent is not None:
            return contest.forfeit(number, body.absent, confirm=body.confirm)
        if body.correcting:
            return contest.correct(number, *body.games, winner=body.winner, confirm=body.confirm)
        return contest.report(number, *body.games, winner=body.winner)

    return await _take(app, me, id, step)


@operation("POST /api/contests/{id}/entrants")
async def add_contest_entrant(
    app: App, me: Player, id: str, body: wire.LateEntrant
) -> wire.ContestChange:
    return await _take(app, me, id, lambda contest: contest.enter(body.name, confirm=body.confirm))


@operation("PATCH /api/contests/{id}/entrants/{entrant}")
async def change_contest_entrant(
    app: App, me: Player, id: str, entrant: int, body: wire.EntrantChange
) -> wire.ContestChange:
    """Rename, withdraw or put back the entrant at that place in `entrants`."""

    def step(contest: Contest) -> Contest:
        if entrant not in range(len(contest.entrants)):
            raise ContestError("contests.no_such_entrant", name=entrant)
        name = contest.entrants[entrant]
        if body.withdrawn is None:
            return contest.rename(name, body.name or "")
        if body.withdrawn:
            return contest.withdraw(name)
        return contest.put_back(name, confirm=body.confirm)

    return await _take(app, me, id, step)


@operation("PUT /api/contests/{id}/tables")
async def set_contest_tables(
    app: App, me: Player, id: str, body: wire.TableCount
) -> wire.ContestChange:
    return await _take(app, me, id, lambda contest: contest.with_tables(body.tables))


@operation("POST /api/contests/{id}/impasse")
async def settle_contest_impasse(
    app: App, me: Player, id: str, body: wire.ImpasseChoice
) -> wire.ContestChange:
    """When a Swiss has no pairing left, allow rematches or end it."""
    return await _take(app, me, id, Contest.allow_rematch if body.rematch else Contest.end)


@operation("DELETE /api/contests/{id}/steps/{number}")
async def undo_contest_step(app: App, me: Player, id: str, number: int) -> wire.ContestChange:
    """Take back the latest step; 409 if `number` is no longer the latest."""

    def step(contest: Contest) -> Contest:
        if number != len(contest.steps):
            raise ConflictError("contests.moved_on")
        return contest.undo()

    return await _take(app, me, id, step)


@operation("DELETE /api/contests/{id}/draw")
async def undo_contest_draw(me: Player, id: str) -> wire.EntryList:
    """Discard a contest in which nothing has happened, and give its list back."""
    held = (await _place(me, id).load()).value
    if len(held.steps) > 1:
        raise ConflictError("contests.moved_on")
    await discard_contest(me, id)
    return entry_list(held.registered, held.team_size)


@operation("GET /api/contests/{id}/export")
async def export_contest(
    me: Player, id: str, table: Literal["ranking", "matches"], language: Language = "en"
) -> Download:
    """The results as CSV."""
    held, voice = (await _place(me, id).load()).value, Voice(language)
    write = export.ranking_csv if table == "ranking" else export.matches_csv
    stem = "-".join(re.findall(r"\w+", f"{held.title} {table}".lower()))
    return Download(filename=f"{stem}.csv", text=write(held.contest, voice))


def _place(me: Player, id: str) -> Place:
    return Place(me.store, me.id, id)


async def _take(
    app: App, me: Player, id: str, step: Callable[[Contest], Contest]
) -> wire.ContestChange:
    def stepped(held: Held) -> Held:
        return held.after(step(held.contest))

    place, query, undoes = _place(me, id), None, []
    while True:
        kept = await place.load()
        with suppress(StaleRevisionError):  # A phone got there first.
            try:
                held = await app.chores.run(partial(stepped, kept.value))
                kept = await place.shelf.put(id, held, kept)
            except QueriedScoreError as queried:
                query = message_info(queried.message)
            except UndoesMatchesError as undoing:
                undoes = list(undoing.numbers)
            info = await app.chores.run(partial(contest_info, id, kept, await has_phones(place)))
            return wire.ContestChange(contest=info, query=query, undoes=undoes)
