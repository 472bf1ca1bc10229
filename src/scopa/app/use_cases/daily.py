"""The deal of the day. It has no table: a try is its moves, which the device keeps.

`day` is the player's own date. With no server nobody could check it, so no host does.
"""

from contextlib import suppress
from datetime import date, timedelta

from scopa.app import kept_days
from scopa.app.context import App
from scopa.app.devices import Device
from scopa.app.kept_days import Result, Try
from scopa.app.presenters.coach import position_info
from scopa.app.presenters.players import player_infos
from scopa.app.presenters.replays import result_info
from scopa.app.presenters.rules import rules_info
from scopa.app.reading import read_day
from scopa.app.registry import use_case
from scopa.app.wire.progress import DailyDeal, DailyInfo, DailyMove, DayResult
from scopa.bots.levels import CHARACTERS
from scopa.coach import daily
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.records import Player
from scopa.tables.errors import ConflictError
from scopa.tables.store import StaleRevisionError

_PLAYERS = Player(), Player(CHARACTERS["champion"], "champion")
_WEEK = [timedelta(days=back) for back in reversed(range(7))]


@use_case
async def look_at_day(app: App, day: str, device: str) -> DailyInfo:
    mine, today = app.device(device), read_day(day)
    yesterday = today - timedelta(days=1)
    begun = [each for each in (yesterday, today) if await _is_begun(mine, each)]
    kept = await kept_days.results(mine)
    streaks = daily.streaks(kept_days.noted_streaks(kept))
    week = [each for back in _WEEK if (each := today - back) in kept]
    recent = [_day_result(each, kept[each], streaks[each]) for each in week]
    return DailyInfo(
        rules=rules_info(daily.RULES),
        players=player_infos(_PLAYERS, Seating(2)),
        result=recent[-1] if today in kept else None,
        begun=today in begun,
        unfinished=str(yesterday) if yesterday in begun and yesterday not in kept else None,
        streak=daily.streak_on(today, streaks),
        best_streak=kept_days.best_streak(kept),
        recent=recent,
    )


@use_case
async def go_on_with_day(app: App, day: str, device: str) -> DailyDeal:
    """Let the champion play if it is its turn."""
    mine, today = app.device(device), read_day(day)
    attempt = await kept_days.fetch_try(mine, today)
    match = daily.match_after(today, attempt.moves)
    if not match.results and match.turn == daily.CHAMPION:
        view = match.view(daily.CHAMPION)
        move = await app.hints.run(lambda: daily.champions_move(today, view))
        with suppress(StaleRevisionError):  # Another tab has stored that very move.
            await kept_days.keep_try(mine, today, _after(attempt, str(move)))
    return await _daily_deal(mine, today)


@use_case
async def move_in_day(app: App, day: str, body: DailyMove, device: str) -> DailyDeal:
    """The champion answers apart, so that the player's card does not wait for its search."""
    mine, today = app.device(device), read_day(day)
    attempt = await kept_days.fetch_try(mine, today)
    match = daily.match_after(today, attempt.moves)
    if match.results or match.turn != daily.PLAYER or body.plays != len(attempt.moves):
        raise ConflictError("daily.moved_on")
    move = match.deal.play(body.move).plays[-1].move
    try:
        await kept_days.keep_try(mine, today, _after(attempt, str(move)))
    except StaleRevisionError:
        raise ConflictError("daily.moved_on") from None
    return await _daily_deal(mine, today)


@use_case
async def try_day_again(app: App, day: str, device: str) -> None:
    mine, today = app.device(device), read_day(day)
    attempt, _ = await _settled(mine, today)
    if today not in await kept_days.results(mine):
        raise ConflictError("daily.finish_first")
    with suppress(StaleRevisionError):
        await kept_days.keep_try(mine, today, attempt._replace(moves=(), again=True))


def _after(attempt: Try, move: str) -> Try:
    return attempt._replace(moves=[*attempt.moves, move])


async def _settled(device: Device, day: date) -> tuple[Try, View]:
    """Return a day's try. A finished one becomes the result, even if a crash came in between."""
    attempt = await kept_days.fetch_try(device, day)
    match = daily.match_after(day, attempt.moves)
    if match.results and not attempt.again:
        await kept_days.add_result(device, day, attempt.moves)
    return attempt, View.of(match.deals[0], daily.PLAYER, match.results)


async def _is_begun(device: Device, day: date) -> bool:
    attempt, view = await _settled(device, day)
    return bool(attempt.moves) and not view.results


async def _daily_deal(device: Device, day: date) -> DailyDeal:
    attempt, view = await _settled(device, day)
    first = (await kept_days.results(device)).get(day)
    return DailyDeal(
        rules=rules_info(daily.RULES),
        players=player_infos(_PLAYERS, view.seating),
        view=position_info(view),
        practice=attempt.again or (first is not None and first.moves != attempt.moves),
        result=result_info(view.results[0]) if view.results else None,
    )


def _day_result(day: date, result: Result, streak: int) -> DayResult:
    table = kept_days.TABLE_PREFIX + result.key
    return DayResult(day=str(day), totals=list(result.totals), streak=streak, table=table)
