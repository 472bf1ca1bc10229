"""How a player plays, and their rating, from the reviews of their deals."""

from collections import defaultdict
from typing import NamedTuple

from scopa.app.coach.kinds import HINTED, TRAITS, DealTraits, key_of
from scopa.app.coach.wire import (
    DealAddress,
    DealReviewInfo,
    FaultCount,
    PortraitInfo,
    PortraitMatch,
    RatingInfo,
)
from scopa.app.core.operations import operation
from scopa.app.daily import days
from scopa.app.players.player import Player
from scopa.app.results.history import matches_of
from scopa.coach import daily
from scopa.coach.ideas import IDEAS
from scopa.coach.rating import RatedDeal, nearest_level, rate, trend
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.tables.saved import shared_rules

DEALS_RATED = 40


class _Played(NamedTuple):
    """A match or a day's deal, which the player played alone on their device."""

    at: float
    address: str
    table: str
    origin: str
    number: int
    seat: int
    deals: int
    rules: Rules
    seating: Seating


@operation("GET /api/coach/portrait")
async def portrait(me: Player) -> PortraitInfo:
    """Sum up the reviewed deals. Matches in which people shared the device are left out."""
    kept = {each.key: each.value for each in await me.shelf(TRAITS).all()}
    hinted = {each.key: each.value for each in await me.shelf(HINTED).all()}
    matches, pending, reviewed, rated = [], [], [], []
    for at, address, table, origin, number, seat, deals, rules, seating in await _played(me):
        traits, lost = kept.get(key_of(table, number, seat), {}), []
        for n in range(1, deals + 1):
            if (deal := traits.get(str(n))) is None or deal.losses is None:
                pending.append(DealAddress(table=address, match=number, seat=seat, deal=n))
            if deal and deal.choices:
                reviewed.append(deal)
                lost.append(deal.lost)
            if deal and deal.losses and n not in hinted.get(key_of(origin, number, seat), ()):
                rated.append(RatedDeal(rules, seating, deal.losses))
        if lost:
            matches.append(
                PortraitMatch(table=address, match=number, seat=seat, updated_at=at, lost=lost)
            )
    return PortraitInfo(
        rating=_rating_info(rated[-DEALS_RATED:]) if rated else None,
        matches=matches,
        choices=sum(deal.choices for deal in reviewed),
        mistakes=sum(len(deal.mistakes) for deal in reviewed),
        faults=_fault_counts(reviewed),
        pending=pending[::-1],
    )


async def note_deal(me: Player, key: str, review: DealReviewInfo, had_stand_in: bool) -> None:
    losses = [each.loss for each in review.decisions if not each.forced]
    mistakes = [(str(each.fault), each.loss) for each in review.decisions if each.fault]
    traits = DealTraits(review.lost, len(losses), mistakes, [] if had_stand_in else losses)
    await me.shelf(TRAITS).update(key, lambda old: (old or {}) | {str(review.number): traits})


async def _played(me: Player) -> list[_Played]:
    found = [
        _Played(
            *(match.at, match.address, match.table, match.origin, match.number, match.seats[0]),
            match.finished_deals,
            shared_rules(tuple(match.rules.items())),
            Seating(len(match.bots), match.teams),
        )
        for match in await matches_of(me)
        if len(match.seats) == 1 and not match.practice and match.seats[0] not in match.absentees
    ]
    for day in (await days.results(me)).values():
        id, rules = days.ID_PREFIX + day.key, day.value.rules
        seating = daily.seating_of(rules)
        found.append(_Played(day.updated_at, id, id, id, 1, daily.PLAYER, 1, rules, seating))
    return sorted(found, key=lambda each: (each.at, each.number))


def _rating_info(deals: list[RatedDeal]) -> RatingInfo:
    value, interval, count, borrowed = rate(deals)
    return RatingInfo(
        value=value,
        interval=list(interval),
        deals=count,
        trend=trend(deals),
        level=nearest_level(value),
        borrowed=list(borrowed),
    )


def _fault_counts(deals: list[DealTraits]) -> list[FaultCount]:
    costs: dict[str, list[float]] = defaultdict(list)
    for fault, loss in (each for deal in deals for each in deal.mistakes):
        costs[fault].append(loss)
    counts = [
        FaultCount(fault=idea, count=len(costs[idea]), points=sum(costs[idea]))
        for idea in IDEAS
        if idea in costs
    ]
    return sorted(counts, key=lambda each: (each.count, each.points), reverse=True)
