"""Tables that go on. A backup holds only those where nobody but its player's people has sat."""

import random
import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from scopa import records
from scopa.app.backups.checking import read_match
from scopa.app.backups.file import SavedTable
from scopa.app.core.context import App
from scopa.app.core.store import Change
from scopa.app.players.player import Player
from scopa.app.results import kinds as results
from scopa.app.results.kinds import Result, moves_in, moves_of
from scopa.app.results.names import named_players
from scopa.app.results.traces import TRACE, Trace, traces_of
from scopa.app.tables.live import logs
from scopa.bots import levels, registry
from scopa.engine.match import Match
from scopa.engine.sampling import sample_deal
from scopa.engine.view import View
from scopa.records import Record
from scopa.tables import saved
from scopa.tables.clock import clock
from scopa.tables.errors import NotFoundError, StoreError
from scopa.tables.keys import Device, new_key, new_secret
from scopa.tables.persons import guest, player_of
from scopa.tables.settings import Settings
from scopa.tables.table import Seat, Table, Win


def is_only_for(player: str, table: Table) -> bool:
    """Tell whether a table has a match in which only that player's people have had cards."""
    people = {seat.player for seat in table.seats if not seat.bot} | {table.host}
    return table.latest is not None and people | table.game.players == {player} and not table.lesson


def saved_table(table: Table, player: str) -> SavedTable:
    game, result = table.game, results.result_of(table).seen_by(player)
    match = game.match
    if game.is_playing:
        hands = {seat: game.deal.hands[seat] for seat in result.seats}
        view = View.of(game.deal, min(hands, default=None), match.results)
        deal = sample_deal(view, random.SystemRandom(), hands)
        match = Match(deal, replace(match.past, seed=0, decks_to_come=()))
    players, proofs = named_players(result.names, result.bots), game.proofs[: len(match.results)]
    record = Record(match, players, proofs, game.proxy_plays, game.practice)
    id, seq = table.source or (table.id, table.seq)
    shared = ("origin", "number", "at", "seats", "own", "rules_name", "table_name")
    return SavedTable(
        **{name: getattr(result, name) for name in shared},
        table=id,
        seq=seq,
        permanent=table.settings.permanent,
        record=records.to_json(record, finished_only=not game.is_playing),
    )


async def merged(
    app: App, me: Player, arriving: Sequence[SavedTable], ended: set[str]
) -> tuple[list[Table], list[Table]]:
    """Return the tables to add, and those that they or new results of `ended` have overtaken."""
    origins = ended | {each.origin for each in arriving}
    here = await _tables_from(app, me, origins)
    played = [each for each in await results.owned_by(me.store, me.id) if each.origin in origins]
    removed = list(map(Trace.read, await me.store.read(me.id, TRACE)))

    async def is_finished(origin: str, number: int, moves: str) -> bool:
        later = [each for each in played if each.origin == origin and each.number >= number]
        ends = [each for each in removed if each.origin == origin and each.number >= number]
        ends += await traces_of(me.store, later)
        return any(each.moves.startswith(moves) and each.moves != moves for each in ends)

    added: list[Table] = []
    for each in arriving:
        moves = moves_in(each.record)
        if any(_covers(table, each, moves) for table in here + added):
            continue
        if each.permanent or not await is_finished(each.origin, each.number, moves):
            added.append(await app.chores.run(partial(_restored, each, me.device, played)))
    overtaken = []
    for table in here:
        if is_only_for(me.id, table) and await logs.players_at(me.store, table.id) == {me.id}:
            number, moves = table.match_number, moves_of(table.game.match)
            is_done = await is_finished(table.origin, number, moves)
            if (is_done and not table.settings.permanent) or any(
                new.match_number > number and (is_done or table.phase == "over")
                if new.match_number != number
                else moves_of(new.game.match).startswith(moves)
                for new in added
                if new.origin == table.origin
            ):
                overtaken.append(table)
    return added, overtaken


def retiring(table: Table, player: str) -> Change:
    """Return what takes a table away, unless it has been played on meanwhile. Its results stay."""
    head = logs.status(table._replace(revision=table.revision + 1), clock.now())
    return Change([head], logs.places(table.id), [logs.listing(player, table.id, False)])


async def _tables_from(app: App, me: Player, origins: set[str]) -> list[Table]:
    ids = await logs.tables_of(me.store, me.id) if origins else []
    found = []
    for head in (await me.store.get_many([(id, logs.STATUS, "") for id in ids])).values():
        if logs.Status.read(head).match.origin in origins:
            with suppress(NotFoundError, StoreError):
                found.append(await logs.load(me.store, app.chores, head.owner))
    return found


def _covers(table: Table, other: SavedTable, moves: str) -> bool:
    """Tell whether a table here is that one, or has come at least as far along the same way."""
    id, seq = table.source or (table.id, table.seq)
    if (id == other.table and seq >= other.seq) or table.origin != other.origin:
        return id == other.table
    if table.match_number != other.number:
        return table.match_number > other.number and other.permanent
    return table.latest is not None and moves_of(table.game.match).startswith(moves)


def _restored(each: SavedTable, device: Device, played: Sequence[Result]) -> Table:
    """It gets a new id, so that nothing noted of the old table's shuffles is held against it."""
    result, record = read_match(each)
    match, dealt = record.match, max(len(each.record["deals"]), 1)
    dealt_in = _seats(result, device.player)
    earlier = [r for r in played if r.origin == each.origin and r.bots.count(None) == len(r.seats)]
    wins, names = Counter[Win](), dict[str, str]()
    for won in earlier:
        if won.winner is not None and not won.absentees and len(won.bots) == len(dealt_in):
            seats = _seats(won, device.player)
            wins[Win(won.winner, tuple(s.person for s in seats), tuple(won.bots))] += 1
            names |= {seat.person: seat.name for seat in seats if seat.person and seat.name}
    players = frozenset(player_of(s.person) for s in dealt_in if s.person)
    game = saved.table_match(
        record,
        dealt,
        number=result.number,
        seats=dealt_in,
        players=players,
        played_at=int(result.at),
    )
    return Table(
        id=secrets.token_hex(10),
        origin=each.origin,
        rules=match.rules,
        rules_name=result.rules_name,
        seating=match.seating,
        seats=tuple(
            seat._replace(keys=(new_key(device)[1],), unread_sheet=not game.is_playing)
            if seat.person
            else seat
            for seat in dealt_in
        ),
        settings=Settings(
            name=result.table_name, permanent=each.permanent and bool(result.table_name)
        ),
        host=device.player,
        host_keys=(new_key(device)[1],),
        next_secret=new_secret(),
        latest=game,
        revision=1,
        seq=each.seq,
        clock_began=int(result.at),
        host_seen_at=int(clock.now()),
        wins=dict(wins),
        names=names,
        source=(each.table, each.seq),
    )


def _seats(result: Result, player: str) -> tuple[Seat, ...]:
    """A file never names code to run: our own bot replaces one that is not ours."""
    return tuple(
        Seat(bot=bot if registry.is_built_in(bot) and ":" not in bot else levels.DEFAULT_LEVEL)
        if bot
        else Seat(name, player if number == result.own else guest(player, str(name)))
        for number, (name, bot) in enumerate(zip(result.names, result.bots, strict=True))
    )
