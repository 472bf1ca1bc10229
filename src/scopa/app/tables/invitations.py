"""Bringing another device to a table: by a link, or by a short code that expires."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass

from scopa.app.core.context import App
from scopa.app.core.kinds import SERVER, Kind, Shelf
from scopa.app.core.operations import Bearer, Call, Limit, operation
from scopa.app.core.store import StaleRevisionError
from scopa.app.players.player import ONLY
from scopa.app.tables.wire import FoundTable, Invitation
from scopa.tables.clock import clock
from scopa.tables.errors import LimitError, NotFoundError

DIGITS = 6
LIFE_SECONDS = 30 * 60
_TRIES = 20
_WRONG_CODES = Limit("limit.wrong_codes", "wrong_code_burst", "wrong_codes_per_minute", "refused")


@dataclass
class Code:
    table: str
    until: float


CODES = Kind("code", Code, most=20_000, derived=True)
_LATEST_CODE = Kind("latest-code", str)


@operation("POST /api/tables/{id}/invitation", server_only=True)
async def invite(app: App, by: Bearer, call: Call) -> Invitation:
    """For the host or a player."""
    table = await app.tables.table(*by)
    if not table.is_host(by.token):
        table.owner(by.token)
    link, code = await call.link_to(f"/t/{by.id}"), await _code_for(app, by.id)
    return Invitation(**vars(link), code=code, code_seconds=LIFE_SECONDS)


@operation("GET /api/codes/{code}", server_only=True, limit=_WRONG_CODES)
async def find_table(app: App, code: str) -> FoundTable:
    """Spaces and dashes in the code do not matter."""
    digits = "".join(str(int(digit)) for digit in re.findall(r"\d", code))
    found = await Shelf(app.store, CODES, SERVER).get(digits) if len(digits) == DIGITS else None
    if found is None or found.value.until <= clock.now():
        raise NotFoundError("table.unknown_code")
    return FoundTable(id=found.value.table)


async def _code_for(app: App, table_id: str) -> str:
    """Prolong the table's code if it still works, or else draw one that is free."""
    codes, latest = Shelf(app.store, CODES, SERVER), Shelf(app.store, _LATEST_CODE, table_id)
    drawn = [f"{secrets.randbelow(10**DIGITS):0{DIGITS}}" for _ in range(_TRIES)]
    own = await latest.get(ONLY)
    for code in [own.value, *drawn] if own else drawn:
        old = await codes.get(code)
        is_live = old is not None and old.value.until > clock.now()
        if (old and old.value.table == table_id) if is_live else code in drawn:
            with suppress(StaleRevisionError):
                await codes.put(code, Code(table_id, clock.now() + LIFE_SECONDS), old)
                return (await latest.update(ONLY, lambda _, code=code: code)).value  # type: ignore[misc]
    raise LimitError("limit.codes")
