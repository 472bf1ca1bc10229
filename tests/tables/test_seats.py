import asyncio

import pytest

import scopa
from scopa.app.tables.live import room, scheduler
from scopa.tables import errors
from scopa.tables.names import read_name
from scopa.tables.settings import Settings
from tests.phones import Phone, key_of
from tests.tables.parties import close_tab, connect, finish_deal, go_on, now, play_one, seat, until

pytestmark = pytest.mark.anyio


async def test_a_rush_for_seats_gives_each_to_one_guest(service):
    party = await seat(service, (None, "novice", None, None), sit=0)
    guests = [service.sit(party.id, f"Guest {number}") for number in range(6)]
    outcomes = await asyncio.gather(*guests, return_exceptions=True)
    assert sorted(each[0] for each in outcomes if isinstance(each, tuple)) == [0, 2, 3]
    assert sum(isinstance(each, errors.ConflictError) for each in outcomes) == 3
    assert (await now(service, party)).phase == "playing"


async def test_the_host_arranges_the_lobby_and_tokens_follow_their_owners(service):
    party = await seat(service, (None,) * 4, teams=2, wait_for_host=True)
    for forbidden in (
        service.swap(party.id, party.tokens[0], 0, 1),
        service.reset_seat(party.id, party.tokens[0], 1, None),
        service.change_settings(party.id, party.tokens[0], hints=True),
    ):
        with pytest.raises(errors.NotAllowedError):
            await forbidden
    await service.swap(party.id, party.host, 0, 1)
    await service.reset_seat(party.id, party.host, 2, "novice")
    await service.reset_seat(party.id, party.tokens[3], 3, None)
    await service.change_settings(party.id, party.host, wait_for_host=False)
    assert (await service.look(party.id, party.tokens[0]))[1] == 1
    with pytest.raises(errors.UnknownTokenError):
        await service.look(party.id, party.tokens[2])
    with pytest.raises(errors.ConflictError) as refusal:
        await service.sit(party.id, "Late", seat=2)
    assert key_of(refusal) == "table.seat_taken"
    await service.sit(party.id, "Late")
    table = await now(service, party)
    assert [each.name for each in table.seats] == ["Guest 1", "Guest 0", None, "Late"]
    assert table.phase == "playing"


async def test_a_seat_changes_hands_only_between_deals(service):
    party = await seat(service, rules={"target": 99})
    with pytest.raises(errors.ConflictError) as refusal:
        await service.reset_seat(party.id, party.host, 1, None)
    assert key_of(refusal) == "table.not_during_a_deal"
    await finish_deal(service, party)
    await service.reset_seat(party.id, party.host, 1, None)
    assert (await go_on(service, party, 0)).phase == "sheet"
    await service.sit(party.id, "Newcomer")
    assert (await now(service, party)).phase == "playing"


async def test_a_claimed_seat_leaves_its_old_token_dead(service):
    old, new, guest = (Phone(service.app, "Anna", name * 9) for name in ("old", "new", "guest"))
    game = await (await old.open("human")).seat(guest)
    assert (
        await Phone(service.app, "tablet").claim(id=game.id, token=game.tokens[1])
    ).host_token is None
    keys = await new.claim(id=game.id, token=game.tokens[0])
    with pytest.raises(errors.UnknownTokenError):
        await guest.claim(id=game.id, token=game.tokens[0])
    assert (keys.seats[0].seat, (await game.truth()).is_host(keys.host_token)) == (0, True)
    assert (await new.keys(id=game.id), (await old.keys(id=game.id)).seats) == (keys, [])


async def test_a_bot_stands_in_for_who_is_away_until_they_return(service):
    party = await seat(service)
    await connect(service, party, 0)
    with pytest.raises(errors.ConflictError):
        await service.stand_in(party.id, party.tokens[0], 1)
    await close_tab(service, party, 1)
    with pytest.raises(errors.UnknownTokenError):
        await service.stand_in(party.id, None, 1)
    seq = (await now(service, party)).seq
    await service.stand_in(party.id, party.tokens[0], 1)
    assert (await now(service, party)).seq == seq
    await play_one(service, party)
    await until(service, party, lambda table: table.seq == seq + 2)
    await connect(service, party, 1)
    snapshot, _ = await service.look(party.id)
    assert (snapshot.table.seats[1].stand_in, snapshot.attendance.away) == (False, frozenset())
    await play_one(service, party)
    assert not service.rooms.scheduler.is_busy_with(service.rooms.held[party.id])


async def test_a_player_without_a_socket_is_present_only_for_a_while(service, monkeypatch):
    party = await seat(service)
    await connect(service, party, 0)
    assert not (await service.look(party.id))[0].attendance.away
    monkeypatch.setattr(room, "CALL_SECONDS", 0)
    await service.maintenance.go_round()
    assert (await service.look(party.id))[0].attendance.away == {1}


async def test_the_clock_is_off_by_default_and_stops_when_nobody_is_there(service):
    party = await seat(service, rules={"target": 99})
    assert (await service.look(party.id))[0].deadline is None
    with pytest.raises(scopa.ScopaError) as refusal:
        await service.change_settings(party.id, party.host, clock_seconds=1)
    assert key_of(refusal) == "table.clock_too_short"
    watcher = await connect(service, party, 0)
    await connect(service, party)
    await service.change(
        party.id, lambda table: table._replace(settings=Settings(clock_seconds=0.01))
    )
    await until(service, party, lambda table: table.phase == "sheet")
    await go_on(service, party, 0)
    await service.look(party.id, party.tokens[1])  # Present, but never asks for the next deal.
    await until(service, party, lambda table: len(table.game.proofs) == 2)
    service.unwatch(party.id, watcher)
    await close_tab(service, party, 1)
    assert (await service.look(party.id))[0].deadline is None


async def test_bots_alone_play_their_match_out(service, monkeypatch):
    monkeypatch.setattr(scheduler, "_UNMANNED_SECONDS", 0)
    party = await seat(service, ("novice", "random"), rules={"target": 4})
    assert (await until(service, party, lambda table: table.phase == "over")).winner in (0, 1)


async def test_hints_among_people_are_the_hosts_to_allow(service):
    alone, together = await seat(service, (None, "novice")), await seat(service)
    assert (await now(service, alone)).hints_allowed
    assert not (await now(service, together)).hints_allowed
    await service.change_settings(together.id, together.host, hints=True)
    assert (await now(service, together)).hints_allowed


@pytest.mark.parametrize("name", ['Ghjuvan\'Battì "u Rossu"', "[bold]", "<b>", "=1+1", "👩‍👧"])
def test_a_name_stays_as_typed(name):
    assert read_name(f"  {name}\n") == name


def test_a_blank_letter_makes_no_other_name():
    assert read_name("Anna\u3164") == "Anna"


INVISIBLE = ["", " \u200b ", "\u3164", "\u115f\u1160", "\u2800", "\ufe0f", "\u034f", "\U000e0080"]


@pytest.mark.parametrize(
    "name", [*INVISIBLE, "x" * 41, "a\0", "\x1b[2J", "a\u202eb", "\ud800", "a\uffff"]
)
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(scopa.ScopaError) as refusal:
        read_name(name)
    assert key_of(refusal).startswith("table.name_")
