"""The browsers that have asked to be called, and the key with which this server signs."""

import asyncio
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Annotated

from starlette.requests import Request as HttpRequest

from scopa.app.core.context import App
from scopa.app.core.kinds import SERVER, Kind, Shelf
from scopa.app.core.operations import operation
from scopa.app.core.wire import Bounds, Reply, Request
from scopa.app.players.player import Player
from scopa.engine.errors import ScopaError
from scopa.tables.keys import digest
from scopa.web.config import Config
from scopa.web.push.services import is_allowed

_BASE64 = r"^[A-Za-z0-9_-]+=*$"


@dataclass(kw_only=True)
class PushKey(Reply):
    key: str | None
    """The `applicationServerKey` to subscribe with; null if this server sends no notices."""


@dataclass(kw_only=True)
class PushEndpoint(Request):
    endpoint: Annotated[str, Bounds(max_length=2048)]


@dataclass(kw_only=True)
class PushSubscription(PushEndpoint):
    p256dh: Annotated[str, Bounds(pattern=_BASE64, min_length=87, max_length=88)]
    auth: Annotated[str, Bounds(pattern=_BASE64, min_length=22, max_length=24)]
    language: Annotated[str, Bounds(max_length=20)] = "en"


@dataclass(kw_only=True)
class Subscribed(PushSubscription):
    device: str = ""
    """Empty for a player's first device."""
    site: str = "https://localhost"
    """Where that browser found this server. Push services want an address to complain to."""


SUBSCRIPTIONS = Kind("push", Subscribed, most=10, derived=True)
_KEYS = Kind("push", str)


def is_installed() -> bool:
    return find_spec("pywebpush") is not None


async def sending() -> ModuleType:
    """Import what sends, which takes too long for the event loop."""
    return await asyncio.to_thread(import_module, "scopa.web.push.sending")


async def private_key(app: App) -> str:
    """Return the key that all servers on this database share, made when first needed."""
    keys, new_key = Shelf(app.store, _KEYS, SERVER), (await sending()).new_private_key
    return (await keys.update("key", lambda old: old or new_key())).value


def key_of(text: str) -> str:
    return digest(text)[:32]


@operation("GET /api/push/key", server_only=True)
async def push_key(app: App) -> PushKey:
    if not is_installed():
        return PushKey(key=None)
    return PushKey(key=(await sending()).public_key(await private_key(app)))


@operation("PUT /api/push/subscription", server_only=True)
async def subscribe(
    me: Player, config: Config, request: HttpRequest, body: PushSubscription
) -> None:
    """Have this browser called, once a turn, to the tables that wait for this player."""
    if not is_installed():
        raise ScopaError("extra.missing", extra="push")
    if not is_allowed(body.endpoint, config.push_services):
        raise ScopaError("push.unknown_service")
    if not (await sending()).is_public_key(body.p256dh):
        raise ScopaError("request.field", field="p256dh", cause="it is not a P-256 public key")
    new = Subscribed(**vars(body), device=me.device.id, site=f"https://{request.url.netloc}")
    await me.shelf(SUBSCRIPTIONS).update(key_of(body.endpoint), lambda _: new)


@operation("POST /api/push/unsubscribe", server_only=True)
async def unsubscribe(me: Player, body: PushEndpoint) -> None:
    await me.shelf(SUBSCRIPTIONS).remove(key_of(body.endpoint))
