"""Trying again, puzzles and the memory drill. The client holds the moves."""

from typing import NamedTuple

from scopa.app import kept_mistakes
from scopa.app.context import App
from scopa.app.devices import Device
from scopa.app.presenters.coach import decision_info, hint_info, position_info, standing_infos
from scopa.app.presenters.messages import message_info
from scopa.app.presenters.players import player_infos, players_of
from scopa.app.presenters.replays import result_info
from scopa.app.presenters.rules import rules_info
from scopa.app.reading import read_day, read_rules
from scopa.app.registry import use_case
from scopa.app.use_cases.reviews import finished_match
from scopa.app.wire import coach as wire
from scopa.coach import advice, drills
from scopa.coach.review import Turn
from scopa.engine.deal import Deal
from scopa.engine.errors import ScopaError
from scopa.engine.options import OPTIONS
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult, match_prize
from scopa.engine.view import View
from scopa.records import Player
from scopa.tables.table import Seat


class _Start(NamedTuple):
    deal: Deal
    players: tuple[Player, ...]
    before: tuple[DealResult, ...] = ()
    original: DealResult | None = None


@use_case
async def practise(
    app: App, body: wire.PracticeRequest, device: str | None = None
) -> wire.Practice:
    where = body.start
    if isinstance(where, wire.OwnMistake):
        if device is None:
            raise ScopaError("request.field", field="X-Device", cause="field required")
        return await _go_over(app, app.device(device), where, body)
    if isinstance(where, wire.Retry):
        start = await _retry(app, where, device)
        return await app.hints.run(lambda: _play_on(start, body))
    return await app.hints.run(lambda: _play_on(_puzzle(where), body))


@use_case
async def find_puzzle(app: App, body: wire.DrillRequest) -> wire.PuzzleAddress:
    rules = _without_an_end(read_rules(body.rules))
    seed, at = await app.hints.run(lambda: drills.find_puzzle(rules, body.seed % 2**48))
    return wire.PuzzleAddress(rules=body.rules, seed=seed, at=at)


@use_case
async def memory_drill(app: App, body: wire.MemoryRequest) -> wire.MemoryDrill:
    rules = read_rules(body.rules)

    def make() -> wire.MemoryDrill:
        positions, recalls = drills.memory_drill(rules, body.seed, body.share)
        return wire.MemoryDrill(
            rules=rules_info(rules),
            views=[position_info(View.of(deal, 0)) for deal in positions],
            questions=[
                wire.RecallInfo(ask=message_info(ask), among=list(among), out=list(out))
                for ask, among, out in recalls
            ],
        )

    return await app.chores.run(make)


async def _go_over(
    app: App, device: Device, where: wire.OwnMistake, body: wire.PracticeRequest
) -> wire.Practice:
    """Only the first move answers the puzzle. Any move that a review would not flag is right."""
    today, match = read_day(where.today), await kept_mistakes.position(device, where.mistake)
    start = _Start(match.deal, _against_the_coach(match.deal), match.results)
    practice = await app.hints.run(lambda: _play_on(start, body))
    if practice.verdict and not body.line:
        is_right = not (practice.verdict.fault or body.hinted)
        schedule = await kept_mistakes.answer(device, where.mistake, today, is_right)
        practice.returns_in = schedule.days_from(today)
    return practice


async def _retry(app: App, where: wire.Retry, device: str | None) -> _Start:
    game = await finished_match(app, where, device)
    results, index = game.match.results, where.deal - 1
    deal = _position(game.match.deals[index].positions(), where.play)
    if deal.turn != where.seat:
        raise ScopaError("drill.no_position")
    return _Start(deal, players_of(game.seats), results[:index], results[index])


def _puzzle(where: wire.PuzzleAddress) -> _Start:
    rules = _without_an_end(read_rules(where.rules))
    deal = _position(drills.positions(rules, where.seed), where.at)
    return _Start(deal, _against_the_coach(deal))


def _against_the_coach(deal: Deal) -> tuple[Player, ...]:
    seats = range(len(deal.hands))
    return players_of([Seat() if seat == deal.turn else Seat(bot="champion") for seat in seats])


def _without_an_end(rules: Rules) -> Rules:
    """A puzzle is about this deal's points, never about the match."""
    rules = rules.replace(all_coins="no") if match_prize(rules) else rules
    return rules.replace(target=OPTIONS["target"].values[-1])


def _position(positions: list[Deal], plays: int) -> Deal:
    if plays not in range(len(positions) - 1):
        raise ScopaError("drill.no_position")
    return positions[plays]


def _play_on(start: _Start, body: wire.PracticeRequest) -> wire.Practice:
    deal, seat, turn = start.deal, start.deal.turn, None
    for move in body.line:
        deal = deal.play(move)
    if body.move is not None:
        if deal.turn != seat:
            raise ScopaError("coach.not_your_turn")
        view, deal = View.of(deal, seat, start.before), deal.play(body.move)
        turn = Turn(view, deal.plays[-1].move)
    while not deal.is_over and deal.turn != seat:
        deal = deal.play(advice.best_move(View.of(deal, deal.turn, start.before)))
        if turn and not turn.reply:
            turn = turn._replace(reply=deal.plays[-1])
    view = View.of(deal, seat, start.before)
    return wire.Practice(
        rules=rules_info(view.rules),
        players=player_infos(start.players, view.seating),
        seat=seat,
        view=position_info(view),
        line=[str(play.move) for play in deal.plays[len(start.deal.plays) :]],
        standing=standing_infos(view, seat),
        hint=hint_info(view, advice.hint(view)) if view.moves else None,
        verdict=decision_info(turn, advice.judge(*turn)) if turn else None,
        result=result_info(deal.result()) if deal.is_over else None,
        original=list(start.original.totals) if start.original else None,
    )
