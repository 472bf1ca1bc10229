"""A player: their name, their devices, their seats, and erasing them."""

import pytest

from scopa.tables.clock import DAY, HOUR
from tests.phones import Game, Phone, everything_in, refusal

pytestmark = pytest.mark.anyio


@pytest.fixture
def anna(app):
    return Phone(app)


@pytest.fixture
def petru(app):
    return Phone(app, "Petru")


async def linked(phone):
    secret = (await phone.make_profile_link()).link.url.rpartition("/")[2]
    followed = await Phone(phone.app, "nobody").follow_profile_link({"secret": secret})
    return Phone(phone.app, phone.name, followed.device), secret


async def counted(game):
    return sorted((*each.names, each.wins) for each in (await game.ask("look")).count)


async def freed(game, seat=1):
    await game.ask("reset_seat", "host", {"player": "human"}, seat=seat)
    del game.tokens[seat]
    return game


async def test_a_link_brings_the_player_and_a_device_that_is_put_out_has_nothing(anna):
    await anna.change_player({"name": "Anna", "settings": {"theme": "dark"}})
    game = await anna.open("novice")
    tablet, secret = await linked(anna)
    me, there = await tablet.player(), await tablet.resume(game.id)
    assert (me.name, me.settings, len(me.devices)) == ("Anna", {"theme": "dark"}, 2)
    assert (await there.awaited()).view.hand == (await game.awaited()).view.hand
    assert there.tokens != game.tokens
    (own,), (other,) = (
        [each.id for each in me.devices if each.is_this is v] for v in (True, False)
    )
    assert await refusal(tablet.put_out(id=own)) == "players.this_device"
    await tablet.put_out(id=other)
    assert await refusal(game.ask("look", 0)) == await refusal(game.ask("invite", "host"))
    assert (await anna.list_matches(), (await anna.player()).name) == ([], "")
    assert await refusal(anna.follow_profile_link({"secret": secret})) == "profile.unknown_link"
    assert (await there.play()).seat == 0


async def test_a_transfer_link_only_claims_and_works_once_within_an_hour(anna, petru, app, skip):
    game = await (await anna.open("human")).seat(petru)

    async def secret():
        return (await game.ask("transfer", 1)).url.rpartition("/")[2]

    tablet, late = Phone(app, "Petru", "the-tablet-of-petru"), await secret()
    skip(HOUR)
    assert await refusal(tablet.claim(id=game.id, token=late)) == "table.unknown_token"
    link = await secret()
    assert await refusal(tablet.look(id=game.id, token=link)) == "table.unknown_token"
    assert [key.seat for key in (await tablet.claim(id=game.id, token=link)).seats] == [1]
    assert await refusal(anna.claim(id=game.id, token=link)) == "table.unknown_token"
    assert (await petru.keys(id=game.id)).departure == "moved"


async def test_the_count_goes_by_player_and_not_by_name(anna, petru, app):
    game = await (await anna.open("human", permanent=True, name="Ours")).seat(petru)
    wins = [0, 0]
    while not wins[1]:
        wins[(await game.finish_match()).winner] += 1
    await (await freed(game)).seat(petru, "petru")
    assert await counted(game) == [("Anna", wins[0]), ("petru", 1)]
    await petru.change_player({"name": "Petrucciu"})
    assert await counted(game) == [("Anna", wins[0]), ("Petrucciu", 1)]
    await (await freed(game)).seat(Phone(app, "Petrucciu"))
    assert await counted(game) == [("Anna", wins[0]), ("Petrucciu", 0), ("Petrucciu 2", 1)]


async def test_people_who_share_a_device_are_told_apart(anna):
    game = await (await anna.open("human")).seat(anna, "Babbu")
    winner = (await game.finish_match()).winner
    await game.ask("swap_seats", "host", {"first": 0, "second": 1})
    assert await counted(game) == [("Anna", 1 - winner), ("Babbu", winner)]


async def test_a_player_can_get_up_or_move_between_matches(anna, petru):
    game = await (await anna.open("human", "novice", target=9)).seat(petru)
    move = {"first": 1, "second": 2}
    await game.finish_deal()
    if (await game.awaited()).phase == "sheet":
        assert await refusal(game.ask("swap_seats", 1, move)) == "table.between_matches_only"
        await game.finish_match()
    assert await refusal(game.ask("swap_seats", 1, {"first": 0, "second": 1})) == "table.host_only"
    await game.ask("swap_seats", 1, move)
    await game.ask("reset_seat", 1, {"player": "human"}, seat=2)
    assert [seat.name for seat in (await game.ask("look")).seats] == ["Anna", "Zitellu", None]
    assert len(await petru.finished()) == 1


async def test_a_table_outlives_its_hosts_phone(anna, petru, app, skip):
    game = await (await anna.open("human", permanent=True, name="Ours")).seat(petru)
    before = (await game.finish_match()).count
    skip(6 * DAY)
    assert await refusal(game.ask("take_over", 1)) == "table.host_not_gone"
    skip(2 * DAY)
    assert (await game.ask("look", 1)).may_take_over
    assert (await game.ask("take_over", 1)).host_token == game.tokens[1]
    link = (await game.ask("transfer", 1, seat=0)).url.rpartition("/")[2]
    new = Phone(app, device="a-new-phone-of-annas")
    assert (await new.claim(id=game.id, token=link)).host_token is None
    assert ((await game.ask("look")).count, len(await new.finished())) == (before, 1)
    assert await refusal(game.ask("look", 0)) == "table.unknown_token"


async def test_a_hosts_link_for_another_seat_shows_no_hand(anna, petru):
    game = await (await anna.open("human")).seat(petru)
    link = (await game.ask("transfer", "host", seat=1)).url.rpartition("/")[2]
    assert await refusal(anna.claim(id=game.id, token=link)) == "table.not_during_a_deal"
    assert await refusal(game.ask("transfer", 1, seat=0)) == "table.host_only"


async def test_erasing_leaves_a_friend_their_matches_and_no_trace_of_the_name(anna, petru, app):
    solo = await anna.open("novice")
    await anna.hide_table(id=solo.id)
    shared = await (await anna.open("human", slow=True)).seat(petru)
    score = (await shared.finish_match()).view.score
    await shared.go_on()
    await anna.keep_rules({"name": "Annas rules", "rules": "adecec"})
    await linked(anna)
    await anna.erase_profile()
    assert "Anna" not in everything_in(app)
    assert await refusal(solo.ask("look")) == "table.unknown"
    assert [(each.names, each.score) for each in await petru.finished()] == [
        (["?", "Petru"], score)
    ]
    left = await petru.resume(shared.id)
    await left.ask("change_settings", "host", {"hints": True})
    assert [seat.name for seat in (await left.finish_deal()).seats] == [None, "Petru"]
    await petru.erase_profile()
    assert everything_in(app) == "{}"


async def test_two_who_are_erased_stay_two(anna, app):
    game, gone = await anna.open("human", permanent=True, name="Ours"), []
    for name in ("Petru", "Maria"):
        gone.append(Phone(app, name))
        await game.seat(gone[-1])
        while (await game.finish_match()).winner != 1:
            pass
        await freed(game)
    for phone in gone:
        await phone.erase_profile()
    assert (await counted(Game(app, game.id)))[:2] == [("?", 1), ("?", 1)]
