"""What entrants do from their phones, by the one link that the organiser gives out."""

from dataclasses import replace

from scopa.app.contests import wire
from scopa.app.contests.following import check_entrants, followed
from scopa.app.contests.kinds import DOORS, Claim, Held, Online, Place, there
from scopa.app.core.context import App
from scopa.app.core.kinds import Shelf
from scopa.app.core.operations import Call, Limit, operation
from scopa.app.core.wire import Link
from scopa.app.players.player import ONLY, Player
from scopa.contests import ContestError, Pairing, QueriedScoreError
from scopa.contests.scores import read_games
from scopa.engine.fair_shuffle import commit
from scopa.tables.errors import NotFoundError
from scopa.tables.keys import digest
from scopa.tables.settings import Settings

_MOST_CLAIMS, _MOST_PLAYERS = 8, 12
"""For one match."""
_REPORTS = Limit("contests.too_fast", 300, 2)  # A whole hall may share one address.


@operation("POST /api/contests/{id}/invitation", server_only=True)
async def invite_to_contest(me: Player, call: Call, id: str) -> Link:
    """Open a contest to phones, and give their link."""
    await (place := Place(me.store, me.id, id)).load()
    await Shelf(me.store, DOORS, place.public_id).update(ONLY, lambda old: [me.id, id])
    return await call.link_to(f"/contest/{place.public_id}")


@operation("GET /api/halls/{id}", server_only=True)
async def follow_contest(app: App, id: str, after: int | None = None) -> wire.ContestInfo:
    """A contest by its public id. With `after`, a revision, the reply waits for another."""
    return await followed(app, await _place(app, id), id, after)


@operation("POST /api/halls/{id}/matches/{number}/score", server_only=True, limit=_REPORTS)
async def report_contest_score(
    app: App, me: Player, id: str, number: int, body: wire.ScoreReport
) -> wire.ContestInfo:
    """It counts once the organiser confirms it, or both sides' phones report the same."""
    device = digest(f"{id} {me.id}")[:12]

    def reported(held: Held | None) -> Held:
        contest = (held := there(held)).contest
        _, side = _own_match(held, number, body.entrants, body.entrant)
        games = [list(game) for game in read_games(body.games, contest.plan.best_of)]
        claims = [each for each in held.claims if each.number == number and each.device != device]
        claims = [*claims[1 - _MOST_CLAIMS :], Claim(number, side, games, device)]
        if {each.side for each in claims} == {0, 1} and all(c.games == games for c in claims):
            try:
                return held.after(contest.report(number, *games))
            except QueriedScoreError:
                pass  # Only the organiser can keep a score that ends no match.
        return replace(held, claims=[*(c for c in held.claims if c.number != number), *claims])

    place = await _place(app, id)
    await place.shelf.update(place.key, reported)
    return await followed(app, place, id, None)


@operation("POST /api/halls/{id}/matches/{number}/table", server_only=True, limit=_REPORTS)
async def play_contest_match(
    app: App, me: Player, id: str, number: int, body: wire.PlayRequest
) -> wire.MatchTable:
    """Open the match's table, or find it. Its result then comes to the contest by itself."""
    place = await _place(app, id)
    held = (await place.load()).value
    match, side = _own_match(held, number, body.entrants, body.entrant)
    was = next((each.table for each in held.online if each.number == number), None)
    try:
        table = await app.tables.table(was or "")
    except NotFoundError:
        seats, settings = [None] * 2 * held.team_size, Settings(slow=body.slow)
        teams, name = 2 * (held.team_size > 1), held.rules_name
        table, _ = await app.tables.open(
            match.rules, seats, teams, settings=settings, rules_name=name
        )

    def joined(held: Held | None) -> Held:
        _own_match(held := there(held), number, body.entrants, body.entrant)
        others = [each for each in held.online if each.number != number]
        # The other side may have opened a table in the same second.
        found = (
            o for o in held.online if o.number == number and (o.table != was or was == table.id)
        )
        online = next(found, Online(number, table.id, [[], []]))
        if me.id not in online.players[side] and len(online.players[side]) < _MOST_PLAYERS:
            online.players[side].append(me.id)
        return replace(held, online=[*others, online])

    kept = await place.shelf.update(place.key, joined)
    table = await app.tables.table(kept.value.online[-1].table)
    free = [seat for seat in table.seating.seats(side) if table.seats[seat].is_free]
    seat = free[0] if free and not table.seats_of(me.id) else None
    return wire.MatchTable(table=table.id, seat=seat, commitment=commit(table.next_secret))


async def _place(app: App, id: str) -> Place:
    door = await Shelf(app.store, DOORS, id).get(ONLY) if id.isalnum() and len(id) == 20 else None
    if door is None:
        raise NotFoundError("contests.unknown")
    return Place(app.store, *door.value)


def _own_match(held: Held, number: int, entrants: list[str], entrant: str) -> tuple[Pairing, int]:
    check_entrants(contest := held.contest, number, entrants)
    if (match := contest.match(number)).winner:
        raise ContestError("contests.already_played", number=number)
    if entrant not in entrants:
        raise ContestError("contests.not_in_match", name=entrant, number=number)
    return match, entrants.index(entrant)
