"""Help at a live table. It is worked out from the asking seat's view alone."""

from scopa.app.coach.kinds import HINTED, key_of
from scopa.app.coach.presenters import hint_info, standing_infos
from scopa.app.coach.wire import HintInfo, StandingInfo
from scopa.app.core.context import App
from scopa.app.core.kinds import Shelf
from scopa.app.core.operations import Bearer, operation
from scopa.app.tables.live.crowding import with_view
from scopa.coach import advice
from scopa.engine.view import View
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.table import Table


@operation("GET /api/tables/{id}/hint")
async def hint(app: App, by: Bearer) -> HintInfo:
    """The best move for the token's seat, on its turn, and why."""
    table, view, seat = await _view(app, *by)
    if not view.moves:
        raise ConflictError("coach.not_your_turn")
    found = await app.hints.run(lambda: hint_info(view, advice.hint(view)))
    hinted = Shelf(app.store, HINTED, str(table.seats[seat].player))
    key, deal = key_of(table.origin, table.match_number, seat), len(view.results) + 1
    await hinted.update(key, lambda old: sorted({*(old or ()), deal}))
    return found


@operation("GET /api/tables/{id}/standing")
async def standing(app: App, by: Bearer) -> list[StandingInfo]:
    """How each point of the deal stands for the token's side."""
    _, view, seat = await _view(app, *by)
    return standing_infos(view, seat)


async def _view(app: App, id: str, token: str | None) -> tuple[Table, View, int]:
    table = await app.tables.table(id, token)
    seat = table.owner(token)
    if not table.hints_allowed:
        raise NotAllowedError("coach.not_allowed")
    view = await with_view(app.chores, table, seat, lambda: table.view(seat))
    if table.phase != "playing" or view is None:
        raise ConflictError("coach.no_deal")
    return table, view, seat
