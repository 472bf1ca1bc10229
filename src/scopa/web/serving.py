"""Running the application as a process."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn

from scopa.engine.errors import ScopaError
from scopa.storage.database import Database
from scopa.web.app import create_app
from scopa.web.config import Config
from scopa.web.http_protocol import BoundedHttpProtocol
from scopa.web.links import EVERYWHERE

HEARTBEAT_SECONDS = 10
STOP_SECONDS = 3
_MOST_FILES = 65_536
_SWITCH_SECONDS = 0.0005
_COLLECTIONS_BEFORE_A_FULL_ONE = 1000


def listen_on(host: str, port: int) -> socket.socket:
    """Take a port, or raise why it cannot be had."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        # macOS and Windows let every address be taken beside a server on loopback.
        if port and host in EVERYWHERE:
            socket.create_server(("127.0.0.1", port)).close()
        listener = socket.create_server(
            (host, port), family=family, backlog=4096, dualstack_ipv6=both
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ScopaError("serve.port_busy", port=port, other=port % 65535 + 1) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise ScopaError("serve.cannot_listen", host=host, port=port, cause=cause) from None
    # Accepted sockets inherit it. Without it a push can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    listeners: list[socket.socket],
    database: Database,
    config: Config,
    proxies: Sequence[str],
    on_ready: Callable[[], None],
) -> None:
    """Serve until Ctrl-C or SIGTERM, and then let the requests in hand finish."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                on_ready()

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("scopa").setLevel(logging.INFO)
    _allow_many_sockets()
    # With 1,000 tables, a full collection stops them all for 0.4 s, and by default comes every 8 s.
    gc.set_threshold(*gc.get_threshold()[:2], _COLLECTIONS_BEFORE_A_FULL_ONE)
    # A move takes the global lock a dozen times, and each may wait this long for a hint's thread.
    sys.setswitchinterval(_SWITCH_SECONDS)
    settings = uvicorn.Config(
        create_app(database, config),
        lifespan="on",
        # On Windows' usual loop, one aborted connection closes the listener (cpython#93821).
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        log_config=None,
        log_level="warning",  # Uvicorn's own lines quote paths, and a path can be an invitation.
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        backlog=4096,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=STOP_SECONDS,
        http=BoundedHttpProtocol,
        ws="websockets-sansio",
        ws_max_size=config.limits.socket_message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=2 * HEARTBEAT_SECONDS,
        ws_ping_timeout=HEARTBEAT_SECONDS,
    )
    # Uvicorn raises the signal again once it has stopped; a clean stop exits with 0.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(settings).run(listeners)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (_MOST_FILES, hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
