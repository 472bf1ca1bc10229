"""Taking, arranging and handing over seats."""

from fastapi import APIRouter, Request

from scopa.storage.codes import LIFE_SECONDS
from scopa.web.links import link
from scopa.web.players import read_player
from scopa.web.rates import address_of
from scopa.web.services import DeviceToken, Served, Token
from scopa.web.wire.requests import (
    FoundTable,
    Invitation,
    Keys,
    Link,
    SeatChange,
    SeatKey,
    SeatSwap,
    SitDown,
)

router = APIRouter(tags=["seats"])


@router.post("/api/tables/{id}/seats")
async def sit_down(
    id: str, asked: SitDown, services: Served, device: DeviceToken = None
) -> SeatKey:
    """Take a seat. Play starts when all are taken."""
    seat, token = await services.hall.sit(id, asked.name, asked.seat, asked.entropy, device)
    return SeatKey(seat=seat, token=token)


@router.get("/api/tables/{id}/keys")
async def keys(id: str, services: Served, device: DeviceToken = None) -> Keys:
    """Give a device back the tokens that it was given here."""
    table = (await services.hall.look(id))[0].table
    if device is None:
        return Keys(host_token=None, seats=[])
    tokens = [seat.key.token_for(device) if seat.key else None for seat in table.seats]
    seats = [SeatKey(seat=seat, token=token) for seat, token in enumerate(tokens) if token]
    return Keys(host_token=table.host.token_for(device), seats=seats)


@router.put("/api/tables/{id}/seats/{seat}", status_code=204)
async def reset_seat(id: str, seat: int, asked: SeatChange, token: Token, services: Served) -> None:
    """Free a seat or give it to a bot, outside a deal: the host any seat, a player their own."""
    await services.hall.reset_seat(id, token, seat, read_player(asked.player))


@router.post("/api/tables/{id}/swap", status_code=204)
async def swap_seats(id: str, asked: SeatSwap, token: Token, services: Served) -> None:
    """For the host, in the lobby."""
    await services.hall.swap(id, token, asked.first, asked.second)


@router.post("/api/tables/{id}/seats/{seat}/stand-in", status_code=204)
async def stand_in(id: str, seat: int, token: Token, services: Served) -> None:
    """Let a bot play for someone who is away, until they return."""
    await services.hall.stand_in(id, token, seat)


@router.post("/api/tables/{id}/invitation")
async def invite(id: str, request: Request, token: Token, services: Served) -> Invitation:
    """For the host or a player."""
    table = (await services.hall.look(id, token))[0].table
    if not table.is_host(token):
        table.owner(token)
    found = await link(request, services.config, f"/t/{id}")
    return Invitation(**dict(found), code=await services.codes.issue(id), code_seconds=LIFE_SECONDS)


@router.get("/api/codes/{code}")
async def find_table(code: str, request: Request, services: Served) -> FoundTable:
    caller = address_of(request.scope)
    # Paid in advance, or a burst of guesses would all be looked up before one was counted.
    services.wrong_codes.spend(caller)
    table_id = await services.codes.find(code)
    services.wrong_codes.refund(caller)
    return FoundTable(id=table_id)


@router.post("/api/tables/{id}/transfer")
async def transfer(id: str, request: Request, token: Token, services: Served) -> Link:
    """A private link that moves this seat to the device that follows it. It works once."""
    (await services.hall.look(id, token))[0].table.owner(token)
    return await link(request, services.config, f"/t/{id}/claim/{token}")


@router.post("/api/tables/{id}/claim")
async def claim(id: str, token: Token, services: Served, device: DeviceToken = None) -> Keys:
    """Trade a seat's token for a new one, which belongs to the calling device."""
    seat, new, host_token = await services.hall.claim(id, token, device)
    return Keys(host_token=host_token, seats=[SeatKey(seat=seat, token=new)])
