"""Addresses that another device can follow, and their QR codes."""

import asyncio
import socket
from ipaddress import ip_address

import psutil
import segno
from starlette.requests import Request

from scopa.app.wire.tables import Link, Reach
from scopa.web.config import Config, is_loopback

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "utun", "tun", "tap", "tailscale")


def lan_addresses() -> list[str]:
    """List this computer's addresses on its networks, the likeliest first. It sends nothing."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not each.address.startswith("192.168."), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not (ip_address(each.address).is_loopback or ip_address(each.address).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def site(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_sites(config: Config, port: int) -> list[str]:
    """Return where the home network finds this server; nowhere, on loopback."""
    if config.on_loopback:
        return []
    hosts = lan_addresses() if config.host in EVERYWHERE else [config.host]
    return [site(host, port) for host in hosts]


async def link(request: Request, config: Config, fragment: str) -> Link:
    """Return a link to a screen of the page. A fragment reaches no server's or proxy's log."""
    base = f"{request.url.scheme}://{request.url.netloc}"
    if config.public_url:
        return await _drawn(config.public_url, fragment, "public")
    if not is_loopback(request.url.hostname or ""):
        return await _drawn(base, fragment, "lan")
    sites = lan_sites(config, request.scope["server"][1])
    return await _drawn(sites[0] if sites else base, fragment, "lan" if sites else "loopback")


async def _drawn(base: str, fragment: str, reach: Reach) -> Link:
    def draw() -> str:
        code = segno.make(url, error="m", micro=False)
        return code.svg_data_uri(scale=6, light="#fff", encode_minimal=False)

    url = f"{base}/#{fragment}"
    return Link(url=url, qr=await asyncio.to_thread(draw), reach=reach)
