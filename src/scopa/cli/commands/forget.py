"""`scopa forget`."""

import re
from typing import Annotated

import typer

from scopa.cli import options
from scopa.cli.hosting import DatabaseFlag, DryRunFlag


def command(
    table: Annotated[str, typer.Argument(help="A table's link or id.")],
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Also all else that this player's device has here."),
    ] = None,
    database: DatabaseFlag = None,
    dry_run: DryRunFlag = False,
    lang: options.LangFlag = None,
) -> None:
    """Delete a table from the server, or all of one player's matches."""
    from scopa.storage import upkeep

    screen = options.screen_for(lang)
    found = re.search(r"\b[0-9a-f]{20}\b", table.lower())
    with upkeep.open_existing(database, dry_run) as opened:
        removed = upkeep.forget(opened, found[0] if found else table, player, dry_run)
    screen.say("upkeep.would_delete" if dry_run else "upkeep.deleted", **removed._asdict())
