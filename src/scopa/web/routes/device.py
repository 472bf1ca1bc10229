"""What one device keeps: its matches and its named rules."""

from fastapi import APIRouter

from scopa.app.use_cases import device as kept
from scopa.app.wire.rules import KeptRules, NamedRules
from scopa.app.wire.state import TableSummary
from scopa.web.parameters import Application, RequiredDevice

router = APIRouter(tags=["device"])


@router.get("/api/device/tables")
async def list_matches(app: Application, device: RequiredDevice) -> list[TableSummary]:
    """This device's matches, the latest first."""
    return await kept.list_matches(app, device)


@router.delete("/api/device/tables/{id}", status_code=204)
async def hide_table(app: Application, id: str, device: RequiredDevice) -> None:
    """Take a table off this device's list. The other players keep it."""
    await kept.hide_table(app, id, device)


@router.get("/api/device/rules")
async def list_rules(app: Application, device: RequiredDevice) -> list[KeptRules]:
    return await kept.list_rules(app, device)


@router.post("/api/device/rules")
async def keep_rules(app: Application, body: NamedRules, device: RequiredDevice) -> KeptRules:
    """Keep rules under a name, in place of any with that name."""
    return await kept.keep_rules(app, body, device)


@router.delete("/api/device/rules/{id}", status_code=204)
async def discard_rules(app: Application, id: str, device: RequiredDevice) -> None:
    await kept.discard_rules(app, id, device)
