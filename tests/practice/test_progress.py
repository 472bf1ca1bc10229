"""The deal of the day, the record and returning mistakes, through the application alone."""

import asyncio
import json
from datetime import date, timedelta

import pytest

from scopa.app.daily import days
from scopa.app.players.player import player_with
from scopa.app.practice import mistakes
from scopa.coach.daily import match_after
from scopa.coach.ladder import Outcome, suggest
from tests.phones import Game, Phone, refusal
from tests.web.clients import cards_in

pytestmark = pytest.mark.anyio

DAY = "2026-12-31"


@pytest.fixture
def anna(app):
    return Phone(app)


@pytest.fixture
def petru(app):
    return Phone(app, "Petru")


def later(days):
    return str(date.fromisoformat(DAY) + timedelta(days))


def least(moves):
    return min(moves, key=len)


async def play_day(phone, day=DAY, choose=least):
    while not (now := await phone.go_on_with_day(day=day)).result:
        await phone.move_in_day(
            {"plays": len(now.view.plays), "move": choose(now.view.moves)}, day=day
        )
    return now


async def skip_through(phone, offsets):
    """Give these days a result, without the champion's search."""
    for day in map(date.fromisoformat, map(later, offsets)):
        match = match_after(day)
        while not match.results:
            match = match.play(match.moves[0])
        moves = [str(play.move) for play in match.deals[0].plays]
        await days.add_result(
            await player_with(phone.app.store, phone.device), day, days.Try(moves=moves)
        )


async def reviewed(phone, table, seat=0):
    address = {"table": table, "match": 1, "deal": 1, "seat": seat}
    while not (step := await phone.review(address)).review:
        pass
    return step.review


async def due(phone, day=DAY):
    return (await phone.list_mistakes(today=day)).due


async def test_a_day_has_one_deal_for_everyone_and_shows_one_hand(anna, elsewhere):
    first = await anna.go_on_with_day(day=DAY)
    assert first.view.hand == ["3D", "6H", "JD"]  # Another release must deal the same.
    assert cards_in(first.view) == {*first.view.hand, *first.view.table}
    assert (await anna.go_on_with_day(day=later(1))).view.hand != first.view.hand
    assert await play_day(Phone(elsewhere, "Petru")) == await play_day(anna)


async def test_only_the_first_try_counts_and_a_move_sent_twice_is_played_once(anna):
    move = {"plays": 0, "move": (await anna.go_on_with_day(day=DAY)).view.moves[0]}
    twice = [anna.move_in_day(move, day=DAY) for _ in range(2)]
    played, refused = await asyncio.gather(*twice, return_exceptions=True)
    assert (len(played.view.plays), refused.message.key) == (1, "daily.moved_on")
    assert await refusal(anna.try_day_again(day=DAY)) == "daily.finish_first"
    assert (await anna.look_at_day(day=later(1))).unfinished == DAY
    first = await play_day(anna)
    await anna.try_day_again(day=DAY)
    second = await play_day(anna, choose=lambda moves: moves[-1])
    assert (first.practice, second.practice) == (False, True)
    assert first.result.totals != second.result.totals
    info = await anna.look_at_day(day=DAY)
    assert (info.result.totals, info.streak, info.begun) == (first.result.totals, 1, False)


@pytest.mark.parametrize("day", ["", "31/12/2026", "2026-02-30", "0001-01-01", "9999-12-31"])
async def test_what_is_no_date_is_refused(anna, day):
    assert await refusal(anna.look_at_day(day=day)) == "daily.bad_date"


async def test_a_streak_lasts_a_day_and_no_result_is_dropped(anna):
    async def streaks(day):
        info = await anna.look_at_day(day=later(day))
        return info.streak, info.best_streak

    await skip_through(anna, range(4))
    assert [await streaks(day) for day in (3, 4, 5)] == [(4, 4), (4, 4), (0, 4)]
    await skip_through(anna, [500, 501])
    assert (await streaks(501), (await anna.look_at_day(day=DAY)).result.day) == ((2, 4), DAY)


async def test_a_mistake_returns_at_growing_intervals_until_it_is_learnt(anna, petru):
    await play_day(anna)
    table = (await anna.look_at_day(day=DAY)).result.table
    assert await refusal(petru.replay(id=table, number=1)) == "table.unknown"
    await reviewed(anna, table, seat=1)
    assert await due(anna) == []
    flagged = [each for each in (await reviewed(anna, table)).decisions if each.fault]
    worst = max(flagged, key=lambda each: each.loss)
    await reviewed(anna, table)
    key, *others = await due(anna)
    assert 1 + len(others) == min(3, len(flagged))

    def answer(day, move, phone=anna, **more):
        return phone.practise(
            {"start": {"mistake": key, "today": later(day)}, "move": move, **more}
        )

    retry = {"table": table, "match": 1, "deal": 1, "seat": 0, "play": worst.play}
    assert (await answer(0, None)).view == (await anna.practise({"start": retry})).view
    wrong = await answer(0, worst.move)
    assert (wrong.verdict.reason, wrong.returns_in) == (worst.reason, 1)
    assert (await answer(0, worst.best)).returns_in == 1  # The second try is only practice.
    assert (await answer(1, worst.best, hinted=True)).returns_in == 1
    day, waits = 2, []
    while wait := (await answer(day, worst.best)).returns_in:
        waits.append(wait)
        day += wait
        assert key not in await due(anna, later(day - 1))
        assert key in await due(anna, later(day))
    assert waits == [1, 3, 7, 14, 30, 90]
    listed = await anna.list_mistakes(today=later(999))
    assert (listed.due, listed.learnt) == (others, 1)
    assert await refusal(answer(0, None, petru)) == "mistakes.unknown"


async def test_mistakes_in_pairs_are_kept_for_their_own_player(app, anna, petru, monkeypatch):
    monkeypatch.setattr(mistakes, "MOST_KEPT", 1)
    opened = await petru.open_table({"rules": "italiana", "seats": ["human"] * 4, "teams": 2})
    game = Game(app, opened.id)
    for phone, name in [(petru, "Petru"), (anna, "Anna"), (petru, "Babbu"), (petru, "Maria")]:
        await game.seat(phone, name)
    await game.finish_deal(least)
    for seat, phone in ((2, petru), (0, anna), (1, anna)):
        await reviewed(phone, game.id, seat)
    assert await due(petru) == []  # That seat was a guest's.
    (key,) = await due(anna)
    shown = await anna.practise({"start": {"mistake": key, "today": DAY}})
    assert (shown.seat, len({player.name for player in shown.players})) == (1, 4)


async def test_the_record_leaves_out_practice_and_what_a_stand_in_played(anna, petru):
    async def won(phone):
        return {each.level: each.won for each in (await phone.record_by_level()).levels if each.won}

    assert (await anna.record_by_level()).reason == "first"
    results = [(await (await anna.open("novice")).finish_match()).winner == 0 for _ in range(2)]
    game = await anna.open("greedy")
    await game.ask("take_back", 0, {"seq": (await game.play()).seq})
    await game.finish_match()
    await anna.open("greedy")
    assert sorted((await won(anna)).pop("novice")) == sorted(results)
    assert [*await won(anna)] == ["novice"]
    file = json.loads(await anna.backup())
    for result in file["results"]:
        for index, deal in enumerate(result["record"]["deals"]):
            deal["stand_in"] = list(range(1 + index % 2, 37, 2))
    await petru.merge(json.dumps(file).encode())
    assert await won(petru) == {}


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        ("", ("b", "first")),
        ("b+ b+", ("b", "stay")),
        ("b+ b+ b+", ("c", "up")),
        ("b- b- b- b+ b+ b+ b+", ("c", "up")),
        ("b+ b+ b+ c-", ("c", "stay")),
        ("c- c+ c- c- c-", ("b", "down")),
        ("c+ c+ c+", ("c", "stay")),
        ("a- a- a-", ("a", "stay")),
    ],
)
async def test_the_suggested_level_follows_the_latest_matches(history, expected):
    outcomes = [Outcome(level, sign == "+") for level, sign in history.split()]
    assert suggest(outcomes, "abc", "b") == expected


async def test_a_backup_carries_it_all_once_and_erasing_removes_it(anna, petru, elsewhere):
    async def progress(phone):
        drills = await phone.note_drill({"seed": 2, "right": 0, "total": 1})
        return await phone.look_at_day(day=DAY), await phone.list_mistakes(today=DAY), drills

    nothing = await progress(petru)
    await skip_through(anna, [-1, 0])
    await reviewed(anna, (await anna.look_at_day(day=DAY)).result.table)
    me = await player_with(anna.app.store, anna.device)
    await mistakes.answer(me, (await due(anna))[0], date(2026, 12, 31), True)
    for answered in (1, 2):
        await anna.note_drill({"seed": 1, "right": answered, "total": 2})
    day, listed, drills = before = await progress(anna)
    assert (day.streak, listed.later, drills.right, drills.total) == (2, 1, 2, 3)
    there = Phone(elsewhere)
    assert ((await there.merge(anna))["kept"] > 0, await there.merge(anna)) == (True, {})
    assert await progress(there) == before
    await reviewed(there, day.result.table)
    await skip_through(there, [-2])  # Days played on either device make one streak.
    merged, still, _ = await progress(there)
    assert (merged.streak, still) == (3, listed)
    await anna.erase_profile()
    assert await progress(anna) == nothing
