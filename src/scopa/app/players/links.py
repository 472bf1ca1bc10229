"""A player's link, which gives whoever follows it a key of their own, until it is revoked.

A server stores no secret: it keeps a link's under a mask that only a device's token lifts.
"""

import secrets
from dataclasses import dataclass, replace
from hashlib import shake_256

from scopa.app.core.context import App
from scopa.app.core.kinds import Kind, Shelf
from scopa.app.core.operations import Call, operation
from scopa.app.core.store import Store
from scopa.app.players import devices
from scopa.app.players.player import KEY, ONLY, Player, player_with
from scopa.app.players.wire import FollowedLink, LinkedProfile, ProfileLink
from scopa.tables.errors import NotFoundError
from scopa.tables.keys import Device, digest


@dataclass
class OwnLink:
    owner: str
    """Of the document that leads from the link to its player."""
    masked: dict[str, str]
    """The secret, for each device that made or followed it."""


_OWN_LINK = Kind("own-link", OwnLink)
_LEADS_TO = Kind("link", str)


@operation("GET /api/profile/link", server_only=True)
async def profile_link(me: Player, call: Call) -> ProfileLink:
    await _upgrade(me)
    link = await me.shelf(_OWN_LINK).get(ONLY)
    if not link or not (masked := link.value.masked.get(me.device.id)):
        return ProfileLink(link=None, made_elsewhere=link is not None)
    secret = _masked(masked, link.value.owner + me.device.token)
    return ProfileLink(link=await call.link_to(f"/profile/{secret}"))


@operation("PUT /api/profile/link", server_only=True)
async def make_profile_link(me: Player, call: Call) -> ProfileLink:
    """Make a private link that brings this player to another device, unless there is one."""
    await devices.note(me, call.browser)
    if not (await profile_link(me, call)).link:
        await revoke_profile_link(me)
        await _keep(me, secrets.token_hex(16))
    return await profile_link(me, call)


@operation("DELETE /api/profile/link", server_only=True)
async def revoke_profile_link(me: Player) -> None:
    """The link stops working. Devices that followed it stay, until they are put out."""
    await _upgrade(me)
    await revoke(me.store, me.id)


@operation("POST /api/profile/follow", server_only=True)
async def follow_profile_link(app: App, call: Call, body: FollowedLink) -> LinkedProfile:
    """Get a key to the player of a link, in the cookie too."""
    secret = body.secret.strip().lower()
    leads_to = Shelf(app.store, _LEADS_TO, _owner(secret))
    if maker := await leads_to.get("token"):
        await _upgrade(
            await player_with(app.store, bytes.fromhex(_masked(maker.value, secret)).decode())
        )
    if (player := await leads_to.get(ONLY)) is None:
        raise NotFoundError("profile.unknown_link")
    me = Player(app.store, Device(secrets.token_hex(24), player.value))
    await devices.note(me, call.browser)
    await _keep(me, secret)
    await Shelf(app.store, KEY, me.device.id).put(ONLY, me.id)
    call.remember(me.device.token)
    return LinkedProfile(device=me.device.token)


async def revoke(store: Store, player: str) -> None:
    if link := await (own := Shelf(store, _OWN_LINK, player)).get(ONLY):
        await Shelf(store, _LEADS_TO, link.value.owner).remove(ONLY)
        await own.remove(ONLY)


async def _keep(me: Player, secret: str) -> None:
    owner = _owner(secret)
    mine = {me.device.id: _masked(secret, owner + me.device.token)}
    link = await me.shelf(_OWN_LINK).update(
        ONLY, lambda old: replace(old, masked=old.masked | mine) if old else OwnLink(owner, mine)
    )
    await Shelf(me.store, _LEADS_TO, link.value.owner).update(ONLY, lambda _: me.id)


async def _upgrade(me: Player) -> None:
    """Take up a link that 1.1 made, which only its secret or its maker's token can find."""
    if salt := await me.shelf(_LEADS_TO).get("salt"):
        secret = digest(f"link:{salt.value}:{me.device.token}")[:32]
        await devices.note(me, "")
        await _keep(me, secret)
        await Shelf(me.store, _LEADS_TO, _owner(secret)).remove("token")
        await me.shelf(_LEADS_TO).remove("salt")


def _owner(secret: str) -> str:
    return digest(f"link {secret}")


def _masked(hexadecimal: str, by: str) -> str:
    """Mask or unmask."""
    data = bytes.fromhex(hexadecimal)
    mask = shake_256(f"mask:{by}".encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, mask, strict=True)).hex()
