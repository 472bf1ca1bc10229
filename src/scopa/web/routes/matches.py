"""Finished deals: to replay, to download, and from a file."""

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from scopa.app.use_cases import matches
from scopa.app.wire.sheets import MatchReplay
from scopa.web.parameters import Application, DeviceToken
from scopa.web.uploads import RAW_FILE, FileName, attachment

router = APIRouter(tags=["matches"])


@router.get("/api/tables/{id}/matches/{number}")
async def replay(
    app: Application, id: str, number: int, device: DeviceToken, deal: int | None = None
) -> MatchReplay:
    """A match's finished deals with all hands open, or only one of them."""
    return await matches.replay(app, id, number, deal, device)


@router.get("/api/tables/{id}/matches/{number}/record")
async def download(app: Application, id: str, number: int) -> Response:
    """The record of a match's finished deals, which `scopa replay` reads."""
    return attachment(await matches.download(app, id, number))


@router.post("/api/records", response_model=MatchReplay, openapi_extra=RAW_FILE)
async def open_record(app: Application, request: Request, name: FileName = "record") -> Response:
    """Check a record, its shuffles included, and lay out its finished deals."""
    body = await request.body()
    # The reply can be megabytes, so it is written where the file is read.
    reply = await app.files.run(lambda: to_json(matches.read_replay(body, name)))
    return Response(reply, media_type="application/json")
