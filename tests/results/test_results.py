"""A finished match is stored once, and outlives its table."""

import pytest

from scopa.app.core.store import Change
from scopa.app.tables.live import logs
from scopa.tables.clock import DAY
from tests.phones import Phone, refusal

pytestmark = pytest.mark.anyio


async def test_history_comes_in_pages_and_what_waits_is_always_listed(app, skip):
    anna, petru = Phone(app), Phone(app, "Petru")
    permanent = await anna.open("novice", permanent=True, name="Ours")
    await permanent.finish_match()
    slow = await (await anna.open("human", slow=True)).seat(petru)
    game = await anna.open("novice")
    for _ in range(7):
        skip(1)
        await game.finish_match()
    pages = [await anna.list_matches(limit=3)]
    while pages[-1]:
        pages.append(await anna.list_matches(limit=3, before=pages[-1][-1].cursor))
    numbers = [[each.match_number for each in page if each.id == game.id] for page in pages]
    assert numbers == [[7, 6, 5], [4, 3, 2], [1], []]
    assert [each.id for each in pages[0][3:]] == [slow.id, permanent.id]
    assert [each.number for each in await game.ask("past_matches", before=4, limit=2)] == [3, 2]


async def test_a_log_holds_only_the_match_in_progress_and_results_outlive_it(app):
    game = await (anna := Phone(app)).open("novice")
    scores = [(await game.finish_match()).view.score for _ in range(3)]
    await game.go_on()
    assert await app.store.count(game.id, logs.LOG) <= 2
    await app.store.write(Change(removed=logs.places(game.id)))
    app.tables.rooms.let_go(game.id)
    assert await refusal(game.ask("look")) == "table.unknown"
    assert [each.score for each in await anna.list_matches()] == scores[::-1]
    assert (await anna.replay(id=game.id, number=2)).score == scores[1]


async def test_a_match_stays_listed_for_one_whose_seat_is_freed(app):
    game = await (await Phone(app).open("human", target=31)).seat(petru := Phone(app, "Petru"))
    await game.finish_deal()
    await game.ask("reset_seat", "host", {"player": "novice"}, seat=1)
    assert [(each.id, each.finished_deals) for each in await petru.list_matches()] == [(game.id, 1)]


async def test_a_slow_game_that_was_taken_off_the_list_returns_with_its_next_card(app):
    game = await (await (anna := Phone(app)).open("human", slow=True)).seat(Phone(app, "Petru"))
    await anna.hide_table(id=game.id)
    assert await anna.list_matches() == []
    await game.play()
    assert [each.id for each in await anna.list_matches()] == [game.id]


async def test_a_clock_that_jumps_and_comes_back_shows_at_most_its_setting(app, skip):
    anna = Phone(app)
    skip(400 * DAY)
    game = await (await anna.open("human", slow=True, clock_days=3)).seat(Phone(app, "Petru"))
    skip(-400 * DAY)
    assert 0 < (await game.ask("look")).clock_ms <= 3 * DAY * 1000
    skip(DAY)
    assert (await anna.list_matches())[0].due_at <= (await game.truth()).clock_began + 4 * DAY
