"""What one device keeps: its matches and its named rules."""

from contextlib import suppress

from scopa.app.context import App
from scopa.app.presenters.history import table_summary
from scopa.app.presenters.rules import rules_info
from scopa.app.reading import read_named_rules
from scopa.app.registry import use_case
from scopa.app.wire.rules import KeptRules, NamedRules
from scopa.app.wire.state import TableSummary
from scopa.engine.errors import ScopaError
from scopa.engine.rules import Rules
from scopa.tables.errors import NotFoundError, StoreError
from scopa.tables.keys import digest
from scopa.tables.listings import Status
from scopa.tables.rooms import read_table

RULES, RULES_VERSION = "rules", 1


@use_case
async def list_matches(app: App, device: str) -> list[TableSummary]:
    lines: list[TableSummary] = []
    seen: set[str] = set()
    for listed in await app.device(device).matches():
        status = listed.status
        # An earlier release stored no status, so it is worked out where it can matter.
        if status is None and listed.table_id not in seen and not listed.summary.is_closed:
            with suppress(NotFoundError, StoreError):  # One damaged log must not empty the list.
                status = Status.of(await read_table(app.tables.rooms.store, listed.table_id))
        seen.add(listed.table_id)
        lines.append(table_summary(listed, status))
    return lines


@use_case
async def hide_table(app: App, id: str, device: str) -> None:
    await app.device(device).hide(id)


@use_case
async def list_rules(app: App, device: str) -> list[KeptRules]:
    return [
        KeptRules(id=key, rules=rules_info(Rules().replace(**body["options"]), body["name"]))
        for key, version, body, *_ in await app.device(device).documents(RULES)
        if version <= RULES_VERSION
    ]


@use_case
async def keep_rules(app: App, body: NamedRules, device: str) -> KeptRules:
    rules, name = read_named_rules(body)
    if not name:
        raise ScopaError("table.name_empty")
    key, kept = digest(name.casefold())[:16], {"name": name, "options": rules.options()}
    await app.device(device).update(RULES, key, RULES_VERSION, lambda old: kept)
    return KeptRules(id=key, rules=rules_info(rules, name))


@use_case
async def discard_rules(app: App, id: str, device: str) -> None:
    await app.device(device).discard(RULES, id)
