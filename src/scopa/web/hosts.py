"""Which `Host` and `Origin` headers are ours, so that no other site can use a player's browser."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from scopa.web.config import Config, is_loopback

# Nobody can register a name with one of these endings, so none can be rebound from outside.
_HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".test")
_HOST = re.compile(r"(?:\[(?P<ip>[0-9a-f:.]+)\]|(?P<name>[0-9a-z_.-]+?)\.?)(?::\d{1,5})?")


def host_name(header: str) -> str | None:
    """Return the name in a `Host` header, without its port."""
    found = _HOST.fullmatch(header.strip().lower())
    return found and (found["ip"] or found["name"])


def is_our_host(header: str, config: Config) -> bool:
    name = host_name(header)
    if name is None:
        return False
    named = (config.host.lower(), urlsplit(config.public_url or "").hostname)
    if is_loopback(name) or _is_address(name) or name in (*named, *config.allowed_hosts):
        return True
    return not config.on_loopback and ("." not in name or name.endswith(_HOME_ENDINGS))


def is_our_origin(origin: str, host: str, config: Config) -> bool:
    """Tell whether the page that makes a request came from this server."""
    host = host.lower()
    return origin.lower() in (f"http://{host}", f"https://{host}", config.public_url)


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
