"""Reviews of finished deals, a slice at a time.

Each request works for about half a second and stores how far it got. So a client shows progress by
asking again and cancels by stopping, and any process can take the next slice.
"""

from time import monotonic
from typing import Any

from fastapi import APIRouter

from scopa.coach.advice import judge
from scopa.coach.review import split, total_loss, turns_to_judge
from scopa.engine.match import Match
from scopa.tables.errors import ConflictError
from scopa.tables.table import Game
from scopa.web.coach import cache
from scopa.web.coach.portrait import note_deal
from scopa.web.coach.showing import decision_info
from scopa.web.coach.thinking import slow
from scopa.web.coach.wire import DealAddress, DealReviewInfo, ReviewStep
from scopa.web.services import Served, Services, ThisDevice

SLICE_SECONDS = 0.5
router = APIRouter(tags=["coach"])


@router.post("/api/coach/review")
async def review(asked: DealAddress, services: Served, device: ThisDevice) -> ReviewStep:
    """Go on with the review of one seat's finished deal."""
    match = (await finished_game(services, asked)).match
    key = cache.key_of(asked.table, asked.match, asked.deal, asked.seat)
    work = await cache.fetch(device, cache.REVIEW, key) or {"losses": [], "decisions": []}
    if len(work["losses"]) != work.get("total"):
        await slow.do(lambda: _go_on(work, match, asked))
        await cache.store(device, cache.REVIEW, key, work)
    done, found = len(work["losses"]), None
    if done == work["total"]:
        found = _summed_up(work, match, asked)
        await note_deal(device, asked, found)
    return ReviewStep(done=done, total=work["total"], deals=len(match.results), review=found)


async def finished_game(services: Services, asked: DealAddress) -> Game:
    """Return the match, if that deal is over: only then are its hands no secret."""
    game = (await services.hall.look(asked.table))[0].table.game(asked.match)
    game.match.seating.check_seat(asked.seat)
    if not 1 <= asked.deal <= len(game.match.results):
        raise ConflictError("table.deal_not_over")
    return game


def _go_on(work: dict[str, Any], match: Match, asked: DealAddress) -> None:
    until = monotonic() + SLICE_SECONDS
    turns = turns_to_judge(match, asked.deal - 1, asked.seat)
    work["total"] = len(turns)
    for turn in turns[len(work["losses"]) :]:
        judgement = judge(*turn)
        work["losses"].append([turn.view.turn, judgement.loss])
        if turn.view.turn == asked.seat:
            work["decisions"].append(decision_info(turn, judgement).model_dump())
        if monotonic() >= until:
            return


def _summed_up(work: dict[str, Any], match: Match, asked: DealAddress) -> DealReviewInfo:
    shares = split(match, asked.deal - 1, asked.seat, work["losses"])
    is_last = match.winner is not None and asked.deal == len(match.results)
    return DealReviewInfo(
        number=asked.deal,
        decisions=work["decisions"],
        lost=total_loss([loss for seat, loss in work["losses"] if seat == asked.seat]),
        margin=shares.margin,
        skill=shares.skill,
        luck=shares.luck,
        won=match.winner == match.seating.side(asked.seat) if is_last else None,
    )
