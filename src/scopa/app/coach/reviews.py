"""Reviews of finished deals, a slice at a time.

Each request works for about half a second and stores how far it got. So a client shows progress by
asking again and cancels by stopping, and any process can take the next slice.
"""

from dataclasses import asdict
from time import monotonic
from typing import Any

from scopa.app.coach.kinds import REVIEWS, key_of
from scopa.app.coach.portrait import note_deal
from scopa.app.coach.presenters import decision_info
from scopa.app.coach.wire import DealAddress, DealReviewInfo, DecisionInfo, ReviewStep
from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.players.player import Player
from scopa.app.practice import mistakes
from scopa.app.results.history import Found, find_match
from scopa.coach.review import assess, split, total_loss, turns_to_judge
from scopa.engine.match import Match
from scopa.records import Record
from scopa.records.shapes import structure
from scopa.tables import proxies
from scopa.tables.errors import ConflictError

SLICE_SECONDS = 0.5


@operation("POST /api/coach/review")
async def review(app: App, me: Player, body: DealAddress) -> ReviewStep:
    """Go on with the review of one seat's finished deal. Ask again until `review` is set."""
    record, _, table, own = await finished_match(app, body, me)
    match, reviews = record.match, me.shelf(REVIEWS)
    kept = await reviews.get(key := key_of(table, body.match, body.deal, body.seat))
    work: dict[str, Any] = kept.value if kept else {"losses": [], "decisions": []}
    if len(work["losses"]) != work.get("total"):
        await app.reviews.run(lambda: _go_on(work, record, body))
        await reviews.update(key, lambda old: work)
    done, found = len(work["losses"]), None
    if done == work["total"]:
        found = _summed_up(work, match, body)
        plays, marks = (
            match.deals[body.deal - 1].plays,
            proxies.marks(record.proxy_plays, body.deal - 1),
        )
        had_stand_in = any(plays[number].seat == body.seat for number in marks)
        await note_deal(me, key_of(table, body.match, body.seat), found, had_stand_in)
        if own == body.seat:
            await mistakes.add(me, match, body.deal - 1, found.decisions)
    return ReviewStep(done=done, total=work["total"], deals=len(match.results), review=found)


async def finished_match(app: App, address: DealAddress, me: Player | None) -> Found:
    """Return the match, if that deal is over: only then are its hands no secret."""
    found = await find_match(app, address.table, address.match, me)
    found.record.match.seating.check_seat(address.seat)
    if not 1 <= address.deal <= len(found.record.match.results):
        raise ConflictError("table.deal_not_over")
    return found


def _go_on(work: dict[str, Any], record: Record, address: DealAddress) -> None:
    until = monotonic() + SLICE_SECONDS
    by_proxy = proxies.marks(record.proxy_plays, address.deal - 1)  # Those are nobody's choices.
    turns = turns_to_judge(record.match, address.deal - 1, address.seat)
    turns = [turn for turn in turns if len(turn.view.plays) not in by_proxy]
    work["total"] = len(turns)
    for turn in turns[len(work["losses"]) :]:
        loss, judgement = assess(turn, address.seat)
        work["losses"].append([turn.view.turn, loss])
        if judgement:
            work["decisions"].append(asdict(decision_info(turn, judgement)))
        if monotonic() >= until:
            return


def _summed_up(work: dict[str, Any], match: Match, address: DealAddress) -> DealReviewInfo:
    shares = split(match, address.deal - 1, address.seat, work["losses"])
    is_last = match.winner is not None and address.deal == len(match.results)
    return DealReviewInfo(
        number=address.deal,
        decisions=structure(work["decisions"], list[DecisionInfo]),
        lost=total_loss([loss for seat, loss in work["losses"] if seat == address.seat]),
        margin=shares.margin,
        skill=shares.skill,
        luck=shares.luck,
        won=match.winner == match.seating.side(address.seat) if is_last else None,
    )
