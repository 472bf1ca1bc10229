"""Short codes: six digits that lead to a table for a while."""

import re
import secrets
import time

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from scopa.storage.database import Database
from scopa.storage.schema import codes
from scopa.tables.errors import LimitError, NotFoundError

DIGITS = 6
LIFE_SECONDS = 30 * 60
_TRIES = 20


class Codes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, table_id: str) -> str:
        """Return a table's code, good for `LIFE_SECONDS` from now."""

        def renew_or_draw(connection: sa.Connection) -> str:
            now = time.time()
            connection.execute(codes.delete().where(codes.c.expires_at <= now))
            life = {"expires_at": now + LIFE_SECONDS}
            mine = codes.update().where(codes.c.table_id == table_id).returning(codes.c.code)
            if renewed := connection.scalars(mine.values(life)).all():
                return str(min(renewed))
            code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
            connection.execute(codes.insert().values(code=code, table_id=table_id, **life))
            return code

        for _ in range(_TRIES):
            try:
                return await self._database.write(renew_or_draw)
            except IntegrityError:
                continue
        raise LimitError("limit.codes")

    async def find(self, typed: str) -> str:
        """Return the id of the table that a code leads to. Spaces and dashes do not matter."""
        code = "".join(str(int(digit)) for digit in re.findall(r"\d", typed))
        query = sa.select(codes.c.table_id).where(
            codes.c.code == code, codes.c.expires_at > time.time()
        )
        table_id = await self._database.read(lambda connection: connection.scalar(query))
        if table_id is None:
            raise NotFoundError("table.unknown_code")
        return str(table_id)
