"""Opening a table, looking at it, and playing."""

from fastapi import APIRouter, Request, Response

from scopa.engine.fair_shuffle import commit
from scopa.engine.seating import Seating
from scopa.tables import lesson
from scopa.tables.events import Settings
from scopa.tables.table import Table
from scopa.web.players import read_player
from scopa.web.rates import address_of
from scopa.web.services import DeviceToken, Served, Token
from scopa.web.showing import state_response
from scopa.web.wire.requests import GoOn, MoveRequest, NewTable, OpenedTable, React, SettingsChange
from scopa.web.wire.rules import read_rules
from scopa.web.wire.state import TableState

router = APIRouter(tags=["tables"])


@router.post("/api/tables/{id}/moves", response_model=TableState)
async def move(id: str, asked: MoveRequest, token: Token, services: Served) -> Response:
    """Play a card. The reply comes once the move is stored; 409 if the game has moved on."""
    scene = await services.hall.move(id, token, asked.seq, asked.move)
    return state_response(scene, scene.table.viewer(token))


@router.get("/api/tables/{id}", response_model=TableState)
async def look(id: str, token: Token, services: Served) -> Response:
    """The table as the token's seat sees it; with no token, as a spectator does."""
    return state_response(*await services.hall.look(id, token))


@router.post("/api/tables/{id}/next", response_model=TableState)
async def go_on(id: str, asked: GoOn, token: Token, services: Served) -> Response:
    """Leave a score sheet, for the next deal or a rematch."""
    numbers = asked.match_number, asked.deal_number
    scene = await services.hall.go_on(id, token, *numbers, asked.entropy)
    return state_response(scene, scene.table.viewer(token))


@router.post("/api/tables")
async def open_table(
    asked: NewTable, request: Request, services: Served, device: DeviceToken = None
) -> OpenedTable:
    rules, seating = read_rules(asked.rules), Seating(len(asked.seats), asked.teams)
    bots = [read_player(player) for player in asked.seats]
    settings = Settings(**asked.settings.model_dump(exclude_none=True) if asked.settings else {})
    services.new_tables.spend(address_of(request.scope))
    return _opened(
        *await services.hall.open(
            rules,
            bots,
            seating.teams,
            settings=settings,
            rules_name=asked.rules_name,
            device=device,
        )
    )


@router.post("/api/lessons")
async def open_lesson(
    request: Request, services: Served, device: DeviceToken = None
) -> OpenedTable:
    """Open the guided deal. It begins when the learner sits down."""
    services.new_tables.spend(address_of(request.scope))
    return _opened(*await services.hall.open(lesson.RULES, lesson.BOTS, device=device, lesson=True))


@router.patch("/api/tables/{id}/settings", status_code=204)
async def change_settings(id: str, asked: SettingsChange, token: Token, services: Served) -> None:
    """For the host."""
    await services.hall.change_settings(id, token, **asked.model_dump(exclude_none=True))


@router.post("/api/tables/{id}/reactions", status_code=204)
async def react(id: str, asked: React, token: Token, services: Served) -> None:
    scene, _ = await services.hall.look(id, token)
    services.reactions.spend((id, scene.table.owner(token)))
    await services.hall.react(id, token, asked.reaction)


def _opened(table: Table, host_token: str) -> OpenedTable:
    return OpenedTable(id=table.id, host_token=host_token, commitment=commit(table.next_secret))
