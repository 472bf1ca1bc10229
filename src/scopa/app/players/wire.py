"""A player, their devices and their link."""

from dataclasses import dataclass
from typing import Annotated, Any

from scopa.app.core.wire import Bounds, Link, Reply, Request


@dataclass(kw_only=True)
class DeviceInfo(Reply):
    id: str
    label: str
    """Its system and its browser, as far as it tells; it may be empty."""
    added_at: float
    seen_at: float
    """Both in seconds since 1970, the second to within an hour."""
    is_this: bool


@dataclass(kw_only=True)
class PlayerProfile(Reply):
    name: str
    """Empty until they give one, or first sit down."""
    settings: dict[str, Any]
    devices: list[DeviceInfo]


@dataclass(kw_only=True)
class PlayerChange(Request):
    name: str | None = None
    settings: dict[str, Any] | None = None
    """A client's own. Those that are left out stay as they are."""


@dataclass(kw_only=True)
class ProfileInfo(Reply):
    known: bool
    """Whether the request named a device, by its header or by the cookie."""


@dataclass(kw_only=True)
class ProfileLink(Reply):
    link: Link | None
    made_elsewhere: bool = False
    """A link works, but only the devices that made or followed it can show it."""


@dataclass(kw_only=True)
class FollowedLink(Request):
    secret: Annotated[str, Bounds(max_length=200)]
    """The last part of a player's link."""


@dataclass(kw_only=True)
class LinkedProfile(Reply):
    device: str
    """The token for this device to use from now on. No other device has it."""
