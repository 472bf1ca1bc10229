"""From a device's token to its player. Only the token's hash is stored."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from scopa.app.core.kinds import Kind, Shelf
from scopa.app.core.store import Store
from scopa.tables.keys import Device, digest
from scopa.tables.names import read_name

T = TypeVar("T")


@dataclass
class Profile:
    name: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    """The page's own, which nothing else reads."""


def _merged(earlier: Profile, later: Profile) -> Profile:
    return Profile(later.name or earlier.name, earlier.settings | later.settings)


PROFILE = Kind(
    "player",
    Profile,
    merge=_merged,
    most=1,
    largest=64_000,
    check=lambda key, profile: profile.name and read_name(profile.name),
)
KEY = Kind("key", str)
"""Whose a device is. It owns this itself; one that has none is the player of its own hash."""
ONLY = "only"
"""The key of a kind that an owner has one of."""


class Player(NamedTuple):
    """The caller."""

    store: Store
    device: Device

    @property
    def id(self) -> str:
        return self.device.player

    def shelf(self, kind: Kind[T]) -> Shelf[T]:
        return Shelf(self.store, kind, self.id)

    async def profile(self) -> Profile:
        kept = await self.shelf(PROFILE).get(ONLY)
        return kept.value if kept else Profile()


async def player_with(store: Store, token: str) -> Player:
    return Player(store, Device(token, await player_of_device(store, digest(token))))


async def player_of_device(store: Store, device: str) -> str:
    key = await Shelf(store, KEY, device).get(ONLY)
    return key.value if key else device
