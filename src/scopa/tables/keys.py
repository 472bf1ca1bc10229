"""Tokens, and the hashes that are stored in their place."""

import secrets
from hashlib import sha256
from typing import NamedTuple


def digest(token: str) -> str:
    """Hash a token. Tokens are long and random, so a fast hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Key(NamedTuple):
    """What recognises a token. It cannot give the token back without its device's help."""

    digest: str
    device: str | None
    """The hash of the device token of the browser that holds it."""
    salt: str

    def token_for(self, device_token: str) -> str | None:
        """Give the token back to the device that it was made for."""
        mine = self.device == digest(device_token)
        return _derive(device_token, self.salt) if mine else None


NOBODY = Key("", None, "")
"""Of a person who was erased, or is known only from a backup. No token matches it."""


def new_key(device_token: str | None) -> tuple[str, Key]:
    """Make a token, and the key that recognises it."""
    salt = secrets.token_hex(16)
    token = _derive(device_token or secrets.token_hex(32), salt)
    return token, Key(digest(token), digest(device_token) if device_token else None, salt)


def new_secret() -> str:
    """Make the secret of one shuffle. It owes nothing to any other."""
    return secrets.token_hex(32)


def _derive(device_token: str, salt: str) -> str:
    return digest(f"seat:{salt}:{device_token}")[:32]
