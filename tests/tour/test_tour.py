"""The lesson, the villages and the rating."""

import pytest

from scopa.engine.presets import PRESETS
from scopa.i18n import LANGUAGES
from scopa.i18n.voice import Voice
from scopa.tables import lesson
from tests.phones import Game, Phone

pytestmark = pytest.mark.anyio
HOUSE_RULES = [
    {"base": "famiglia", "pack": 36, "target": 21},
    {"base": "italiana", "must_capture": "never", "courts": "9-8-10"},
]


@pytest.mark.parametrize("rules", [*PRESETS, *HOUSE_RULES], ids=str)
async def test_the_lesson_teaches_the_game_that_it_leads_to(app, rules):
    anna = Phone(app)
    opened = await anna.open_lesson({"rules": rules})
    game = await Game(app, opened.id).seat(anna)
    state, steps = await game.awaited(), []
    assert state.rules == await anna.check_rules({"rules": rules})
    while state.phase == "playing":
        steps.append(state.lesson.step)
        assert state.view.moves == [state.lesson.move]
        _, words = lesson.step(await game.truth())
        assert all(Voice(language).tell(words) for language in LANGUAGES)
        state = await game.play()
    assert steps == [*range(1, state.lesson.steps + 1)]
    assert state.view.score[0] > state.view.score[1]
    assert f"to {state.rules.options.target}." in state.lesson.say.text
    assert (await anna.portrait()).pending == []


async def test_a_win_opens_the_next_village_and_anyone_can_skip_ahead(app):
    anna = Phone(app)
    assert [each.open for each in (await anna.tour()).villages] == [True] + [False] * 9
    game = await anna.open("tour-2")
    assert (await anna.tour()).villages[1].table == game.id
    while (await game.finish_match()).winner:
        assert (await anna.tour()).next == 1
    tour = await anna.tour()
    assert (tour.next, [each.number for each in tour.villages if each.open]) == (3, [1, 2, 3])


async def reviewed(phone):
    for deal in (await phone.portrait()).pending:
        while not (await phone.review(deal)).review:
            pass
    return await phone.portrait()


async def test_a_deal_with_a_hint_is_in_the_portrait_and_not_in_the_rating(app):
    anna = Phone(app)
    game = await anna.open("greedy", target=21)
    await game.awaited()
    await game.ask("hint", 0)
    await game.finish_deal()
    portrait = await reviewed(anna)
    assert (len(portrait.matches), portrait.rating) == (1, None)
    await game.go_on()
    await game.finish_deal()
    rating = (await reviewed(anna)).rating
    assert rating.deals == 1
    assert rating.interval[0] <= rating.value <= rating.interval[1]


@pytest.mark.parametrize(("rules", "players"), [("escoba", 2), ("scopone", 4)])
async def test_the_days_deal_follows_the_game_and_counts_in_the_portrait(app, rules, players):
    anna, day = Phone(app), "2026-12-31"
    now = await anna.go_on_with_day({"rules": rules}, day=day)
    while not now.result:
        await anna.move_in_day({"plays": len(now.view.plays), "move": now.view.moves[0]}, day=day)
        now = await anna.go_on_with_day({"rules": "famiglia"}, day=day)
    result = (await anna.look_at_day(day=day)).result
    assert (result.rules.base, len(now.players)) == (rules, players)
    assert [each.table for each in (await anna.portrait()).pending] == [result.table]


async def test_a_scopone_puzzle_has_four_hands(app):
    anna = Phone(app)
    start = await anna.find_puzzle({"rules": "scopone", "seed": 1})
    puzzle = await anna.practise({"start": start})
    assert [each.side for each in puzzle.players] == [0, 1, 0, 1]
    wrong = next(move for move in puzzle.view.moves if move != puzzle.hint.move)
    assert (await anna.practise({"start": start, "move": wrong})).verdict.fault


async def test_the_menu_rates_the_bots_in_order(app):
    ratings = [each.rating for each in (await Phone(app).menu()).bots]
    assert ratings == sorted(set(ratings))
