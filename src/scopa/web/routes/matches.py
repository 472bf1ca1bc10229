"""Finished deals: to replay, to download, and from a file."""

from fastapi import APIRouter, Request, Response

from scopa import records
from scopa.records.files import naming
from scopa.tables.errors import ConflictError
from scopa.web.replays import match_replay, record_of
from scopa.web.services import Served
from scopa.web.uploads import RAW_FILE, FileName
from scopa.web.wire.sheets import MatchReplay

router = APIRouter(tags=["matches"])


@router.get("/api/tables/{id}/matches/{number}", response_model=MatchReplay)
async def replay(id: str, number: int, services: Served, deal: int | None = None) -> Response:
    """A match's finished deals with all hands open, or only one of them."""
    table = (await services.hall.look(id))[0].table
    record = record_of(table.game(number))
    if deal is not None and not 1 <= deal <= len(record.match.results):
        raise ConflictError("table.deal_not_over")
    return await services.chores.do(
        lambda: _json(match_replay(record, number, table.rules_name, deal))
    )


@router.get("/api/tables/{id}/matches/{number}/record")
async def download(id: str, number: int, services: Served) -> Response:
    """The record of a match's finished deals, which `scopa replay` reads."""
    record = record_of((await services.hall.look(id))[0].table.game(number))
    if not record.match.results:
        raise ConflictError("table.deal_not_over")
    saved_as = f'attachment; filename="scopa-{id[:6]}-{number}.json"'
    text = records.to_text(record, finished_only=True)
    return Response(text, media_type="application/json", headers={"Content-Disposition": saved_as})


@router.post("/api/records", response_model=MatchReplay, openapi_extra=RAW_FILE)
async def open_record(request: Request, services: Served, name: FileName = "record") -> Response:
    """Check a record, its shuffles included, and lay out its finished deals."""
    data = await request.body()

    def read() -> Response:
        record = records.from_bytes(data, name)
        with naming(name):
            record.verify_shuffles()
        return _json(match_replay(record))

    return await services.chores.do(read)


def _json(replayed: MatchReplay) -> Response:
    return Response(replayed.model_dump_json(), media_type="application/json")
