"""The built page, and any site beside it."""

import mimetypes
from html import escape
from pathlib import Path, PurePosixPath

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from scopa.tables.errors import NotFoundError
from scopa.web.config import Config

FOLDER = Path(__file__).with_name("static")
SITE_PATH = "/offline/"
_FOR_EVER = "public, max-age=31536000, immutable"
_PACKED = ("application/octet-stream", "font/woff2", "image/png")
_PREVIEW = 'property="og:image" content="'

# Windows answers from a registry that other programs edit, and browsers insist on these.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("font/woff2", ".woff2")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class _OutsideTheApi(PathConvertor):
    regex = "(?!api/).*"


register_url_convertor("outside_the_api", _OutsideTheApi())


async def page(request: Request) -> Response:
    config: Config = request.app.state.config
    path = request.scope["path"]
    if config.site and path == SITE_PATH.removesuffix("/"):
        return RedirectResponse(SITE_PATH)
    if config.site and path.startswith(SITE_PATH):
        return await _from(config.site, SITE_PATH, "data-served", request)
    offer = f'data-offered-site="{SITE_PATH}"' if config.site else ""
    return await _from(FOLDER, "/", offer, request)


async def _from(folder: Path, root: str, attribute: str, request: Request) -> Response:
    name = request.scope["path"].removeprefix(root)
    if name in ("", "index.html"):
        return _index(folder, root, attribute, request)
    try:
        if any(part.startswith(".") for part in PurePosixPath(name).parts):  # Such as `.git`.
            raise HTTPException(404)
        files = StaticFiles(directory=folder, check_dir=False)
        response = await files.get_response(name, request.scope)
    except HTTPException:
        return _to_the_page(root, name, request)
    # An asset's name holds a hash of its content.
    response.headers["Cache-Control"] = _FOR_EVER if name.startswith("assets/") else "no-cache"
    return response


def _index(folder: Path, root: str, attribute: str, request: Request) -> Response:
    try:
        text = (folder / "index.html").read_text("utf-8")
    except FileNotFoundError:
        raise NotFoundError("request.page_not_built") from None
    # A chat shows a link's picture only if that has a whole address.
    site = request.app.state.config.public_url or str(request.base_url).rstrip("/")
    text = text.replace(_PREVIEW, _PREVIEW + escape(site + root), 1)
    text = text.replace("<html", f"<html {attribute}".strip(), 1)
    return HTMLResponse(text, headers={"Cache-Control": "no-cache"})


def _to_the_page(root: str, name: str, request: Request) -> Response:
    """Send a person on to the screen that was meant: some apps spell a link's `#` as `%23`."""
    is_file = "#" not in name and PurePosixPath(name).suffix
    if is_file and "text/html" not in request.headers.get("accept", ""):
        raise NotFoundError("request.not_found")
    screen, query = name.rpartition("#")[2].lstrip("/"), request.scope["query_string"]
    return RedirectResponse(f"{root}#/{screen}?{query.decode('latin-1')}".removesuffix("?"))


ROUTES = [
    Route(
        "/{path:outside_the_api}",
        page,
        middleware=[Middleware(GZipMiddleware, compresslevel=6, exclude_content_types=_PACKED)],
    )
]
"""It takes every address that is left, so it comes last."""
