"""How a route says that its body is a file, just as it was saved."""

from typing import Annotated, TypeAlias

from fastapi import Query

FileName: TypeAlias = Annotated[str, Query(max_length=255, description="Names it in refusals.")]
_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
RAW_FILE = {"requestBody": {"required": True, "content": _BYTES}}
