"""The deal of the day, the record and returning mistakes, through the application alone."""

import asyncio
import json
from dataclasses import asdict
from datetime import date, timedelta

import pytest

from scopa.app import in_memory, kept_days, kept_mistakes
from scopa.app.use_cases import (
    backups,
    daily,
    drill_scores,
    matches,
    mistakes,
    practice,
    profile,
    record,
    reviews,
)
from scopa.app.wire.coach import DealAddress, OwnMistake, PracticeRequest, Retry
from scopa.app.wire.profile import BackupRequest
from scopa.app.wire.progress import DailyMove, DrillScore
from scopa.coach.daily import match_after
from scopa.coach.ladder import Outcome, suggest
from scopa.engine.errors import ScopaError
from scopa.engine.presets import preset
from tests.app.test_take_back import ANNA, Player
from tests.tables.parties import key_of
from tests.web.clients import cards_in

pytestmark = pytest.mark.anyio
DAY, PETRU = "2026-12-31", "the-phone-of-petru"


def later(days):
    return str(date.fromisoformat(DAY) + timedelta(days))


async def refusal(call):
    with pytest.raises(ScopaError) as refused:
        await call
    return key_of(refused)


async def play_day(app, day=DAY, device=ANNA, choose=lambda moves: min(moves, key=len)):
    """By default, take as little as the rules allow."""
    while not (now := await daily.go_on_with_day(app, day, device)).result:
        body = DailyMove(plays=len(now.view.plays), move=choose(now.view.moves))
        await daily.move_in_day(app, day, body, device)
    return now


async def skip_through(app, days, device=ANNA):
    """Give these days a result, without the champion's search."""
    for day in map(date.fromisoformat, map(later, days)):
        match = match_after(day)
        while not match.results:
            match = match.play(match.moves[0])
        moves = [str(play.move) for play in match.deals[0].plays]
        await kept_days.add_result(app.device(device), day, moves)


async def reviewed(app, table, device=ANNA, seat=0):
    address = DealAddress(table=table, match=1, deal=1, seat=seat)
    while not (step := await reviews.review(app, address, device)).review:
        pass
    return step.review


async def due(app, day=DAY, device=ANNA):
    return (await mistakes.list_mistakes(app, day, device)).due


async def backup_of(app, device=ANNA):
    return (await backups.make_backup(app, BackupRequest(), device)).text.encode()


async def test_a_day_has_one_deal_for_everyone_and_shows_one_hand(app):
    first = await daily.go_on_with_day(app, DAY, ANNA)
    assert first.view.hand == ["3D", "6H", "JD"]  # Another release must deal the same.
    assert cards_in(asdict(first.view)) == {*first.view.hand, *first.view.table}
    assert (await daily.go_on_with_day(app, later(1), ANNA)).view.hand != first.view.hand
    async with in_memory() as elsewhere:
        assert await play_day(elsewhere, device=PETRU) == await play_day(app)


async def test_only_the_first_try_counts_and_a_move_sent_twice_is_played_once(app):
    move = DailyMove(plays=0, move=(await daily.go_on_with_day(app, DAY, ANNA)).view.moves[0])
    twice = [daily.move_in_day(app, DAY, move, ANNA) for _ in range(2)]
    played, refused = await asyncio.gather(*twice, return_exceptions=True)
    assert (len(played.view.plays), refused.message.key) == (1, "daily.moved_on")
    assert await refusal(daily.try_day_again(app, DAY, ANNA)) == "daily.finish_first"
    assert (await daily.look_at_day(app, later(1), ANNA)).unfinished == DAY

    first = await play_day(app)
    await daily.try_day_again(app, DAY, ANNA)
    second = await play_day(app, choose=lambda moves: moves[-1])
    assert (first.practice, second.practice) == (False, True)
    assert first.result.totals != second.result.totals
    info = await daily.look_at_day(app, DAY, ANNA)
    assert (info.result.totals, info.streak, info.begun) == (first.result.totals, 1, False)


@pytest.mark.parametrize("day", ["", "31/12/2026", "2026-02-30", "0001-01-01", "9999-12-31"])
async def test_what_is_no_date_is_refused(app, day):
    assert await refusal(daily.look_at_day(app, day, ANNA)) == "daily.bad_date"


async def test_a_streak_lasts_a_day_and_outlives_the_results_that_are_dropped(app, monkeypatch):
    async def streaks(day):
        info = await daily.look_at_day(app, later(day), ANNA)
        return info.streak, info.best_streak

    monkeypatch.setattr(kept_days, "MOST_RESULTS", 2)
    await skip_through(app, range(4))
    assert [await streaks(day) for day in (3, 4, 5)] == [(4, 4), (4, 4), (0, 4)]
    await skip_through(app, [5, 6])
    assert await streaks(6) == (2, 4)
    assert len(await kept_days.results(app.device(ANNA))) == 2


async def test_a_mistake_returns_at_growing_intervals_until_it_is_learnt(app):
    await play_day(app)
    table = (await daily.look_at_day(app, DAY, ANNA)).result.table
    assert await refusal(matches.replay(app, table, 1, device=PETRU)) == "table.unknown"
    await reviewed(app, table, seat=1)
    assert await due(app) == []
    flagged = [each for each in (await reviewed(app, table)).decisions if each.fault]
    worst = max(flagged, key=lambda each: each.loss)
    await reviewed(app, table)
    key, *others = await due(app)
    assert 1 + len(others) == min(3, len(flagged))

    async def answer(day, move, device=ANNA, **more):
        start = OwnMistake(mistake=key, today=later(day))
        return await practice.practise(app, PracticeRequest(start=start, move=move, **more), device)

    retry = Retry(table=table, match=1, deal=1, seat=0, play=worst.play)
    again = await practice.practise(app, PracticeRequest(start=retry), ANNA)
    assert (await answer(0, None)).view == again.view
    wrong = await answer(0, worst.move)
    assert (wrong.verdict.reason, wrong.returns_in) == (worst.reason, 1)
    assert (await answer(0, worst.best)).returns_in == 1  # The second try is only practice.
    assert (await answer(1, worst.best, hinted=True)).returns_in == 1
    day, waits = 2, []
    while wait := (await answer(day, worst.best)).returns_in:
        waits.append(wait)
        day += wait
        assert key not in await due(app, later(day - 1))
        assert key in await due(app, later(day))
    assert waits == [1, 3, 7, 14, 30, 90]
    listed = await mistakes.list_mistakes(app, later(999), ANNA)
    assert (listed.due, listed.learnt) == (others, 1)
    assert await refusal(answer(0, None, PETRU)) == "mistakes.unknown"
    assert await refusal(answer(0, None, None)) == "request.field"


async def test_mistakes_in_pairs_are_kept_for_their_own_player_within_the_limit(app, monkeypatch):
    monkeypatch.setattr(kept_mistakes, "MOST_KEPT", 1)
    table, _ = await app.tables.open(preset("italiana"), [None] * 4, 2, device=PETRU)
    owners = (PETRU, ANNA, PETRU, None)
    keys = [await app.tables.sit(table.id, f"Guest {n}", device=x) for n, x in enumerate(owners)]
    while (table := await app.tables.table(table.id)).phase == "playing":
        move = min(map(str, table.view(table.turn).moves), key=len)
        await app.tables.move(table.id, dict(keys)[table.turn], table.seq, move)
    for seat, device in ((0, PETRU), (0, ANNA), (1, ANNA)):
        await reviewed(app, table.id, device, seat)
    assert await due(app, device=PETRU) == []  # Two people shared that device.
    (key,) = await due(app)
    start = OwnMistake(mistake=key, today=DAY)
    shown = await practice.practise(app, PracticeRequest(start=start), ANNA)
    assert (shown.seat, len({player.name for player in shown.players})) == (1, 4)


async def test_the_record_leaves_out_practice_and_what_a_stand_in_played(app):
    async def play(level, taking_back=False):
        anna = await Player.against(app, level, target=1)
        if taking_back:
            await anna.play()
            await anna.take_back(await anna.awaited())
        while (state := await anna.finish_deal()).phase != "over":
            await anna.go_on(state)
        return state.winner == 0

    async def won(device=ANNA):
        levels = (await record.record_by_level(app, device)).levels
        return {each.level: each.won for each in levels if each.won}

    assert (await record.record_by_level(app, ANNA)).reason == "first"
    results = [await play("novice"), await play("novice")]
    await play("greedy", taking_back=True)
    await Player.against(app, "greedy")
    assert await won() == {"novice": results}

    file = json.loads(await backup_of(app))
    oldest = file["tables"][0]["matches"][0]["record"]
    oldest["version"] = 2
    for index, deal in enumerate(oldest["deals"]):
        deal["stand_in"] = list(range(1 + index % 2, 37, 2))
    await backups.open_backup(app, json.dumps(file).encode(), PETRU)
    assert await won(PETRU) == {"novice": results[1:]}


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


async def test_a_backup_carries_it_all_once_and_erasing_removes_it(app):
    async def progress(app, device):
        drills = await drill_scores.note_drill(app, DrillScore(seed=2, right=0, total=1), device)
        day = await daily.look_at_day(app, DAY, device)
        return day, await mistakes.list_mistakes(app, DAY, device), drills

    nothing = await progress(app, PETRU)
    await skip_through(app, [-1, 0])
    await reviewed(app, (await daily.look_at_day(app, DAY, ANNA)).result.table)
    await kept_mistakes.answer(app.device(ANNA), (await due(app))[0], date(2026, 12, 31), True)
    for answered in (1, 2):
        await drill_scores.note_drill(app, DrillScore(seed=1, right=answered, total=2), ANNA)
    day, listed, drills = before = await progress(app, ANNA)
    assert (day.streak, listed.later, drills.right, drills.total) == (2, 1, 2, 3)

    file = await backup_of(app)
    async with in_memory() as there:
        assert (await backups.open_backup(there, file, PETRU)).kept > 0
        assert (await backups.open_backup(there, file, PETRU)).kept == 0
        assert await progress(there, PETRU) == before
        await reviewed(there, day.result.table, PETRU)
        await skip_through(there, [-2], PETRU)  # Days played on either device make one streak.
        merged, still, _ = await progress(there, PETRU)
        assert (merged.streak, still) == (3, listed)
    await profile.erase_profile(app, ANNA)
    assert await progress(app, ANNA) == nothing
