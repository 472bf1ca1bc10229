"""Taking, arranging and handing over seats."""

from scopa.app.context import App
from scopa.app.reading import read_player
from scopa.app.registry import use_case
from scopa.app.wire.tables import Keys, SeatChange, SeatKey, SeatSwap, SitDown
from scopa.tables.keys import digest


@use_case
async def sit_down(app: App, id: str, body: SitDown, device: str | None = None) -> SeatKey:
    seat, token = await app.tables.sit(id, body.name, body.seat, body.entropy, device)
    return SeatKey(seat=seat, token=token)


@use_case
async def keys(app: App, id: str, device: str | None = None) -> Keys:
    table = await app.tables.table(id)
    if device is None:
        return Keys(host_token=None, seats=[])
    tokens = [seat.key.token_for(device) if seat.key else None for seat in table.seats]
    seats = [SeatKey(seat=seat, token=token) for seat, token in enumerate(tokens) if token]
    departure = None if seats else table.departures.get(digest(device))
    return Keys(host_token=table.host.token_for(device), seats=seats, departure=departure)


@use_case
async def reset_seat(
    app: App, id: str, seat: int, body: SeatChange, token: str | None = None
) -> None:
    await app.tables.reset_seat(id, token, seat, read_player(body.player, app.bots.own))


@use_case
async def swap_seats(app: App, id: str, body: SeatSwap, token: str | None = None) -> None:
    await app.tables.swap(id, token, body.first, body.second)


@use_case
async def stand_in(app: App, id: str, seat: int, token: str | None = None) -> None:
    await app.tables.stand_in(id, token, seat)


@use_case
async def claim(app: App, id: str, token: str | None = None, device: str | None = None) -> Keys:
    seat, new, host_token = await app.tables.claim(id, token, device)
    return Keys(host_token=host_token, seats=[SeatKey(seat=seat, token=new)])
