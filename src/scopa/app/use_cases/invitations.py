"""Bringing another device to a table. These need a server, so they are not in the registry."""

import re
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import TypeAlias

from scopa.app.context import App
from scopa.app.wire.tables import FoundTable, Invitation, Link
from scopa.tables.errors import LimitError, NotFoundError

LinkTo: TypeAlias = Callable[[str], Awaitable[Link]]
"""Gives the link that leads another device to a screen of the page."""

DIGITS = 6
LIFE_SECONDS = 30 * 60
_TRIES = 20


async def invite(app: App, id: str, token: str | None, link_to: LinkTo) -> Invitation:
    table = await app.tables.table(id, token)
    if not table.is_host(token):
        table.owner(token)
    link, code = await link_to(f"/t/{id}"), await _code_for(app, id)
    return Invitation(**asdict(link), code=code, code_seconds=LIFE_SECONDS)


async def find_table(app: App, code: str) -> FoundTable:
    """Spaces and dashes in the code do not matter."""
    digits = "".join(str(int(digit)) for digit in re.findall(r"\d", code))
    if (table_id := await app.codes.find(digits)) is None:
        raise NotFoundError("table.unknown_code")
    return FoundTable(id=table_id)


async def transfer(app: App, id: str, token: str | None, link_to: LinkTo) -> Link:
    (await app.tables.table(id, token)).owner(token)
    return await link_to(f"/t/{id}/claim/{token}")


async def _code_for(app: App, table_id: str) -> str:
    until = time.time() + LIFE_SECONDS
    if renewed := await app.codes.renew(table_id, until):
        return renewed
    for _ in range(_TRIES):
        code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        if await app.codes.add(code, table_id, until):
            return code
    raise LimitError("limit.codes")
