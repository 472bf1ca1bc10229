"""Help at a live table. It is worked out from the asking seat's view alone."""

from scopa.app.context import App
from scopa.app.crowding import with_view
from scopa.app.presenters.coach import hint_info, standing_infos
from scopa.app.registry import use_case
from scopa.app.wire.coach import HintInfo, StandingInfo
from scopa.coach import advice
from scopa.engine.view import View
from scopa.tables.errors import ConflictError, NotAllowedError


@use_case
async def hint(app: App, id: str, token: str | None = None) -> HintInfo:
    view, _ = await _view(app, id, token)
    if not view.moves:
        raise ConflictError("coach.not_your_turn")
    return await app.hints.run(lambda: hint_info(view, advice.hint(view)))


@use_case
async def standing(app: App, id: str, token: str | None = None) -> list[StandingInfo]:
    return standing_infos(*await _view(app, id, token))


async def _view(app: App, id: str, token: str | None) -> tuple[View, int]:
    table = await app.tables.table(id, token)
    seat = table.owner(token)
    if not table.hints_allowed:
        raise NotAllowedError("coach.not_allowed")
    view = await with_view(app, table, seat, lambda: table.view(seat))
    if table.phase != "playing" or view is None:
        raise ConflictError("coach.no_deal")
    return view, seat
