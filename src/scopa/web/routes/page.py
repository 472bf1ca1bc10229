"""The built page and any site beside it, compressed once and kept in memory."""

import asyncio
import gzip
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from scopa.tables.errors import NotFoundError

FOLDER = Path(__file__).parents[1] / "static"
# Spelt out, since Windows answers from a registry that other programs edit.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
_PLAIN_NAME = re.compile(r"\w[\w.-]{0,100}", re.ASCII)
_FOR_EVER = "public, max-age=31536000, immutable"
SITE_PATH = "/offline/"

router = APIRouter(include_in_schema=False)


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    etag: str


@router.api_route("/", methods=["GET", "HEAD"])
async def index(request: Request) -> Response:
    if not (FOLDER / "index.html").is_file():
        raise NotFoundError("request.page_not_built")
    offers_site = request.app.state.config.site is not None
    return await _serve(request, FOLDER, "index.html", "no-cache", offers_site)


@router.api_route(SITE_PATH + "{path:path}", methods=["GET", "HEAD"])
async def site(path: str, request: Request) -> Response:
    if (folder := request.app.state.config.site) is None:
        raise NotFoundError("request.not_found")
    if path.startswith("assets/"):
        return await _serve(request, folder / "assets", path.removeprefix("assets/"), _FOR_EVER)
    return await _serve(request, folder, path or "index.html", "no-cache")


@router.api_route(SITE_PATH.removesuffix("/"), methods=["GET", "HEAD"])
async def site_as_typed() -> Response:
    return RedirectResponse(SITE_PATH)


@router.api_route("/assets/{name}", methods=["GET", "HEAD"])
async def asset(name: str, request: Request) -> Response:
    """Its name holds a hash of its content."""
    return await _serve(request, FOLDER / "assets", name, _FOR_EVER)


@router.api_route("/{name}", methods=["GET", "HEAD"])
async def beside_index(name: str, request: Request) -> Response:
    return await _serve(request, FOLDER, name, "no-cache")


async def _serve(
    request: Request, folder: Path, name: str, caching: str, offers_site: bool = False
) -> Response:
    if not (_PLAIN_NAME.fullmatch(name) and (path := folder / name).is_file()):
        raise NotFoundError("request.not_found")
    file = await asyncio.to_thread(_load, path, path.stat().st_mtime_ns, offers_site)
    headers = {"Cache-Control": caching, "ETag": file.etag, "Vary": "Accept-Encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    kind = _TYPES.get(path.suffix, "application/octet-stream")
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.packed) < len(file.plain):
        return Response(file.packed, 200, headers | {"Content-Encoding": "gzip"}, kind)
    return Response(file.plain, 200, headers, kind)


@lru_cache(512)
def _load(path: Path, modified: int, offers_site: bool) -> _File:
    plain = path.read_bytes()
    if offers_site:
        plain = plain.replace(b"<html", f'<html data-offered-site="{SITE_PATH}"'.encode(), 1)
    return _File(plain, gzip.compress(plain, mtime=0), f'W/"{sha256(plain).hexdigest()[:16]}"')
