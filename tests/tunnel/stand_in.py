"""Stands for `cloudflared tunnel --url`, and for Cloudflare in front of it, on loopback.

It follows Cloudflare's documents: a new address at each start, given in the log on standard error;
the visitor's `Host` passed on, with `CF-Connecting-IP` and `X-Forwarded-*`; and WebSockets.
It listens on the port named in its folder, with TLS if a certificate is there.
"""

import asyncio
import json
import os
import secrets
import ssl
import sys
from pathlib import Path

import aiohttp
from aiohttp import web

FOLDER = Path(os.environ["STAND_IN"])
NAME = f"chestnut-{secrets.token_hex(3)}-island.trycloudflare.com"
HOP_BY_HOP = ("connection", "upgrade", "transfer-encoding", "sec-websocket-")


def log(text, level="INF"):
    print(f"2026-12-31T20:00:00Z {level} {text}", file=sys.stderr, flush=True)


def passed_on(headers):
    return [pair for pair in headers.items() if not pair[0].lower().startswith(HOP_BY_HOP)]


async def relay(source, target):
    async for message in source:
        await target.send_str(message.data)
    await target.close()


async def serve(origin):
    async def forward(request):
        if request.host != NAME:
            return web.Response(status=530, text="error code: 1033")
        visitor = request.headers.get("Test-Visitor", "203.0.113.1")
        earlier = request.headers.getall("X-Forwarded-For", [])
        headers = dict(passed_on(request.headers)) | {
            "CF-Connecting-IP": visitor,
            "X-Forwarded-For": ",".join([*earlier, visitor]),
            "X-Forwarded-Proto": "https",
        }
        url = origin + request.path_qs
        if request.headers.get("Upgrade") == "websocket":
            async with session.ws_connect(url, headers=headers) as near:
                await (far := web.WebSocketResponse()).prepare(request)
                await asyncio.gather(relay(near, far), relay(far, near))
            return far
        sent = {"headers": headers, "data": await request.read() or None, "allow_redirects": False}
        async with session.request(request.method, url, **sent) as reply:
            body = await reply.read()
            return web.Response(status=reply.status, headers=passed_on(reply.headers), body=body)

    session = aiohttp.ClientSession(auto_decompress=False, cookie_jar=aiohttp.DummyCookieJar())
    await (runner := web.ServerRunner(web.Server(forward))).setup()
    port, tls = int((FOLDER / "port").read_text()), None
    if (certificate := FOLDER / "certificate.pem").exists():
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(certificate)
    await web.TCPSite(runner, "127.0.0.1", port, ssl_context=tls).start()
    (FOLDER / "running.json").write_text(json.dumps({"pid": os.getpid(), "origin": origin}))
    log("|  Your quick Tunnel has been created! Visit it at:  |")
    log(f"|  https://{NAME}  |")
    refused = 'Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    log(refused, "ERR")  # A new tunnel may be unknown for a moment.
    log("Registered tunnel connection connIndex=0 protocol=quic")
    while True:
        await asyncio.sleep(0.05)
        if (FOLDER / "dropped").exists():
            log(refused, "ERR")


if __name__ == "__main__":
    assert sys.argv[1] == "tunnel"
    log("Subject to the terms of use (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (FOLDER / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    asyncio.run(serve(sys.argv[sys.argv.index("--url") + 1]))
