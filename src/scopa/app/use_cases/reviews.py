"""Reviews of finished deals, a slice at a time.

Each request works for about half a second and stores how far it got. So a client shows progress by
asking again and cancels by stopping, and any process can take the next slice.
"""

from dataclasses import asdict
from time import monotonic
from typing import Any

from dacite import from_dict

from scopa.app import kept_days, kept_mistakes
from scopa.app import review_cache as cache
from scopa.app.context import App
from scopa.app.presenters.coach import decision_info
from scopa.app.registry import use_case
from scopa.app.use_cases.matches import find_match
from scopa.app.use_cases.portrait import note_deal
from scopa.app.wire.coach import DealAddress, DealReviewInfo, DecisionInfo, ReviewStep
from scopa.coach import daily
from scopa.coach.review import assess, split, total_loss, turns_to_judge
from scopa.engine.match import Match
from scopa.tables import proxies
from scopa.tables.errors import ConflictError
from scopa.tables.keys import digest
from scopa.tables.table import TableMatch

SLICE_SECONDS = 0.5


@use_case
async def review(app: App, body: DealAddress, device: str) -> ReviewStep:
    game = await finished_match(app, body, device)
    match = game.match
    mine = app.device(device)
    key = cache.key_of(body.table, body.match, body.deal, body.seat)
    work = await cache.fetch(mine, cache.REVIEW, key) or {"losses": [], "decisions": []}
    if len(work["losses"]) != work.get("total"):
        await app.reviews.run(lambda: _go_on(work, game, body))
        await cache.update(mine, cache.REVIEW, key, lambda old: work)
    done, found = len(work["losses"]), None
    if done == work["total"]:
        found = _summed_up(work, match, body)
        if not kept_days.is_day(body.table):
            await note_deal(mine, body, found)
        if _own_seats(game, body.table, device) == [body.seat]:
            await kept_mistakes.add(mine, match, body.deal - 1, found.decisions)
    return ReviewStep(done=done, total=work["total"], deals=len(match.results), review=found)


async def finished_match(app: App, address: DealAddress, device: str | None) -> TableMatch:
    """Return the match, if that deal is over: only then are its hands no secret."""
    game, _ = await find_match(app, address.table, address.match, device)
    game.match.seating.check_seat(address.seat)
    if not 1 <= address.deal <= len(game.match.results):
        raise ConflictError("table.deal_not_over")
    return game


def _own_seats(game: TableMatch, table: str, device: str) -> list[int]:
    if kept_days.is_day(table):
        return [daily.PLAYER]
    keys = (seat.key for seat in game.seats)
    return [seat for seat, key in enumerate(keys) if key and key.device == digest(device)]


def _go_on(work: dict[str, Any], game: TableMatch, address: DealAddress) -> None:
    until = monotonic() + SLICE_SECONDS
    by_proxy = proxies.marks(game.proxy_plays, address.deal - 1)  # Those are nobody's choices.
    turns = turns_to_judge(game.match, address.deal - 1, address.seat)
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
        decisions=[from_dict(DecisionInfo, each) for each in work["decisions"]],
        lost=total_loss([loss for seat, loss in work["losses"] if seat == address.seat]),
        margin=shares.margin,
        skill=shares.skill,
        luck=shares.luck,
        won=match.winner == match.seating.side(address.seat) if is_last else None,
    )
