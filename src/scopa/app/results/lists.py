"""A player's list of matches, and a table's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, TypeAlias

from scopa.app.core.context import App
from scopa.app.core.kinds import REMOVED
from scopa.app.core.operations import operation
from scopa.app.core.store import Change, Document
from scopa.app.core.wire import Bounds, Reply
from scopa.app.players.player import Player
from scopa.app.results import kinds
from scopa.app.results.history import results_at
from scopa.app.results.kinds import RESULT, Result
from scopa.app.results.names import named_players, player_infos, shown_names
from scopa.app.results.traces import traces_of
from scopa.app.results.wire import PlayerInfo
from scopa.app.rules.presenters import rules_info
from scopa.app.rules.wire import RulesInfo
from scopa.app.tables.live import logs
from scopa.app.tables.live.logs import Status
from scopa.engine.seating import Seating
from scopa.tables.clock import DAY, clock
from scopa.tables.errors import NotFoundError
from scopa.tables.saved import shared_rules
from scopa.tables.table import Phase

PAGE = 500
PageSize: TypeAlias = Annotated[int, Bounds(ge=1, le=PAGE)]


@dataclass(kw_only=True)
class TableSummary(Reply):
    """One match in a player's list."""

    id: str
    """Its table's. Of a `copy`, it leads only to the replay and the review."""
    match_number: int
    result: str | None
    """A finished match's id, which is the same on every host."""
    copy: bool
    """It came in a backup, and has no table here."""
    origin: str
    """The table where it began."""
    cursor: str
    """As `before`, it gives the page that follows this line."""
    phase: Phase
    rules: RulesInfo
    teams: int
    names: list[str | None]
    bots: list[str | None]
    seats: list[int]
    """This player's, and their guests'."""
    score: list[int]
    winner: int | None
    finished_deals: int
    practice: bool
    absentees: list[int]
    """The seats that had most of their cards played by a stand-in or the clock."""
    updated_at: float
    """In seconds since 1970."""
    your_turn: bool
    """The table waits for one of `seats`: to play, to leave a sheet, or to start or play again."""
    awaited: list[int]
    """The people whom it waits for. Like the next two, it is empty on a table's earlier matches."""
    rematch: list[int]
    """The seats that have asked to play again."""
    due_at: float | None
    """When a slow game's clock runs out."""
    slow: bool
    permanent: bool
    name: str
    """The table's."""


@dataclass(kw_only=True)
class PastMatch(Reply):
    """One match of a table's history."""

    table: str
    """The id under which to replay it."""
    number: int
    players: list[PlayerInfo]
    score: list[int]
    winner: int | None
    finished_deals: int
    played_at: int | None
    """When its latest card was played, in seconds since 1970, if that is known."""


@operation("GET /api/device/tables")
async def list_matches(
    me: Player, before: Annotated[str, Bounds(max_length=100)] = "", limit: PageSize = PAGE
) -> list[TableSummary]:
    """A page of this player's matches, the latest first.

    The first page also has every table that is permanent or slow, or that waits for them.
    """
    tables = {
        status.match.address: (status, at) for status, at in await logs.listed(me.store, me.id)
    }
    stored = {each.key: each for each in await me.store.read(me.id, RESULT)}
    live = [
        _live(status, at, stored.pop(status.match.id, None), me.id)
        for status, at in tables.values()
    ]
    pinned = [line for line in live if line.your_turn or line.permanent or _is_slow(line)]
    rest: dict[str, TableSummary | Document] = {line.cursor: line for line in live}
    for line in pinned:
        del rest[line.cursor]
    rest |= {_cursor(d.updated_at, d.key): d for d in stored.values() if d.body != REMOVED}

    def lines() -> Iterator[TableSummary]:
        for cursor in sorted((each for each in rest if not before or each < before), reverse=True):
            if isinstance(line := rest[cursor], Document):
                (result,) = kinds.read_all([line])
                status, _ = tables.get(result.address, (None, 0))
                line = _line(result, cursor, status, is_latest=False)
            yield line

    page = list(islice(lines(), limit))
    if before:
        return page
    last = page[-1].cursor if page else ""  # The next page follows that, whatever is older here.
    page = sorted([*page, *pinned], key=lambda line: line.cursor, reverse=True)
    return [replace(line, cursor=max(line.cursor, last)) for line in page]


@operation("DELETE /api/device/tables/{id}")
async def hide_table(me: Player, id: str) -> None:
    """Take a table and its matches off this player's list. It returns if play there goes on."""
    there = [each for each in await kinds.owned_by(me.store, me.id) if each.address == id]
    # Only a match with no other player travels unfinished.
    alone = [each for each in there if each.bots.count(None) == len(each.seats)]
    traces = [each.document(me.id) for each in await traces_of(me.store, alone)]
    hiding = Change(written=[*await logs.hiding(me.store, me.id, id), *traces])
    await me.store.write(Change.of(kinds.removing(there, me.id), hiding))


@operation("GET /api/tables/{id}/matches")
async def past_matches(
    app: App, me: Player | None, id: str, before: int | None = None, limit: PageSize = PAGE
) -> list[PastMatch]:
    """A page of a table's matches, the latest first: those whose number is below `before`."""
    found = {each.number: each for each in await results_at(app, id)}
    try:
        table = await app.tables.table(id)
        if table.latest:
            found.setdefault(table.match_number, kinds.result_of(table))
        if me and table.origin != id:  # Its earlier matches came in the same backup.
            mine = await kinds.owned_by(me.store, me.id)
            earlier = (
                r for r in mine if r.origin == table.origin and r.number < table.match_number
            )
            found = {each.number: each for each in earlier} | found
    except NotFoundError:
        if not found:
            raise
    numbers = sorted((each for each in found if before is None or each < before), reverse=True)
    return [_past_match(found[number]) for number in numbers[:limit]]


def _live(status: Status, at: float, finished: Document | None, player: str) -> TableSummary:
    """A match that is over stays with those who played it. Newcomers list the coming one."""
    now = replace(status.match.seen_by(player), at=at)
    cursor, awaits_them = _cursor(at, now.address), any(s in status.awaited for s in now.seats)
    if played := next(kinds.read_all(filter(None, [finished])), None):
        line = _line(replace(played, address=now.address, at=at, copy=False), cursor, status)
    elif now.id:
        coming = replace(now, id="", number=now.number + 1, winner=None, finished_deals=0)
        line = _line(
            replace(coming, score=[0] * len(now.score)), cursor, replace(status, phase="lobby")
        )
    else:
        line = _line(now, cursor, status)
    return replace(line, your_turn=awaits_them)


def _is_slow(line: TableSummary) -> bool:
    return line.slow and line.phase != "over"


def _line(
    match: Result, cursor: str, status: Status | None, is_latest: bool = True
) -> TableSummary:
    now = status if is_latest else None
    longest = clock.now() + now.clock_days * DAY if now else 0
    return TableSummary(
        id=match.address,
        match_number=match.number,
        result=match.id or None,
        copy=match.copy,
        origin=match.origin,
        cursor=cursor,
        phase=now.phase if now else "sheet" if match.winner is None else "over",
        rules=rules_info(shared_rules(tuple(match.rules.items())), match.rules_name),
        teams=match.teams,
        names=shown_names(match.names, match.bots),
        bots=match.bots,
        seats=match.seats,
        score=match.score,
        winner=match.winner,
        finished_deals=match.finished_deals,
        practice=match.practice,
        absentees=match.absentees,
        updated_at=match.at,
        your_turn=False,
        awaited=now.awaited if now else [],
        rematch=now.rematch if now else [],
        due_at=min(now.due_at, longest) if now and now.due_at else None,
        slow=status is not None and status.slow,
        permanent=status is not None and status.permanent,
        name=status.match.table_name if status else match.table_name,
    )


def _cursor(at: float, id: str) -> str:
    return f"{at:017.6f}-{id}"


def _past_match(result: Result) -> PastMatch:
    players, seating = (
        named_players(result.names, result.bots),
        Seating(len(result.bots), result.teams),
    )
    return PastMatch(
        table=result.address,
        number=result.number,
        players=player_infos(players, seating, result.absentees),
        score=result.score,
        winner=result.winner,
        finished_deals=result.finished_deals,
        played_at=int(result.at) or None,
    )
