"""Erasing a player, or a table. If it is cut short, asking again finishes it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from scopa.app.core.kinds import Shelf
from scopa.app.core.store import Change, Store
from scopa.app.players import links
from scopa.app.players.devices import DEVICES
from scopa.app.results import kinds as results
from scopa.app.tables.live import logs
from scopa.app.tables.live.service import TableService
from scopa.tables import identities
from scopa.tables.errors import NotFoundError
from scopa.tables.keys import stranger
from scopa.tables.persons import ERASED_NAME, belongs, player_of


async def erase(tables: TableService, who: str, also_at: str | None = None) -> None:
    """Erase a player, or one of their guests: the tables that were theirs alone, and their name."""
    store, player = tables.rooms.store, player_of(who)
    own, shared = await tables_of(store, who, also_at)
    for table_id in own:
        await delete_table(tables, table_id)
    for table_id in shared:
        await _leave(tables, table_id, who)
    if who == player:
        await links.revoke(store, player)
        copies = [each for each in await results.owned_by(store, player) if each.copy]
        keys = [(each.key,) for each in await Shelf(store, DEVICES, player).all()]
        places = [place for each in copies for place in results.places_of_copy(each, player)]
        await store.write(Change(removed=[*places, *keys, (player,)]))
    await store.scrub()


async def tables_of(
    store: Store, who: str, also_at: str | None = None
) -> tuple[list[str], list[str]]:
    """Return the tables that were a person's alone, and those that they shared."""
    ids = sorted({*await logs.tables_of(store, player_of(who)), *filter(None, [also_at])})
    own = [id for id in ids if await logs.players_at(store, id) <= {who}]
    return own, [id for id in ids if id not in own]


async def delete_table(tables: TableService, table_id: str) -> None:
    """Delete a table with its results, from everyone's history."""
    store = tables.rooms.store
    played = await results.owned_by(store, table_id)
    for player in await logs.players_at(store, table_id):
        listed = await store.get_many([(player, results.RESULT, each.id) for each in played])
        here = [place for place, each in listed.items() if table_id in each.body]
        await store.write(Change(removed=[*here, (player, logs.LISTED, table_id)]))
    await store.write(Change(removed=[(table_id,)]))
    tables.rooms.let_go(table_id)


async def _leave(tables: TableService, table_id: str, who: str) -> None:
    store = tables.rooms.store
    try:
        with suppress(NotFoundError):  # It has expired, and only its results are left.
            await tables.change(table_id, partial(identities.erased, who=who))
    except logs.DamagedTableError:  # It can be neither played nor mended, and holds the name.
        await store.write(Change(removed=logs.places(table_id)))
        tables.rooms.let_go(table_id)
    await _blank_results(store, table_id, who)
    await store.write(Change(removed=[(table_id, logs.PLAYERS, who)]))


async def _blank_results(store: Store, table_id: str, who: str) -> None:
    """Only the table's own results say which seats were theirs: a backup could claim any."""
    played = await results.owned_by(store, table_id)
    seats = {r.id: [n for n, p in enumerate(r.persons) if belongs(p, who)] for r in played}

    def blanked(result: results.Result) -> results.Result:
        # Someone who has brought their own matches to another device keeps their name there.
        gone = set(seats[result.id]) - set(result.seats if result.copy else ())
        names = [ERASED_NAME if n in gone else name for n, name in enumerate(result.names)]
        persons = [stranger() if n in gone else p for n, p in enumerate(result.persons)]
        return replace(result, names=names, persons=persons)

    copiers = {each.key for each in await store.read(table_id, results.COPIERS)}
    for player in copiers | await logs.players_at(store, table_id):
        places = [(player, results.RESULT, id) for id in seats if seats[id]]
        theirs = list(map(blanked, results.read_all((await store.get_many(places)).values())))
        copies = [results.of_its_table(each) for each in theirs if each.copy]
        await store.write(
            Change(written=[*copies, *(results.of_a_player(r, player) for r in theirs)])
        )
    await store.write(
        Change(written=[results.of_its_table(blanked(r)) for r in played if seats[r.id]])
    )
