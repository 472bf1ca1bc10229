"""The deal of the day. It has no table: a try is its moves, which the player keeps.

`day` is the player's own date. With no server nobody could check it, so no host does.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from scopa.app.coach.presenters import position_info
from scopa.app.core.context import App
from scopa.app.core.kinds import Kept
from scopa.app.core.operations import operation
from scopa.app.core.store import StaleRevisionError
from scopa.app.daily import days
from scopa.app.daily.days import TRIES, PlayedDay, Try, read_day
from scopa.app.daily.wire import DailyDeal, DailyGame, DailyInfo, DailyMove, DayResult
from scopa.app.players.player import Player
from scopa.app.results.names import player_infos
from scopa.app.results.presenters import result_info
from scopa.app.rules.presenters import rules_info
from scopa.app.rules.reading import read_rules
from scopa.coach import daily
from scopa.engine.view import View
from scopa.tables.errors import ConflictError

_WEEK = [timedelta(days=back) for back in reversed(range(7))]


@operation("GET /api/daily/{day}")
async def look_at_day(me: Player, day: str) -> DailyInfo:
    """A day's result and the streak. `day` is the player's date, such as 2026-12-31."""
    today = read_day(day)
    yesterday = today - timedelta(days=1)
    begun = [each for each in (yesterday, today) if await _is_begun(me, each)]
    kept = await days.results(me)
    streaks = daily.streaks(days.noted_streaks(kept))
    week = [each for back in _WEEK if (each := today - back) in kept]
    recent = [_day_result(each, kept[each], streaks[each]) for each in week]
    played = kept[today].value if today in kept else _begun(await me.shelf(TRIES).get(str(today)))
    return DailyInfo(
        rules=rules_info(played.rules),
        players=player_infos(days.players_at(played.rules), daily.seating_of(played.rules)),
        result=recent[-1] if today in kept else None,
        begun=today in begun,
        unfinished=str(yesterday) if yesterday in begun and yesterday not in kept else None,
        streak=daily.streak_on(today, streaks),
        best_streak=days.best_streak(kept),
        recent=recent,
    )


@operation("POST /api/daily/{day}/next")
async def go_on_with_day(app: App, me: Player, day: str, body: DailyGame) -> DailyDeal:
    """The day's deal as it stands, once the champion has played if it was its turn."""
    today = read_day(day)
    attempt = _begun(kept := await me.shelf(TRIES).get(str(today)))
    if not attempt.moves and (first := (await days.results(me)).get(today)):
        attempt = replace(attempt, options=first.value.options)
    elif not attempt.moves and body.rules:
        attempt = replace(attempt, options=read_rules(body.rules).options())
    match = attempt.match(today)
    while not match.results and match.turn != daily.PLAYER:
        move = await app.hints.run(partial(daily.champions_move, today, match.view(match.turn)))
        attempt, match = _after(attempt, str(move)), match.play(move)
    if attempt != _begun(kept):
        with suppress(StaleRevisionError):  # Another tab has stored those very moves.
            await me.shelf(TRIES).put(str(today), attempt, kept)
    return await _daily_deal(me, today)


@operation("POST /api/daily/{day}/moves")
async def move_in_day(me: Player, day: str, body: DailyMove) -> DailyDeal:
    """Play a card; 409 if the deal has moved on. The champion answers apart, at `next`."""
    today = read_day(day)
    attempt = _begun(kept := await me.shelf(TRIES).get(str(today)))
    match = attempt.match(today)
    if match.results or match.turn != daily.PLAYER or body.plays != len(attempt.moves):
        raise ConflictError("daily.moved_on")
    move = match.deal.play(body.move).plays[-1].move
    try:
        await me.shelf(TRIES).put(str(today), _after(attempt, str(move)), kept)
    except StaleRevisionError:
        raise ConflictError("daily.moved_on") from None
    return await _daily_deal(me, today)


@operation("POST /api/daily/{day}/again")
async def try_day_again(me: Player, day: str) -> None:
    """Start a day's deal again. Its first result stays."""
    today = read_day(day)
    await _settled(me, today)
    if (first := (await days.results(me)).get(today)) is None:
        raise ConflictError("daily.finish_first")
    again = Try(again=True, options=first.value.options)
    await me.shelf(TRIES).update(str(today), lambda old: again)


def _begun(kept: Kept[Try] | None) -> Try:
    return kept.value if kept else Try()


def _after(attempt: Try, move: str) -> Try:
    return replace(attempt, moves=[*attempt.moves, move])


async def _settled(me: Player, day: date) -> tuple[Try, View]:
    """Return a day's try. A finished one becomes the result, even if a crash came in between."""
    attempt = _begun(await me.shelf(TRIES).get(str(day)))
    match = attempt.match(day)
    if match.results and not attempt.again:
        await days.add_result(me, day, attempt)
    return attempt, View.of(match.deals[0], daily.PLAYER, match.results)


async def _is_begun(me: Player, day: date) -> bool:
    attempt, view = await _settled(me, day)
    return bool(attempt.moves) and not view.results


async def _daily_deal(me: Player, day: date) -> DailyDeal:
    attempt, view = await _settled(me, day)
    first = (await days.results(me)).get(day)
    return DailyDeal(
        rules=rules_info(view.rules),
        players=player_infos(days.players_at(view.rules), view.seating),
        seat=daily.PLAYER,
        view=position_info(view),
        practice=attempt.again or (first is not None and first.value.moves != attempt.moves),
        result=result_info(view.results[0]) if view.results else None,
    )


def _day_result(day: date, result: Kept[PlayedDay], streak: int) -> DayResult:
    table = days.ID_PREFIX + result.key
    totals, rules = result.value.totals, rules_info(result.value.rules)
    return DayResult(day=str(day), rules=rules, totals=totals, streak=streak, table=table)
