"""Short codes that lead to a table for a while."""

import time

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from scopa.storage.database import Database
from scopa.storage.schema import codes


class Codes:
    """The `CodeStore` that `scopa.app` is handed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def renew(self, table_id: str, until: float) -> str | None:
        mine = codes.update().where(codes.c.table_id == table_id, codes.c.expires_at > time.time())
        change = mine.values(expires_at=until).returning(codes.c.code)
        renewed = await self._database.write(lambda connection: connection.scalars(change).all())
        return min(map(str, renewed), default=None)

    async def add(self, code: str, table_id: str, until: float) -> bool:
        def insert(connection: sa.Connection) -> None:
            connection.execute(codes.delete().where(codes.c.expires_at <= time.time()))
            connection.execute(
                codes.insert().values(code=code, table_id=table_id, expires_at=until)
            )

        try:
            await self._database.write(insert)
        except IntegrityError:
            return False
        return True

    async def find(self, code: str) -> str | None:
        query = sa.select(codes.c.table_id).where(
            codes.c.code == code, codes.c.expires_at > time.time()
        )
        found: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return found
