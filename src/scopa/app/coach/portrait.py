"""How a player plays, from the reviews of their matches."""

from collections import defaultdict
from typing import cast

from scopa.app.coach.kinds import TRAITS, DealTraits, key_of
from scopa.app.coach.wire import (
    DealAddress,
    DealReviewInfo,
    FaultCount,
    PortraitInfo,
    PortraitMatch,
)
from scopa.app.core.operations import operation
from scopa.app.players.player import Player
from scopa.app.results.history import matches_of
from scopa.coach.explanation import Fault

# The first release stored "planning" for every mistake that it could not explain.
_NO_HABIT = ("unexplained", "planning")


@operation("GET /api/coach/portrait")
async def portrait(me: Player) -> PortraitInfo:
    """Sum up the reviewed deals. Matches in which people shared the device are left out."""
    kept = {each.key: each.value for each in await me.shelf(TRAITS).all()}
    matches, pending, choices, mistakes = [], [], 0, 0
    costs: dict[Fault, list[float]] = defaultdict(list)
    for match in await matches_of(me):
        table, number, updated_at = match.address, match.number, match.at
        if len(match.seats) != 1 or match.practice or match.seats[0] in match.absentees:
            continue
        (seat,) = match.seats
        traits = kept.get(key_of(match.table, number, seat), {})
        deals = range(1, match.finished_deals + 1)
        pending += [
            DealAddress(table=table, match=number, seat=seat, deal=n)
            for n in deals
            if str(n) not in traits
        ]
        reviewed = [traits[str(n)] for n in deals if str(n) in traits and traits[str(n)].choices]
        for deal in reviewed:
            choices += deal.choices
            for fault, loss in deal.mistakes:
                if fault not in _NO_HABIT:
                    costs[cast(Fault, fault)].append(loss)
                mistakes += 1
        if reviewed:
            lost = [deal.lost for deal in reviewed]
            matches.append(
                PortraitMatch(
                    table=table, match=number, seat=seat, updated_at=updated_at, lost=lost
                )
            )
    faults = [
        FaultCount(fault=kind, count=len(each), points=sum(each)) for kind, each in costs.items()
    ]
    faults.sort(key=lambda each: (each.count, each.points), reverse=True)
    return PortraitInfo(
        matches=matches[::-1], choices=choices, mistakes=mistakes, faults=faults, pending=pending
    )


async def note_deal(me: Player, key: str, review: DealReviewInfo) -> None:
    choices = sum(not each.forced for each in review.decisions)
    mistakes = [(str(each.fault), each.loss) for each in review.decisions if each.fault]
    deal = {str(review.number): DealTraits(review.lost, choices, mistakes)}
    await me.shelf(TRAITS).update(
        key, lambda old: old if old and deal.keys() <= old.keys() else (old or {}) | deal
    )
