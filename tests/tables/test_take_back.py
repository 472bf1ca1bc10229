"""Taking a move back, against bots."""

import pytest

from scopa import records
from scopa.app.tables.live import logs
from tests.phones import Game, Phone, refusal

pytestmark = pytest.mark.anyio


def take_back(game, state):
    return game.ask("take_back", 0, {"seq": state.seq})


async def test_moves_go_back_one_by_one_across_rounds_and_the_log_replays(app):
    game = await Phone(app).open("novice", "novice")
    *seen, state = [await game.play(cards) for cards in (0, 1, 1, 1, 1, 1)]
    for earlier in reversed(seen):
        assert state.may_take_back
        state = await take_back(game, state)
        assert state.view == earlier.view
    assert (seen[0].practice, state.practice, state.may_take_back) == (False, True, False)
    assert await refusal(take_back(game, state)) == "take_back.no_move"
    assert await logs.load(app.store, app.chores, game.id) == await game.truth()


async def test_a_request_that_is_sent_twice_takes_back_one_move(app):
    game = await Phone(app).open("novice")
    await take_back(game, state := await game.play(2))
    assert await refusal(take_back(game, state)) == "table.moved_on"
    assert len((await game.awaited()).view.plays) == 2


async def test_the_match_stays_practice_in_its_list_and_record_and_the_rematch_is_not(app):
    game = await (anna := Phone(app)).open("novice", target=6)
    await take_back(game, await game.play())
    state = await game.finish_match()
    assert await refusal(take_back(game, state)) == "take_back.no_move"
    record = records.from_bytes((await game.ask("download", number=1)).text.encode(), "match")
    assert (record.practice, record.verify_shuffles()) == (True, state.deal_number)
    assert (await game.ask("replay", number=1)).practice
    assert [each.practice for each in await anna.list_matches()] == [True]
    assert (await anna.portrait()).pending == []
    assert not (await game.go_on()).practice
    await game.finish_deal()
    assert [each.match for each in (await anna.portrait()).pending] == [2]


async def test_it_is_never_offered_among_people(app):
    game = await (await Phone(app).open("human", "novice")).seat(Phone(app, "Petru"))
    await game.play()
    assert not (state := await game.ask("look", 0)).may_take_back
    assert await refusal(take_back(game, state)) == "take_back.among_people"


async def test_it_is_not_offered_in_the_lesson(app):
    game = await Game(app, (await (anna := Phone(app)).open_lesson()).id).seat(anna)
    assert not (state := await game.awaited()).may_take_back
    assert await refusal(take_back(game, state)) == "lesson.fixed"
