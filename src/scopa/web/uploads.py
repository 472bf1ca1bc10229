"""Routes that take a file just as it was saved, or give one."""

from typing import Annotated, TypeAlias

from fastapi import Query, Response

from scopa.app.wire.base import Download

FileName: TypeAlias = Annotated[str, Query(max_length=255, description="Names it in refusals.")]
_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
RAW_FILE = {"requestBody": {"required": True, "content": _BYTES}}


def attachment(file: Download) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file.filename}"'}
    return Response(file.text, media_type="application/json", headers=headers)
