"""Addresses that another device can follow, and their QR codes."""

import asyncio
import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil
from starlette.requests import Request

from scopa.app.core.qr import qr_image
from scopa.app.core.wire import Link, Reach
from scopa.web.config import Config, is_loopback

EVERYWHERE = ("0.0.0.0", "::")
_TUNNELS = ("utun", "tun", "tap", "tailscale", "wg", "ppp")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware")
_NOWHERE = ("192.0.2.1", 9)  # Set aside for examples, so only the default route leads there.


def lan_addresses() -> list[str]:
    """List this computer's addresses on its networks, the likeliest first. It sends nothing."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = {
        each.address: name.lower()
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not (ip_address(each.address).is_loopback or ip_address(each.address).is_link_local)
    }
    routed = default_route_address() if len(found) > 1 else None

    def unlikelihood(address: str) -> tuple[bool, ...]:
        # A VPN takes the default route, and no phone at home can follow it.
        name, is_usual = found[address], address.startswith("192.168.")
        return name.startswith(_TUNNELS), address != routed, name.startswith(_VIRTUAL), not is_usual

    return sorted(sorted(found), key=unlikelihood)


def default_route_address() -> str | None:
    """Ask the system which address it would send from. Connecting for UDP sends no packet."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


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
    if internet_url := config.internet_url:
        return await _drawn(internet_url, fragment, "public")
    if not is_loopback(request.url.hostname or ""):
        return await _drawn(base, fragment, "lan")
    sites = lan_sites(config, request.scope["server"][1])
    return await _drawn(sites[0] if sites else base, fragment, "lan" if sites else "loopback")


async def _drawn(base: str, fragment: str, reach: Reach) -> Link:
    url = f"{base}/#{fragment}"
    return Link(url=url, qr=await asyncio.to_thread(qr_image, url), reach=reach)
