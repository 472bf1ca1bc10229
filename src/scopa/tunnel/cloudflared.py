"""Cloudflare's own program: how to get it, how to call it, and what its log says."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator

from scopa.engine.errors import ScopaError
from scopa.tunnel import leash

# A failure quotes the address of the service itself.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_DOWNLOAD = "https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "i686": "386"}


def is_installed() -> bool:
    return shutil.which("cloudflared") is not None


def missing() -> ScopaError:
    return ScopaError("tunnel.missing", command=install_command())


def install_command() -> str:
    match platform.system():
        case "Darwin":
            return "brew install cloudflared"
        case "Windows":
            return "winget install --id Cloudflare.cloudflared"
    processor, target = _PROCESSORS.get(platform.machine(), "arm"), "/usr/local/bin/cloudflared"
    return f"sudo curl -fL {_DOWNLOAD}-{processor} -o {target} && sudo chmod +x {target}"


def start(local_url: str) -> subprocess.Popen[str]:
    """Open a tunnel. Its log comes on `stdout`, and closing `stdin` ends it."""
    if (program := shutil.which("cloudflared")) is None:
        raise missing()
    # The user's settings for a tunnel of their own could publish other services through this one.
    flags = ["--no-autoupdate", "--config", os.devnull, "--url", local_url]
    return subprocess.Popen(
        [sys.executable, "-I", leash.__file__, program, "tunnel", *flags],
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )


def address_in(line: str) -> str | None:
    return found[0] if (found := _ADDRESS.search(line)) else None


def until_dropped(log: Iterable[str]) -> Iterator[str]:
    """Cloudflare drops a tunnel that has been cut off for long, and the program retries for ever.

    The same refusal can come at the very start, and then passes.
    """
    has_connected = False
    for line in log:
        if has_connected and 'Register tunnel error from server side error="Unauthorized' in line:
            return
        has_connected |= "Registered tunnel connection" in line
        yield line
