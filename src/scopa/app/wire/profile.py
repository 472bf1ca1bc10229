"""A player's data as a whole, and the notices that call them back."""

from dataclasses import dataclass, field
from typing import Annotated

from scopa.app.wire.base import Bounds, Reply, Request
from scopa.app.wire.tables import Link

_BASE64 = r"^[A-Za-z0-9_-]+=*$"


@dataclass(kw_only=True)
class BackupRequest(Request):
    settings: dict[str, str | bool] = field(default_factory=dict)
    """A client's own. They come back when the file is opened."""


@dataclass(kw_only=True)
class OpenedBackup(Reply):
    tables: int
    """How many were added. Those that were here already are not counted."""
    kept: int
    """The same, for rules, scores and the like."""
    settings: dict[str, str | bool]


@dataclass(kw_only=True)
class ProfileInfo(Reply):
    known: bool
    """Whether the request named a profile, by its header or by the cookie."""


@dataclass(kw_only=True)
class ProfileLink(Reply):
    link: Link | None


@dataclass(kw_only=True)
class FollowedLink(Request):
    secret: Annotated[str, Bounds(max_length=200)]
    """The last part of a profile's link."""


@dataclass(kw_only=True)
class LinkedProfile(Reply):
    device: str
    """The device token to use from now on."""


@dataclass(kw_only=True)
class PushKey(Reply):
    key: str | None
    """The `applicationServerKey` to subscribe with; null if this server sends no notices."""


@dataclass(kw_only=True)
class PushSubscription(Request):
    endpoint: Annotated[str, Bounds(max_length=2048)]
    p256dh: Annotated[str, Bounds(pattern=_BASE64, min_length=87, max_length=88)]
    auth: Annotated[str, Bounds(pattern=_BASE64, min_length=22, max_length=24)]
    language: Annotated[str, Bounds(max_length=20)] = "en"


@dataclass(kw_only=True)
class PushEndpoint(Request):
    endpoint: Annotated[str, Bounds(max_length=2048)]
