"""Taking, arranging and handing over seats."""

from functools import partial

from fastapi import APIRouter, Request

from scopa.app.use_cases import invitations, seats
from scopa.app.wire.tables import (
    FoundTable,
    Invitation,
    Keys,
    Link,
    SeatChange,
    SeatKey,
    SeatSwap,
    SitDown,
)
from scopa.web.links import link
from scopa.web.parameters import Application, DeviceToken, Served, Token
from scopa.web.rates import address_of

router = APIRouter(tags=["seats"])


@router.post("/api/tables/{id}/seats")
async def sit_down(app: Application, id: str, body: SitDown, device: DeviceToken = None) -> SeatKey:
    """Take a seat. Play starts when all are taken."""
    return await seats.sit_down(app, id, body, device)


@router.get("/api/tables/{id}/keys")
async def keys(app: Application, id: str, device: DeviceToken = None) -> Keys:
    """Give a device back the tokens that it was given here."""
    return await seats.keys(app, id, device)


@router.put("/api/tables/{id}/seats/{seat}", status_code=204)
async def reset_seat(app: Application, id: str, seat: int, body: SeatChange, token: Token) -> None:
    """Free a seat or give it to a bot, outside a deal: the host any seat, a player their own."""
    await seats.reset_seat(app, id, seat, body, token)


@router.post("/api/tables/{id}/swap", status_code=204)
async def swap_seats(app: Application, id: str, body: SeatSwap, token: Token) -> None:
    """For the host or the deputy, in the lobby."""
    await seats.swap_seats(app, id, body, token)


@router.post("/api/tables/{id}/seats/{seat}/stand-in", status_code=204)
async def stand_in(app: Application, id: str, seat: int, token: Token) -> None:
    """Let a bot play for someone who is away, until they return."""
    await seats.stand_in(app, id, seat, token)


@router.post("/api/tables/{id}/invitation")
async def invite(server: Served, request: Request, id: str, token: Token) -> Invitation:
    """For the host or a player."""
    return await invitations.invite(server.app, id, token, partial(link, request, server.config))


@router.get("/api/codes/{code}")
async def find_table(server: Served, request: Request, code: str) -> FoundTable:
    caller = address_of(request.scope)
    # Paid in advance, or a burst of guesses would all be looked up before one was counted.
    server.wrong_codes.spend(caller)
    found = await invitations.find_table(server.app, code)
    server.wrong_codes.refund(caller)
    return found


@router.post("/api/tables/{id}/transfer")
async def transfer(server: Served, request: Request, id: str, token: Token) -> Link:
    """A private link that moves this seat to the device that follows it. It works once."""
    return await invitations.transfer(server.app, id, token, partial(link, request, server.config))


@router.post("/api/tables/{id}/claim")
async def claim(app: Application, id: str, token: Token, device: DeviceToken = None) -> Keys:
    """Trade a seat's token for a new one, which belongs to the calling device."""
    return await seats.claim(app, id, token, device)
