"""What one device keeps: its matches and its named rules."""

from fastapi import APIRouter

from scopa.engine.errors import ScopaError
from scopa.engine.rules import Rules
from scopa.storage.devices import Listed
from scopa.tables.keys import digest
from scopa.web.players import shown_names
from scopa.web.services import ThisDevice
from scopa.web.wire.rules import KeptRules, NamedRules, RulesInfo
from scopa.web.wire.state import TableSummary

RULES, RULES_VERSION = "rules", 1
router = APIRouter(tags=["device"])


@router.get("/api/device/tables")
async def list_matches(device: ThisDevice) -> list[TableSummary]:
    """This device's matches, the latest first."""
    return [_summary(listed) for listed in await device.matches()]


@router.delete("/api/device/tables/{id}", status_code=204)
async def hide_table(id: str, device: ThisDevice) -> None:
    """Take a table off this device's list. The other players keep it."""
    await device.hide(id)


@router.get("/api/device/rules")
async def list_rules(device: ThisDevice) -> list[KeptRules]:
    return [
        KeptRules(id=key, rules=RulesInfo.of(Rules().replace(**body["options"]), body["name"]))
        for key, version, body, _ in await device.documents(RULES)
        if version <= RULES_VERSION
    ]


@router.post("/api/device/rules")
async def keep_rules(asked: NamedRules, device: ThisDevice) -> KeptRules:
    """Keep rules under a name, in place of any with that name."""
    rules, name = asked.read()
    if not name:
        raise ScopaError("table.name_empty")
    key = digest(name.casefold())[:16]
    await device.keep(RULES, key, RULES_VERSION, {"name": name, "options": rules.options()})
    return KeptRules(id=key, rules=RulesInfo.of(rules, name))


@router.delete("/api/device/rules/{id}", status_code=204)
async def discard_rules(id: str, device: ThisDevice) -> None:
    await device.discard(RULES, id)


def _summary(listed: Listed) -> TableSummary:
    summary = listed.summary
    return TableSummary(
        id=listed.table_id,
        match_number=listed.match_number,
        phase=summary.phase,
        rules=RulesInfo.of(Rules().replace(**summary.rules), summary.rules_name),
        teams=summary.teams,
        names=shown_names(summary.names, summary.bots),
        bots=summary.bots,
        seats=summary.seats,
        score=summary.score,
        winner=summary.winner,
        finished_deals=summary.finished_deals,
        updated_at=listed.updated_at,
    )
