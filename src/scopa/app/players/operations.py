"""A player's name, settings and devices."""

from functools import partial

from scopa.app.core.context import App
from scopa.app.core.operations import Call, operation
from scopa.app.players import devices, erasing, links
from scopa.app.players.player import ONLY, PROFILE, Player, Profile
from scopa.app.players.wire import PlayerChange, PlayerProfile, ProfileInfo
from scopa.tables.errors import ConflictError
from scopa.tables.identities import renamed
from scopa.tables.names import read_name


@operation("GET /api/profile")
async def player(me: Player, call: Call) -> PlayerProfile:
    """This device's player."""
    if await me.shelf(PROFILE).get(ONLY) or await devices.listed(me):  # A visitor leaves no trace.
        await devices.note(me, call.browser)
    return PlayerProfile(**vars(await me.profile()), devices=await devices.listed(me))


@operation("PATCH /api/profile")
async def change_player(app: App, me: Player, call: Call, body: PlayerChange) -> PlayerProfile:
    """A new name shows at once at their tables. Finished matches keep the one that they had."""
    name, was = None if body.name is None else read_name(body.name), await me.profile()

    def changed(old: Profile | None) -> Profile:
        old = old or Profile()
        return Profile(name or old.name, old.settings | (body.settings or {}))

    await me.shelf(PROFILE).update(ONLY, changed)
    if name and name != was.name:
        await app.tables.change_all(me.id, partial(renamed, person=me.id, name=name), listed=True)
    return await player(me, call)


@operation("POST /api/profile", server_only=True)
async def remember_profile(me: Player | None, call: Call) -> ProfileInfo:
    """Put `X-Device` in the cookie, or renew the cookie. Any route then takes either."""
    if me:
        call.remember(me.device.token)
        if await me.shelf(devices.DEVICES).get(me.device.id):  # A visitor leaves nothing behind.
            await devices.note(me, call.browser)
    return ProfileInfo(known=me is not None)


@operation("DELETE /api/profile/devices/{id}", server_only=True)
async def put_out(app: App, me: Player, id: str) -> None:
    """Withdraw another device's key, with its seats' tokens and the link that would let it back."""
    if me.device.id.startswith(id):
        raise ConflictError("players.this_device")
    await devices.withdraw(app, me, id)
    await links.revoke_profile_link(me)


@operation("DELETE /api/profile")
async def erase_profile(app: App, me: Player, call: Call) -> None:
    """Erase all of this player's. Matches shared with others stay theirs, without the name."""
    await links.revoke_profile_link(me)
    await erasing.erase(app.tables, me.id)
    call.remember(None)
