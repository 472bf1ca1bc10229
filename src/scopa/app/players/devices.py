"""The devices that hold a key of a player's."""

import re
import secrets
from dataclasses import dataclass
from functools import partial

from scopa.app.core.context import App
from scopa.app.core.kinds import Kind, Shelf
from scopa.app.players.player import KEY, ONLY, Player
from scopa.app.players.wire import DeviceInfo
from scopa.tables import handing_over
from scopa.tables.clock import HOUR, clock
from scopa.tables.errors import NotFoundError

# The first of each list to appear in a User-Agent is the true one.
_SYSTEMS = {"iPhone": "", "iPad": "", "Android": "", "Windows": "", "Macintosh": "Mac", "Linux": ""}
_BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": ""}
_SHOWN_ID = 16


@dataclass
class Seen:
    label: str
    added_at: float
    seen_at: float


DEVICES = Kind("device", Seen, most=100)


async def note(me: Player, browser: str) -> None:
    """List the calling device as one of its player's, and as seen just now."""
    now = clock.now()

    def seen(old: Seen | None) -> Seen:
        if old and abs(now - old.seen_at) < HOUR:
            return old
        return Seen(_label(browser), old.added_at if old else now, now)

    await me.shelf(DEVICES).update(me.device.id, seen)


async def listed(me: Player) -> list[DeviceInfo]:
    return [
        DeviceInfo(id=each.key[:_SHOWN_ID], **vars(each.value), is_this=each.key == me.device.id)
        for each in await me.shelf(DEVICES).all()
    ]


async def withdraw(app: App, me: Player, shown_id: str) -> None:
    """Make a device a new player's, with nothing. If it is cut short, asking again finishes it."""
    ids = (each.key for each in await me.shelf(DEVICES).all())
    if (device := next((each for each in ids if each[:_SHOWN_ID] == shown_id), None)) is None:
        raise NotFoundError("players.no_such_device")
    await Shelf(app.store, KEY, device).update(ONLY, lambda _: secrets.token_hex(32))
    await app.tables.change_all(
        me.id, partial(handing_over.put_out, player=me.id, device_id=device)
    )
    await me.shelf(DEVICES).remove(device)


def _label(browser: str) -> str:
    found = (
        next((name or mark for mark, name in names.items() if re.search(mark, browser)), None)
        for names in (_SYSTEMS, _BROWSERS)
    )
    return ", ".join(filter(None, found))
