"""How a server is set up, and the limits that it holds its clients to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from scopa.engine.errors import ScopaError
from scopa.engine.options import slug, unknown
from scopa.tunnel.tunnel import Tunnel


@dataclass(frozen=True)
class Limits:
    """Each is far above real use, even for a festival behind one address."""

    request_bytes: int = 64_000
    socket_message_bytes: int = 4096
    request_burst: int = 5000
    requests_per_second: int = 1000
    table_burst: int = 2000
    tables_per_minute: int = 120
    wrong_code_burst: int = 30
    wrong_codes_per_minute: int = 6
    reaction_burst: int = 10
    reactions_per_minute: int = 30
    socket_message_burst: int = 100
    socket_messages_per_second: int = 10
    sockets: int = 10_000
    sockets_per_address: int = 4000
    sockets_per_seat: int = 50
    spectators_per_table: int = 200
    live_tables: int = 10_000
    backup_burst: int = 300
    backups_per_hour: int = 1200
    backups_at_once: int = 3

    def number(self, limit: float | str) -> float:
        """Return a number as it is, or a named limit's. A rate is given by the second."""
        if not isinstance(limit, str):
            return limit
        seconds = {"minute": 60, "hour": 3600}.get(limit.rpartition("_")[2], 1)
        return float(getattr(self, limit) / seconds)

    def with_setting(self, setting: str) -> "Limits":
        """Change one limit, given as `name=number`."""
        given, _, value = (part.strip() for part in setting.partition("="))
        name, names = slug(given).replace("-", "_"), [limit.name for limit in fields(self)]
        if name not in names:
            raise unknown("serve.unknown_limit", given, names)
        if not (value.isdecimal() and len(value) < 12 and int(value) > 0):
            raise ScopaError("serve.bad_limit", name=name, given=value)
        return replace(self, **{name: int(value)})


@dataclass(frozen=True)
class Config:
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    public_url: str | None = None
    """Where a proxy serves it, such as `https://scopa.example.org`."""
    allowed_hosts: tuple[str, ...] = ()
    log_requests: bool = False
    limits: Limits = field(default_factory=Limits)
    site: Path | None = None
    """A folder that `scopa site` wrote, to offer for play with no server."""
    own_bots: tuple[str, ...] = ()
    """Bots to offer beside ours. Naming one runs its code."""
    push_services: tuple[str, ...] = ()
    """The origins that notices may be posted to, beside those of the usual browsers."""
    tunnel: Tunnel | None = None
    """What can put a server that has no `public_url` on the internet."""

    @property
    def internet_url(self) -> str | None:
        """Where the whole world can reach the server just now, if anywhere."""
        return self.public_url or (self.tunnel.status.url if self.tunnel else None)

    def is_tunnelled(self, listener: Sequence[object] | None) -> bool:
        """Tell whether a request came in by the tunnel's own listener."""
        return bool(self.tunnel and listener and tuple(listener) == self.tunnel.listener)

    @property
    def on_loopback(self) -> bool:
        return is_loopback(self.host)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def read_public_url(given: str, refusal: str = "serve.bad_public_url") -> str:
    """Return a site's origin, as browsers spell it."""
    try:
        url = urlsplit(given.strip().lower() if "://" in given else f"https://{given.lower()}")
        usual_port = {"http": 80, "https": 443}[url.scheme]
        if url.hostname and not (url.path.strip("/") or url.query or url.username):
            site = url.netloc.removesuffix(f":{usual_port}") if url.port else url.netloc
            return f"{url.scheme}://{site.encode('idna').decode()}"
    except (ValueError, KeyError):
        pass
    raise ScopaError(refusal, given=given)
