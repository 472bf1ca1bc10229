"""An operation over HTTP: from a request to a `Call`, and from its reply to a response."""

import asyncio
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from scopa.app.core.dispatch import dispatch, written
from scopa.app.core.operations import OPERATIONS, Bearer, Call, Operation, Upload
from scopa.app.core.wire import Download, Link
from scopa.engine.errors import ScopaError
from scopa.records.shapes import ShapeError
from scopa.tables.errors import StoreError, UnknownTokenError
from scopa.tables.keys import digest
from scopa.web import links
from scopa.web.config import Config
from scopa.web.rates import address_of
from scopa.web.refusals import TooLargeError
from scopa.web.server import Server
from scopa.web.workers import caller

COOKIE = "scopa_profile"
DEVICE_TOKEN = r"^[A-Za-z0-9_-]{16,128}$"
_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The most that browsers allow."""
_is_device_token = re.compile(DEVICE_TOKEN).fullmatch


@dataclass(kw_only=True)
class _HttpCall(Call):
    request: Request
    cookie: str | None = None
    """The token to set; an empty one clears it."""

    async def link_to(self, screen: str) -> Link:
        return await links.link(self.request, self.request.app.state.config, screen)

    def remember(self, device: str | None) -> None:
        self.cookie = device or ""


def routes() -> list[Route]:
    by_path: dict[str, dict[str, Operation]] = defaultdict(dict)
    for each in sorted(OPERATIONS.values(), key=lambda each: each.name != "move"):  # The busiest.
        by_path[each.path][each.method] = each
    return [Route(path, partial(_serve, at), methods=[*at]) for path, at in by_path.items()]


def bearer_token(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization", "").strip()
    scheme, _, token = header.partition(" ")
    if header and not (scheme.lower() == "bearer" and token):
        raise UnknownTokenError("table.token_needed")
    return token.strip() or None


async def _serve(operations: dict[str, Operation], request: Request) -> Response:
    operation = operations.get(request.method) or operations["GET"]  # HEAD is answered as GET.
    server: Server = request.state.server
    address, config = address_of(request.scope), server.config
    call = _HttpCall(
        {**request.query_params, **request.path_params},
        token=bearer_token(request) if Bearer in operation.types.values() else None,
        device=_device_token(request),
        browser=request.headers.get("user-agent", ""),
        supplied={Config: config, Request: request},
        request=request,
    )
    caller.set((address, call.device or ""))
    with ExitStack() as held:
        if operation.at_once:  # Counted before its megabytes are taken in.
            held.enter_context(server.at_once(operation.path, operation.at_once).holding(address))
        parts = _body(request, operation.most_bytes or config.limits.request_bytes)
        if operation.types.get("body") == Upload:
            call.body = await _on_disk(parts, held)
        else:
            call.body = b"".join([part async for part in parts])
        if limit := operation.limit:
            who = digest(call.token or "") if limit.by == "token" else address
            held.enter_context(server.rate(limit).spending(who, limit.counts))
        response = _response(await dispatch(server.app, operation, call))
    if call.cookie is not None:
        site = request.headers.get("origin") or config.public_url or str(request.url)
        seconds, secure = _COOKIE_SECONDS if call.cookie else 0, site.startswith("https:")
        response.set_cookie(
            COOKIE,
            call.cookie,
            seconds,
            path="/api",
            secure=secure,
            httponly=True,
            samesite="strict",
        )
    return response


def _device_token(request: Request) -> str | None:
    if (header := request.headers.get("x-device")) is None:
        return token if _is_device_token(token := request.cookies.get(COOKIE, "")) else None
    if not _is_device_token(header):
        raise ShapeError(
            "request.field", field="X-Device", cause=f"it should match '{DEVICE_TOKEN}'"
        )
    return header


async def _body(request: Request, most: int) -> AsyncIterator[bytes]:
    if int(request.headers.get("content-length", 0)) > most:
        raise TooLargeError("limit.size", most=most)
    size = 0
    try:
        async for part in request.stream():
            if (size := size + len(part)) > most:
                raise TooLargeError("limit.size", most=most)
            yield part
    except ClientDisconnect:
        raise ScopaError("request.too_slow") from None


async def _on_disk(parts: AsyncIterator[bytes], held: ExitStack) -> Path:
    try:
        folder = TemporaryDirectory(prefix="scopa-", ignore_cleanup_errors=True)
        path = Path(held.enter_context(folder), "upload")
        with path.open("wb") as file:
            async for part in parts:
                await asyncio.to_thread(file.write, part)
    except OSError:
        raise StoreError("store.full") from None
    return path


def _response(reply: object) -> Response:
    if reply is None:
        return Response(status_code=204)
    if isinstance(reply, Download):
        saved_as = {"Content-Disposition": f'attachment; filename="{reply.filename}"'}
        content = reply.text.encode(errors="backslashreplace")
        return Response(content, headers=saved_as, media_type="application/json")
    return Response(written(reply), media_type="application/json")
