"""Tokens, and the hashes that are stored in their place."""

import secrets
from hashlib import sha256
from typing import NamedTuple

_UNKNOWN = "~"


def digest(token: str) -> str:
    """Hash a token. Tokens are long and random, so a fast hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Device(NamedTuple):
    """A phone or a browser, by the token that it made up, and whose it is."""

    token: str
    player: str

    @property
    def id(self) -> str:
        return digest(self.token)


class Key(NamedTuple):
    """What recognises a seat's or a host's token. Only its device can work the token out again."""

    digest: str
    device: str | None
    salt: str

    def token_for(self, device: Device) -> str | None:
        return _derive(device, self.salt) if self.device == device.id else None


def new_key(device: Device) -> tuple[str, Key]:
    """Make a token, and the key that recognises it."""
    salt = secrets.token_hex(16)
    token = _derive(device, salt)
    return token, Key(digest(token), device.id, salt)


def stranger(known_by: str | None = None) -> str:
    """Make the id of a player who has no device, and so keeps nothing."""
    return _UNKNOWN + digest(known_by or secrets.token_hex(16))[:20]


def is_stranger(player: str) -> bool:
    return player.startswith(_UNKNOWN)


def new_secret() -> str:
    """Make the secret of one shuffle. It owes nothing to any other."""
    return secrets.token_hex(32)


def _derive(device: Device, salt: str) -> str:
    return digest(f"seat:{salt}:{device.token}")[:32]
