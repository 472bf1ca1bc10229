"""Trying again, puzzles and the memory drill. The client holds the moves; nothing is stored."""

from typing import NamedTuple

from fastapi import APIRouter

from scopa.bots.levels import CHARACTERS
from scopa.coach import advice, drills
from scopa.coach.review import Turn
from scopa.engine.deal import Deal
from scopa.engine.errors import ScopaError
from scopa.engine.options import OPTIONS
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult
from scopa.engine.view import View
from scopa.records import Player
from scopa.web.coach import wire
from scopa.web.coach.reviews import finished_game
from scopa.web.coach.showing import decision_info, view_info
from scopa.web.coach.thinking import quick
from scopa.web.players import players_of
from scopa.web.replays import result_info
from scopa.web.services import Served, Services
from scopa.web.wire.base import Said
from scopa.web.wire.rules import RulesInfo, read_rules
from scopa.web.wire.sheets import PlayerInfo

router = APIRouter(tags=["coach"])
_SOLVER = Player(CHARACTERS["champion"], "champion")


class _Start(NamedTuple):
    deal: Deal
    players: tuple[Player, ...]
    before: tuple[DealResult, ...] = ()
    original: DealResult | None = None


@router.post("/api/coach/practice")
async def practise(asked: wire.PracticeAsk, services: Served) -> wire.Practice:
    """Play on from a position of a finished deal, or from a puzzle, against the coach."""
    where = asked.start
    if isinstance(where, wire.Retry):
        start = await _retry(services, where)
        return await quick.do(lambda: _play_on(start, asked))
    return await quick.do(lambda: _play_on(_puzzle(where), asked))


@router.post("/api/coach/puzzle")
async def find_puzzle(asked: wire.DrillAsk) -> wire.PuzzleAddress:
    """Find a last round with one best move, for `practice` to start from."""
    rules = _without_an_end(read_rules(asked.rules))
    seed, at = await quick.do(lambda: drills.find_puzzle(rules, asked.seed % 2**48))
    return wire.PuzzleAddress(rules=asked.rules, seed=seed, at=at)


@router.post("/api/coach/memory")
async def memory_drill(asked: wire.MemoryAsk, services: Served) -> wire.MemoryDrill:
    """Part of a made-up deal, and questions on what is still out."""
    rules = read_rules(asked.rules)

    def make() -> wire.MemoryDrill:
        positions, recalls = drills.memory_drill(rules, asked.seed, asked.share)
        return wire.MemoryDrill(
            rules=RulesInfo.of(rules),
            views=[view_info(View.of(deal, 0)) for deal in positions],
            questions=[
                wire.RecallInfo(ask=Said.of(ask), among=among, out=out)
                for ask, among, out in recalls
            ],
        )

    return await services.chores.do(make)


async def _retry(services: Services, where: wire.Retry) -> _Start:
    game = await finished_game(services, where)
    results, index = game.match.results, where.deal - 1
    deal = _position(game.match.deals[index].positions(), where.play)
    if deal.turn != where.seat:
        raise ScopaError("drill.no_position")
    return _Start(deal, players_of(game.seats), results[:index], results[index])


def _puzzle(where: wire.PuzzleAddress) -> _Start:
    rules = _without_an_end(read_rules(where.rules))
    deal = _position(drills.positions(rules, where.seed), where.at)
    return _Start(deal, tuple(Player() if seat == deal.turn else _SOLVER for seat in range(2)))


def _without_an_end(rules: Rules) -> Rules:
    """A puzzle is about this deal's points, never about the match."""
    return rules.replace(target=OPTIONS["target"].values[-1])


def _position(positions: list[Deal], plays: int) -> Deal:
    if plays not in range(len(positions) - 1):
        raise ScopaError("drill.no_position")
    return positions[plays]


def _play_on(start: _Start, asked: wire.PracticeAsk) -> wire.Practice:
    deal, seat, verdict = start.deal, start.deal.turn, None
    for move in asked.line:
        deal = deal.play(move)
    if asked.move is not None:
        if deal.turn != seat:
            raise ScopaError("coach.not_your_turn")
        view, deal = View.of(deal, seat, start.before), deal.play(asked.move)
        turn = Turn(view, deal.plays[-1].move)
        verdict = decision_info(turn, advice.judge(*turn))
    while not deal.is_over and deal.turn != seat:
        deal = deal.play(advice.hint(View.of(deal, deal.turn, start.before)).move)
    view = View.of(deal, seat, start.before)
    return wire.Practice(
        rules=RulesInfo.of(view.rules),
        players=[
            PlayerInfo(name=name, bot=bot, side=view.seating.side(number))
            for number, (name, bot) in enumerate(start.players)
        ],
        seat=seat,
        view=view_info(view),
        line=[str(play.move) for play in deal.plays[len(start.deal.plays) :]],
        standing=wire.StandingInfo.all_of(view, seat),
        hint=wire.HintInfo.of(advice.hint(view)) if view.moves else None,
        verdict=verdict,
        result=result_info(deal.result()) if deal.is_over else None,
        original=start.original.totals if start.original else None,
    )
