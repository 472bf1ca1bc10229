"""Restarts, several processes on one database, and failures."""

import asyncio
import threading

import pytest

from scopa.app.core.store import Change, Document
from scopa.app.results.kinds import numbered
from scopa.app.tables.live import logs, maintenance, room, scheduler
from scopa.app.tables.live.room import Reaction
from scopa.storage.database import Database
from scopa.tables import errors, events, presence
from tests.phones import key_of
from tests.tables.parties import (
    close_tab,
    connect,
    finish_deal,
    now,
    open_service,
    play_one,
    quick_bot,
    seat,
    until,
)

pytestmark = pytest.mark.anyio
BOT_LEADS = {"bots": ("novice", None), "rules": {"must_capture": "never"}}


@pytest.fixture
def stuck_bot():
    """A bot whose process, to all appearances, has died while it was thinking."""
    released = threading.Event()
    yield lambda *asked: released.wait() and quick_bot(*asked)
    released.set()


async def test_a_restart_finds_the_table_as_it_stood(database):
    async with open_service(database) as first:
        party = await seat(first, (None, "novice", None), rules={"target": 21, "napola": True})
        before = await finish_deal(first, party)
    async with open_service(database) as second:
        snapshot, viewer = await second.look(party.id, party.tokens[2])
    assert (snapshot.table.latest, snapshot.table.rules) == (before.latest, before.rules)
    assert (snapshot.table.seq, viewer, snapshot.attendance.away) == (before.seq, 2, {0})


async def test_after_a_restart_on_a_bots_turn_the_bot_plays_unasked(database, stuck_bot):
    async with open_service(database, stuck_bot) as first:
        party = await seat(first, **BOT_LEADS)
    async with open_service(database) as second, asyncio.timeout(30):
        while '"Played"' not in (await second.log(party.id))[-1]:
            await asyncio.sleep(0.01)
        assert (await now(second, party)).turn == 1


async def test_a_bots_turn_is_played_once_when_its_process_dies(database, stuck_bot, monkeypatch):
    monkeypatch.setattr(scheduler, "TAKE_OVER_SECONDS", 0.05)
    async with (
        open_service(database, stuck_bot) as dying,
        open_service(database) as second,
        open_service(database) as third,
    ):
        party = await seat(dying, **BOT_LEADS, sit=0)
        await asyncio.gather(now(second, party), now(third, party))
        await dying.sit(party.id, "Anna")
        await asyncio.gather(second.maintenance.go_round(), third.maintenance.go_round())
        for service in (second, third):
            await until(service, party, lambda table: table.turn == 1)
        assert sum('"Played"' in line for line in await third.log(party.id)) == 1


async def test_any_process_serves_any_table_and_the_log_settles_races(address):
    with Database(address) as one, Database(address) as other:
        async with open_service(one) as first, open_service(other) as second:
            party = await seat(first, sit=0)
            await now(second, party)
            sat = await asyncio.gather(first.sit(party.id, "A"), second.sit(party.id, "B"))
            party.tokens.update(sat)
            while (table := await now(first, party)).phase == "playing":
                move = str(table.view(table.turn).moves[-1])
                asked = party.id, party.tokens[table.turn], table.seq, move
                both = first.move(*asked), second.move(*asked)
                outcomes = await asyncio.gather(*both, return_exceptions=True)
                assert sum(isinstance(each, errors.ConflictError) for each in outcomes) == 1
            assert table.seq == 37
            assert (await now(second, party)).latest == table.latest


async def test_a_missed_notice_heals_from_the_log(database):
    async with open_service(database) as first, open_service(database) as deaf:
        deaf.rooms.store.hear = lambda process, signal: None
        party = await seat(first)
        await connect(deaf, party)
        moved = await play_one(first, party)
        await deaf.maintenance.go_round()
        assert (
            await until(deaf, party, lambda table: table.seq == moved.seq)
        ).latest == moved.latest


async def test_postgresql_carries_moves_presence_and_reactions_across(cluster, monkeypatch):
    monkeypatch.setattr(maintenance, "ROUND_SECONDS", 3600)

    async def first_news(wanted):
        while not wanted(update := await watcher.next()):
            pass
        return update

    with Database(cluster.new_database()) as database:
        async with (
            open_service(database) as first,
            open_service(database) as second,
            asyncio.timeout(30),
        ):
            await asyncio.to_thread(second.rooms.store.signals.listening.wait)
            party = await seat(first)
            watcher = await connect(second, party, 1)
            await play_one(first, party)
            await first_news(
                lambda snapshot: snapshot.table.seq == 2 and not snapshot.attendance.away
            )
            await close_tab(first, party, 0)
            await first_news(lambda snapshot: snapshot.attendance.away == {0})
            await first.react(party.id, party.tokens[0], "oops")
            assert await first_news(lambda update: isinstance(update, Reaction)) == (0, "oops")
            await connect(first, party, 0)
            await first_news(lambda snapshot: not snapshot.attendance.away)
            monkeypatch.setattr(presence, "REMOTE_SECONDS", 0)
            await second.maintenance.go_round()  # The first process has not repeated its word.
            await first_news(lambda snapshot: snapshot.attendance.away == {0})


async def test_a_damaged_log_is_refused_without_naming_a_card(database):
    async with open_service(database) as first:
        party = await seat(first)
        table = await now(first, party)
        out_of_turn = events.encode(events.Played(table.view(1).hand[0], (), by_bot=False))
        line = Document(party.id, logs.LOG, numbered(table.revision + 1), out_of_turn)
        await first.rooms.store.write(Change(written=[line]))
    async with open_service(database) as second:
        await second.maintenance.go_round(neglected_for=0)
        with pytest.raises(errors.StoreError) as refusal:
            await now(second, party)
    assert (key_of(refusal), refusal.value.message.params) == ("store.damaged_table", {"line": 5})


async def test_a_watcher_that_stops_reading_keeps_only_the_latest_scenes(service):
    party = await seat(service)
    asleep = await connect(service, party)
    ended = await finish_deal(service, party)
    for _ in range(room.BACKLOG):
        await service.react(party.id, party.tokens[0], "oops")
    kept = [(await asleep.next()).table.seq for _ in range(room.BACKLOG)]
    assert kept == list(range(ended.seq - room.BACKLOG + 1, ended.seq + 1))


async def test_idle_tables_leave_memory_but_not_the_database(service, monkeypatch):
    idle, watched = await seat(service), await seat(service)
    before = await play_one(service, idle)
    await connect(service, watched)
    monkeypatch.setattr(maintenance, "IDLE_SECONDS", 0)
    await service.maintenance.go_round()
    assert list(service.rooms.held) == [watched.id]
    assert (await now(service, idle)).latest == before.latest


async def test_a_full_hall_lets_an_idle_table_go_and_else_refuses(database):
    async with open_service(database, most=2) as service:
        for party in [await seat(service) for _ in range(3)][1:]:
            await connect(service, party)
        with pytest.raises(errors.LimitError) as refusal:
            await seat(service)
    assert key_of(refusal) == "limit.live_tables"


async def test_on_a_full_disk_a_move_is_refused_and_play_resumes_after(tmp_path, monkeypatch):
    def allow(pages):
        return database.write(lambda db: db.exec_driver_sql(f"PRAGMA max_page_count={pages}").all())

    monkeypatch.setattr(scheduler, "RETRY_SECONDS", 0.01)
    with Database(str(tmp_path / "scopa.db")) as database:
        async with open_service(database) as service:
            parties = [await seat(service) for _ in range(25)]
            await allow(1)  # SQLite takes this as "no more than now".
            with pytest.raises(errors.StoreError) as refusal:
                for party in parties * 30:
                    before = await now(service, party)
                    await play_one(service, party)
            assert key_of(refusal) == "store.full"
            assert await now(service, party) is before
            await allow(10**6)
            ended = await finish_deal(service, party)
        async with open_service(database) as service:
            assert (await now(service, party)).latest == ended.latest
        check = await database.read(lambda db: db.exec_driver_sql("PRAGMA integrity_check").all())
    assert check == [("ok",)]
