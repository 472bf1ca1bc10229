"""Opening a table, looking at it, and playing."""

from fastapi import APIRouter, Request

from scopa.app.use_cases import tables
from scopa.app.wire.feed import Poll, Polled
from scopa.app.wire.state import PastMatch, TableState
from scopa.app.wire.tables import (
    GoOn,
    MoveRequest,
    NewTable,
    OpenedTable,
    React,
    SettingsChange,
    TakeBack,
)
from scopa.tables.keys import digest
from scopa.web.parameters import Application, DeviceToken, Served, Token
from scopa.web.rates import address_of

router = APIRouter(tags=["tables"])


@router.post("/api/tables/{id}/moves")
async def move(app: Application, id: str, body: MoveRequest, token: Token) -> TableState:
    """Play a card. The reply comes once the move is stored; 409 if the game has moved on."""
    return await tables.move(app, id, body, token)


@router.get("/api/tables/{id}")
async def look(app: Application, id: str, token: Token) -> TableState:
    """The table as the token's seat sees it; with no token, as a spectator does."""
    return await tables.look(app, id, token)


@router.post("/api/tables/{id}/take-back")
async def take_back(app: Application, id: str, body: TakeBack, token: Token) -> TableState:
    """Against bots alone, undo your last move of this deal. The match becomes practice."""
    return await tables.take_back(app, id, body, token)


@router.post("/api/tables/{id}/poll")
async def poll(app: Application, id: str, body: Poll) -> Polled:
    """What the socket would have said, for a network that blocks it."""
    return await tables.poll(app, id, body)


@router.get("/api/tables/{id}/matches")
async def past_matches(app: Application, id: str) -> list[PastMatch]:
    """Every match of this table, the latest first."""
    return await tables.past_matches(app, id)


@router.post("/api/tables/{id}/next")
async def go_on(app: Application, id: str, body: GoOn, token: Token) -> TableState:
    """Leave a score sheet, for the next deal or a rematch."""
    return await tables.go_on(app, id, body, token)


@router.post("/api/tables")
async def open_table(
    server: Served, request: Request, body: NewTable, device: DeviceToken = None
) -> OpenedTable:
    with server.new_tables.spending(address_of(request.scope)):
        return await tables.open_table(server.app, body, device)


@router.post("/api/lessons")
async def open_lesson(server: Served, request: Request, device: DeviceToken = None) -> OpenedTable:
    """Open the guided deal. It begins when the learner sits down."""
    with server.new_tables.spending(address_of(request.scope)):
        return await tables.open_lesson(server.app, device)


@router.patch("/api/tables/{id}/settings", status_code=204)
async def change_settings(app: Application, id: str, body: SettingsChange, token: Token) -> None:
    """For the host, or the deputy."""
    await tables.change_settings(app, id, body, token)


@router.post("/api/tables/{id}/reactions", status_code=204)
async def react(server: Served, id: str, body: React, token: Token) -> None:
    with server.reactions.spending(digest(token or "")):
        await tables.react(server.app, id, body, token)
