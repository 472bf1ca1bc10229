"""A profile with no account: erasing it, and on a server the link that brings it elsewhere.

A server stores no device token. It keeps one under a link's hash, masked by the link's secret.
"""

import secrets
from hashlib import shake_256

from scopa.app.context import App
from scopa.app.profile import erasing
from scopa.app.registry import use_case
from scopa.app.use_cases.invitations import LinkTo
from scopa.app.wire.profile import FollowedLink, LinkedProfile, ProfileLink
from scopa.tables.errors import NotFoundError
from scopa.tables.keys import digest

LINK, PUSH, VERSION = "link", "push", 1
_SALT, _TOKEN = "salt", "token"


@use_case
async def erase_profile(app: App, device: str) -> None:
    await revoke_profile_link(app, device)
    await erasing.erase(app, digest(device))


async def profile_link(app: App, device: str, link_to: LinkTo) -> ProfileLink:
    secret = await _secret_of(app, device)
    return ProfileLink(link=await link_to(f"/profile/{secret}") if secret else None)


async def make_profile_link(app: App, device: str, link_to: LinkTo) -> ProfileLink:
    """A profile has one link, until it is revoked."""
    fresh = secrets.token_hex(16)
    salt = await app.device(device).update(
        LINK, _SALT, VERSION, lambda old: old.body if old else fresh
    )
    secret = _secret(device, salt.body)
    masked = _masked(device.encode(), secret).hex()
    await app.device(_holder(secret)).update(LINK, _TOKEN, VERSION, lambda old: masked)
    return await profile_link(app, device, link_to)


async def revoke_profile_link(app: App, device: str) -> None:
    if secret := await _secret_of(app, device):
        await app.device(_holder(secret)).discard(LINK, _TOKEN)
        await app.device(device).discard(LINK, _SALT)


async def follow_profile_link(app: App, body: FollowedLink) -> LinkedProfile:
    secret = body.secret.strip().lower()
    found = await app.device(_holder(secret)).document(LINK, _TOKEN)
    token = _masked(bytes.fromhex(found.body), secret).decode() if found else None
    # `scopa forget` deletes a player's documents, and cannot find the one under their link.
    if token is None or await _secret_of(app, token) != secret:
        raise NotFoundError("profile.unknown_link")
    return LinkedProfile(device=token)


async def _secret_of(app: App, device: str) -> str | None:
    salt = await app.device(device).document(LINK, _SALT)
    return _secret(device, salt.body) if salt else None


def _secret(device: str, salt: str) -> str:
    return digest(f"link:{salt}:{device}")[:32]


def _holder(secret: str) -> str:
    """Name the link's own documents. No device's token has a space."""
    return f"link {secret}"


def _masked(data: bytes, secret: str) -> bytes:
    """Mask or unmask. Each secret masks one token, once."""
    mask = shake_256(f"mask:{secret}".encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, mask, strict=True))
