"""Trying again, and puzzles. The client holds the moves."""

from typing import NamedTuple

from scopa import records
from scopa.app.coach.presenters import decision_info, hint_info, position_info, standing_infos
from scopa.app.coach.reviews import finished_match
from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.daily.days import read_day
from scopa.app.players.player import Player
from scopa.app.practice import mistakes, wire
from scopa.app.results.names import against_bots, player_infos
from scopa.app.results.presenters import result_info
from scopa.app.rules.presenters import rules_info
from scopa.app.rules.reading import read_rules
from scopa.coach import advice, drills
from scopa.coach.deals import links
from scopa.coach.deals.onward import Onward
from scopa.coach.deals.position import Position
from scopa.coach.review import Turn
from scopa.engine.deal import Deal
from scopa.engine.errors import ScopaError
from scopa.engine.options import OPTIONS
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult, match_prize
from scopa.engine.view import View


class _Start(NamedTuple):
    deal: Deal
    players: tuple[records.Player, ...]
    before: tuple[DealResult, ...] = ()
    original: DealResult | None = None
    typed: Onward | None = None

    def view(self, deal: Deal, seat: int) -> View:
        return self.typed.view(deal, seat) if self.typed else View.of(deal, seat, self.before)

    def shown(self, deal: Deal, seat: int) -> View:
        return self.typed.shown(deal) if self.typed else self.view(deal, seat)

    def result(self, deal: Deal) -> DealResult:
        return self.typed.result(deal) if self.typed else deal.result()


@operation("POST /api/coach/practice")
async def practise(app: App, me: Player | None, body: wire.PracticeRequest) -> wire.Practice:
    """Play on from a position of a finished deal, a puzzle, an own mistake or a typed one."""
    where = body.start
    if isinstance(where, wire.OwnMistake):
        if me is None:
            raise ScopaError("request.field", field="X-Device", cause="it is missing")
        return await _go_over(app, me, where, body)
    if isinstance(where, wire.Retry):
        start = await _retry(app, where, me)
        return await app.hints.run(lambda: _play_on(start, body))
    if isinstance(where, wire.TypedStart):
        return await app.hints.run(lambda: _play_on(_typed(where), body))
    return await app.hints.run(lambda: _play_on(_puzzle(where), body))


@operation("POST /api/coach/puzzle")
async def find_puzzle(app: App, body: wire.DrillRequest) -> wire.PuzzleAddress:
    """Find a last round with one best move, for `practice` to start from."""
    rules = _without_an_end(read_rules(body.rules))
    seed, at = await app.hints.run(lambda: drills.find_puzzle(rules, body.seed % 2**48))
    return wire.PuzzleAddress(rules=body.rules, seed=seed, at=at)


async def _go_over(
    app: App, me: Player, where: wire.OwnMistake, body: wire.PracticeRequest
) -> wire.Practice:
    """Only the first move answers the puzzle. Any move that a review would not flag is right."""
    today, match = read_day(where.today), (await mistakes.find(me, where.mistake)).match
    start = _Start(match.deal, against_bots(match.deal, "champion"), match.results)
    practice = await app.hints.run(lambda: _play_on(start, body))
    if body.hinted and not body.line:
        await mistakes.note_hint(me, where.mistake, today)
    if practice.verdict and not body.line:
        schedule = await mistakes.answer(me, where.mistake, today, not practice.verdict.fault)
        practice.returns_in = schedule.days_from(today)
    return practice


async def _retry(app: App, where: wire.Retry, me: Player | None) -> _Start:
    record = (await finished_match(app, where, me)).record
    results, index = record.match.results, where.deal - 1
    deal = _position(record.match.deals[index].positions(), where.play)
    if deal.turn != where.seat:
        raise ScopaError("drill.no_position")
    return _Start(deal, record.players, results[:index], results[index])


def _puzzle(where: wire.PuzzleAddress) -> _Start:
    rules = _without_an_end(read_rules(where.rules))
    deal = _position(drills.positions(rules, where.seed), where.at)
    return _Start(deal, against_bots(deal, "champion"))


def _typed(where: wire.TypedStart) -> _Start:
    if not isinstance(position := links.read(where.position), Position):
        raise ScopaError("link.damaged")
    onward = Onward.drawn(position, where.seed)
    return _Start(onward.deal, against_bots(onward.deal, "champion"), typed=onward)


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
        view, deal = start.view(deal, seat), deal.play(body.move)
        turn = Turn(view, deal.plays[-1].move)
    while not deal.is_over and deal.turn != seat:
        deal = deal.play(advice.best_move(start.view(deal, deal.turn)))
        if turn and not turn.reply:
            turn = turn._replace(reply=deal.plays[-1])
    view = start.view(deal, seat)
    return wire.Practice(
        rules=rules_info(view.rules),
        players=player_infos(start.players, view.seating),
        seat=seat,
        view=position_info(start.shown(deal, seat)),
        line=[str(play.move) for play in deal.plays[len(start.deal.plays) :]],
        standing=standing_infos(view, seat),
        hint=hint_info(view, advice.hint(view)) if view.moves else None,
        verdict=decision_info(turn, advice.judge(*turn)) if turn else None,
        result=result_info(start.result(deal)) if deal.is_over else None,
        original=list(start.original.totals) if start.original else None,
    )
