"""What routes work with, and the parameters through which they ask for it."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Annotated, TypeAlias

from fastapi import Depends, Header
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection, Request
from starlette.types import Scope

from scopa.bots import levels, live
from scopa.storage.codes import Codes
from scopa.storage.database import Database
from scopa.storage.devices import Device
from scopa.storage.logs import Logs
from scopa.tables.errors import UnknownTokenError
from scopa.tables.hall import Hall
from scopa.tables.thinking import Thinker
from scopa.web.config import Config
from scopa.web.desk import Desk
from scopa.web.metrics import Metrics
from scopa.web.rates import Rate

_DEVICE_TOKEN = r"^[A-Za-z0-9_-]{16,128}$"


class Services:
    def __init__(self, database: Database, config: Config, metrics: Metrics, hall: Hall) -> None:
        self.database, self.config, self.metrics, self.hall = database, config, metrics, hall
        self.codes = Codes(database)
        self.sockets: Counter[str] = Counter()
        """How many each address has open."""
        most = config.limits
        self.new_tables = Rate("limit.new_tables", most.table_burst, most.tables_per_minute / 60)
        self.wrong_codes = Rate(
            "limit.wrong_codes", most.wrong_code_burst, most.wrong_codes_per_minute / 60
        )
        self.reactions = Rate(
            "limit.reactions", most.reaction_burst, most.reactions_per_minute / 60
        )
        self.chores = Desk("chores", most_waiting=50, refusal="limit.requests")


@asynccontextmanager
async def running(database: Database, config: Config, metrics: Metrics) -> AsyncIterator[Services]:
    """Hand the tables their store and their bots."""
    logs = Logs(database)
    thinker = Thinker(live.live_bot, live.warm_up, levels.DEFAULT_LEVEL, levels.LONGEST_THOUGHT)
    with closing(thinker):
        try:
            async with Hall(logs, thinker, config.limits.live_tables) as hall:
                metrics.follow(hall.rooms)
                services = Services(database, config, metrics, hall)
                with closing(services.chores):
                    yield services
        finally:
            await logs.close()


def bearer_token(scope: Scope) -> str | None:
    header: str = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1").strip()
    scheme, _, token = header.partition(" ")
    if header and not (scheme.lower() == "bearer" and token):
        raise UnknownTokenError("table.token_needed")
    return token.strip() or None


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return bearer_token(request.scope)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services


Served: TypeAlias = Annotated[Services, Depends(_services)]
Token: TypeAlias = Annotated[str | None, Depends(_Bearer(scheme_name="Token"))]
"""A seat's or the host's, from `Authorization: Bearer`."""
DeviceToken: TypeAlias = Annotated[str | None, Header(alias="X-Device", pattern=_DEVICE_TOKEN)]


async def _device(
    services: Served, token: Annotated[str, Header(alias="X-Device", pattern=_DEVICE_TOKEN)]
) -> Device:
    return Device(services.database, token)


ThisDevice: TypeAlias = Annotated[Device, Depends(_device)]
"""The caller's matches and documents. The header `X-Device` is then required."""
