"""The score keeper for real cards, and "May I take that?"."""

from fastapi import APIRouter

from scopa.app.use_cases import keeper
from scopa.app.wire.keeper import (
    DealChange,
    DealEntry,
    KeptScore,
    NewScore,
    RulingInfo,
    RulingRequest,
    Working,
)
from scopa.web.parameters import Application, RequiredDevice

router = APIRouter(tags=["keeper"])


@router.get("/api/scores")
async def list_scores(app: Application, device: RequiredDevice) -> list[KeptScore]:
    """This device's kept scores, the latest first."""
    return await keeper.list_scores(app, device)


@router.post("/api/scores")
async def start_score(app: Application, body: NewScore, device: RequiredDevice) -> KeptScore:
    return await keeper.start_score(app, body, device)


@router.get("/api/scores/{id}")
async def show_score(app: Application, id: str, device: RequiredDevice) -> KeptScore:
    return await keeper.show_score(app, id, device)


@router.delete("/api/scores/{id}", status_code=204)
async def discard_score(app: Application, id: str, device: RequiredDevice) -> None:
    await keeper.discard_score(app, id, device)


@router.post("/api/scores/{id}/work")
async def work(app: Application, id: str, body: DealEntry, device: RequiredDevice) -> Working:
    """Check what is known of a deal, and give the next question or the points. Stores nothing."""
    return await keeper.work(app, id, body, device)


@router.put("/api/scores/{id}/deals/{number}")
async def enter_deal(
    app: Application, id: str, number: int, body: DealChange, device: RequiredDevice
) -> KeptScore:
    """Add the next deal, or correct an earlier one. Sent twice, it counts once."""
    return await keeper.enter_deal(app, id, number, body, device)


@router.delete("/api/scores/{id}/deals/{number}")
async def strike_deal(
    app: Application, id: str, number: int, revision: int, device: RequiredDevice
) -> KeptScore:
    return await keeper.strike_deal(app, id, number, revision, device)


@router.post("/api/rulings")
async def may_i_take(app: Application, body: RulingRequest) -> list[RulingInfo]:
    """What each card of a hand may do on a table, and the rules that decide."""
    return await keeper.may_i_take(app, body)
