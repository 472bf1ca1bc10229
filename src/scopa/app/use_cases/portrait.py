"""How a device's player plays, from the reviews of their matches."""

from collections import defaultdict

from scopa.app import review_cache as cache
from scopa.app.context import App
from scopa.app.devices import Device
from scopa.app.registry import use_case
from scopa.app.wire.coach import (
    DealAddress,
    DealReviewInfo,
    FaultCount,
    PortraitInfo,
    PortraitMatch,
)
from scopa.coach.explanation import Fault

# The first release stored "planning" for every mistake that it could not explain.
_NO_HABIT = ("unexplained", "planning")


@use_case
async def portrait(app: App, device: str) -> PortraitInfo:
    mine = app.device(device)
    kept = {
        d.key: d.body
        for d in await mine.documents(cache.TRAITS)
        if d.version == cache.VERSIONS[cache.TRAITS]
    }
    matches, pending, choices, mistakes = [], [], 0, 0
    costs: dict[Fault, list[float]] = defaultdict(list)
    for table, number, summary, updated_at, _ in await mine.matches():
        if len(summary.seats) != 1 or summary.practice or summary.seats[0] in summary.absentees:
            continue
        (seat,) = summary.seats
        traits = kept.get(cache.key_of(table, number, seat), {})
        deals = range(1, summary.finished_deals + 1)
        pending += [
            DealAddress(table=table, match=number, seat=seat, deal=n)
            for n in deals
            if str(n) not in traits
        ]
        reviewed = [traits[str(n)] for n in deals if traits.get(str(n), {}).get("choices")]
        for deal in reviewed:
            choices += deal["choices"]
            for fault, loss in deal["mistakes"]:
                if fault not in _NO_HABIT:
                    costs[fault].append(loss)
                mistakes += 1
        if reviewed:
            lost = [deal["lost"] for deal in reviewed]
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


async def note_deal(device: Device, address: DealAddress, review: DealReviewInfo) -> None:
    key = cache.key_of(address.table, address.match, address.seat)
    if str(address.deal) not in (await cache.fetch(device, cache.TRAITS, key) or {}):
        deal = {
            "lost": review.lost,
            "choices": sum(not each.forced for each in review.decisions),
            "mistakes": [[each.fault, each.loss] for each in review.decisions if each.fault],
        }
        await cache.update(
            device, cache.TRAITS, key, lambda old: (old or {}) | {str(address.deal): deal}
        )
