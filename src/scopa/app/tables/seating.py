"""Taking, arranging and handing over seats."""

import secrets
from dataclasses import replace
from functools import partial

from scopa.app.core.context import App
from scopa.app.core.operations import Bearer, Call, operation
from scopa.app.core.wire import Link
from scopa.app.players.player import ONLY, PROFILE, Player, Profile
from scopa.app.rules.reading import read_player
from scopa.app.tables.live.service import no_device
from scopa.app.tables.wire import Keys, SeatChange, SeatKey, SeatSwap, SitDown
from scopa.tables import handing_over, host, seats
from scopa.tables.keys import Device, Key, new_key
from scopa.tables.names import read_name
from scopa.tables.table import Seat, Table


@operation("POST /api/tables/{id}/seats")
async def sit_down(app: App, me: Player | None, id: str, body: SitDown) -> SeatKey:
    """Take a seat. A name already in use there gets a number. Play starts when all are taken."""
    token, key = new_key(device := me.device if me else no_device())
    name = read_name(body.name)
    own_name = (await me.profile()).name if me else name
    seat = Seat(name, device.player, (key,), entropy=body.entropy)
    seated = await app.tables.act(
        id, token, lambda t: seats.sit_down(t, body.seat, seat, own_name or name)
    )
    if me and not own_name:
        await me.shelf(PROFILE).update(ONLY, lambda old: replace(old or Profile(), name=name))
    return SeatKey(seat=seated.table.owner(token), token=token)


@operation("GET /api/tables/{id}/keys")
async def keys(app: App, me: Player | None, id: str) -> Keys:
    """Give a device its own tokens for all that its player holds here."""
    table = await app.tables.table(id)
    if me is None:
        return Keys(host_token=None, seats=[])
    if (let_in := partial(handing_over.let_in, device=me.device))(table):
        table = (await app.tables.act(id, None, let_in)).table
    return _keys(table, me.device)


@operation("PUT /api/tables/{id}/seats/{seat}")
async def reset_seat(app: App, by: Bearer, seat: int, body: SeatChange) -> None:
    """Free a seat or give it to a bot, outside a deal: the host any seat, a player their own."""
    bot = read_player(body.player, app.bots.own)
    snapshot = await app.tables.arrange(*by, partial(seats.reset, seat=seat, bot=bot))
    if bot:
        app.bots.warm_up(bot, snapshot.table.rules)


@operation("POST /api/tables/{id}/swap")
async def swap_seats(app: App, by: Bearer, body: SeatSwap) -> None:
    """Between matches: the host any two seats, a player their own with a free one or a bot's."""
    await app.tables.arrange(*by, partial(seats.swap, first=body.first, second=body.second))


@operation("POST /api/tables/{id}/seats/{seat}/stand-in")
async def stand_in(app: App, by: Bearer, seat: int) -> None:
    """Let a bot play for someone who is away, until they return."""
    await app.tables.arrange(*by, partial(seats.stand_in, seat=seat))


@operation("POST /api/tables/{id}/transfer", server_only=True)
async def transfer(app: App, by: Bearer, call: Call, seat: int | None = None) -> Link:
    """A private link, whose last part claims this seat, once and within an hour.

    The host can make one for another `seat`. That lasts a day, and works only outside a deal.
    """
    secret = secrets.token_hex(16)
    await app.tables.act(*by, lambda table: handing_over.offer(table, by.token, seat, secret))
    return await call.link_to(f"/t/{by.id}/claim/{secret}")


@operation("POST /api/tables/{id}/claim")
async def claim(app: App, by: Bearer, me: Player | None) -> Keys:
    """Trade a seat's token, or a transfer's secret, for a token of the calling device's."""
    device = me.device if me else no_device()
    (token, key), (_, host_key) = new_key(device), new_key(device)
    decide = partial(
        handing_over.claim, token=by.token, player=device.player, key=key, host_key=host_key
    )
    return _keys((await app.tables.act(by.id, token, decide)).table, device)


@operation("POST /api/tables/{id}/take-over", server_only=True)
async def take_over(app: App, by: Bearer) -> Keys:
    """Become the host of a permanent table whose own has been away a week, between matches."""
    table = (await app.tables.act(*by, partial(host.take_over, token=by.token))).table
    mine = SeatKey(seat=table.owner(by.token), token=str(by.token))
    return Keys(host_token=by.token, seats=[mine])


def _keys(table: Table, device: Device) -> Keys:
    def token(among: tuple[Key, ...]) -> str | None:
        return next(filter(None, (key.token_for(device) for key in among)), None)

    held = [
        SeatKey(seat=n, token=own)
        for n, seat in enumerate(table.seats)
        if (own := token(seat.keys))
    ]
    departure = None if held else table.departures.get(device.player)
    return Keys(host_token=token(table.host_keys), seats=held, departure=departure)
