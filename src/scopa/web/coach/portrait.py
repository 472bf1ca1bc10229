"""How a device's player plays, from the reviews of their matches."""

from collections import defaultdict

from fastapi import APIRouter

from scopa.coach.reasons import Fault
from scopa.storage.devices import Device
from scopa.web.coach import cache
from scopa.web.coach.wire import (
    DealAddress,
    DealReviewInfo,
    FaultCount,
    PortraitInfo,
    PortraitMatch,
)
from scopa.web.services import ThisDevice

router = APIRouter(tags=["coach"])


@router.get("/api/coach/portrait")
async def portrait(device: ThisDevice) -> PortraitInfo:
    """Sum up the reviewed deals. Matches in which people shared the device are left out."""
    kept = {
        d.key: d.body for d in await device.documents(cache.TRAITS) if d.version == cache.VERSION
    }
    matches, pending, choices = [], [], 0
    costs: dict[Fault, list[float]] = defaultdict(list)
    for table, number, summary, updated_at in await device.matches():
        if len(summary.seats) != 1:
            continue
        address = {"table": table, "match": number, "seat": summary.seats[0]}
        traits = kept.get(cache.key_of(table, number, summary.seats[0]), {})
        deals = range(1, summary.finished_deals + 1)
        pending += [DealAddress(**address, deal=n) for n in deals if str(n) not in traits]
        reviewed = [traits[str(n)] for n in deals if str(n) in traits]
        for deal in reviewed:
            choices += deal["choices"]
            for fault, loss in deal["mistakes"]:
                costs[fault].append(loss)
        if reviewed:
            lost = [deal["lost"] for deal in reviewed]
            matches.append(PortraitMatch(**address, updated_at=updated_at, lost=lost))
    faults = [
        FaultCount(fault=kind, count=len(each), points=sum(each)) for kind, each in costs.items()
    ]
    faults.sort(key=lambda each: (each.count, each.points), reverse=True)
    return PortraitInfo(matches=matches[::-1], choices=choices, faults=faults, pending=pending)


async def note_deal(device: Device, address: DealAddress, review: DealReviewInfo) -> None:
    key = cache.key_of(address.table, address.match, address.seat)
    traits = await cache.fetch(device, cache.TRAITS, key) or {}
    if str(address.deal) not in traits:
        traits[str(address.deal)] = {
            "lost": review.lost,
            "choices": sum(not each.forced for each in review.decisions),
            "mistakes": [[each.fault, each.loss] for each in review.decisions if each.fault],
        }
        await cache.store(device, cache.TRAITS, key, traits)
