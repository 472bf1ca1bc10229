"""Help at a live table. It is worked out from the asking seat's view alone."""

from fastapi import APIRouter

from scopa.coach import advice
from scopa.engine.view import View
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.web.coach.thinking import quick
from scopa.web.coach.wire import HintInfo, StandingInfo
from scopa.web.services import Served, Services, Token

router = APIRouter(tags=["coach"])


@router.get("/api/tables/{id}/hint")
async def hint(id: str, token: Token, services: Served) -> HintInfo:
    """The best move for the token's seat, on its turn, and why."""
    view, _ = await _view(services, id, token)
    if not view.moves:
        raise ConflictError("coach.not_your_turn")
    return HintInfo.of(await quick.do(lambda: advice.hint(view)))


@router.get("/api/tables/{id}/standing")
async def standing(id: str, token: Token, services: Served) -> list[StandingInfo]:
    """How each point of the deal stands for the token's side."""
    return StandingInfo.all_of(*await _view(services, id, token))


async def _view(services: Services, id: str, token: str | None) -> tuple[View, int]:
    table = (await services.hall.look(id, token))[0].table
    seat = table.owner(token)
    if not table.hints_allowed:
        raise NotAllowedError("coach.not_allowed")
    if table.phase != "playing" or (view := table.view(seat)) is None:
        raise ConflictError("coach.no_deal")
    return view, seat
