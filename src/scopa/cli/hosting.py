"""What the commands for whoever runs a server share."""

import os
import sys
import threading
from collections.abc import Sequence
from typing import Annotated, TypeAlias

import typer
from rich.text import Text

from scopa.cli.options import own_command
from scopa.terminal.screen import Screen
from scopa.tunnel import cloudflared
from scopa.tunnel.tunnel import Status, Tunnel

DatabaseFlag: TypeAlias = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="SCOPA_DATABASE",
        help="A file or postgresql://user@host/name. By default, a file in your data folder.",
    ),
]
DryRunFlag: TypeAlias = Annotated[
    bool, typer.Option("--dry-run", help="Count what would go, and delete nothing.")
]


def announce(
    screen: Screen, url: str, lan_urls: Sequence[str], on_loopback: bool, is_shared: bool
) -> None:
    """Say where the table is, with a QR code for phones on the home network."""
    screen.say("serve.ready", style="bold", url=url)
    if lan_urls:
        screen.say("serve.lan", urls=lan_urls)
        for row in qr_rows(lan_urls[0], halves=screen.console.encoding.startswith("utf")):
            screen.console.print(Text(row, style="bright_white on black"), soft_wrap=True)
    elif not on_loopback:
        screen.say("serve.no_network")
    elif url.startswith("http:") and not is_shared:
        screen.say("serve.loopback", style="dim", scopa=own_command())


def standing_by(screen: Screen, listener: tuple[str, int], is_needed: bool) -> Tunnel:
    """Return a closed tunnel that says what becomes of it. One that `is_needed` can be opened."""
    if is_needed and not cloudflared.is_installed():
        screen.on_stderr().tell_unbroken(cloudflared.missing().message)
        raise typer.Exit(2)

    def tell(status: Status) -> None:
        style = "yellow" if status.stage in ("failed", "ended") else ""
        screen.say(f"tunnel.{status.stage}", style=style, url=status.url, cause=status.cause)
        if status.url:
            screen.say("tunnel.reach")

    return Tunnel(listener, tell)


def qr_rows(text: str, halves: bool) -> list[str]:
    """Draw a QR code light on dark, two rows to a line where half blocks can be shown."""
    import segno

    rows = [list(row) for row in segno.make(text, micro=False).matrix_iter(border=2)]
    if not halves:
        return ["".join("  " if dark else "##" for dark in row) for row in rows]
    rows.append([0] * len(rows[0]))
    return [
        "".join("█▄▀ "[bool(top) + 2 * bool(bottom)] for top, bottom in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]


def open_browser(url: str) -> None:
    """Open the page, unless only a text browser could, which would take over this terminal."""
    import webbrowser

    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(map(os.environ.get, screens)):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
