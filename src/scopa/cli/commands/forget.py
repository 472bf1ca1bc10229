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
        typer.Option(metavar="NAME", help="Erase this one player instead, as they could."),
    ] = None,
    database: DatabaseFlag = None,
    dry_run: DryRunFlag = False,
    lang: options.LangFlag = None,
) -> None:
    """Delete a table and its matches from the server, or erase one of its players."""
    from scopa.storage import upkeep

    screen = options.screen_for(lang)
    found = re.search(r"\b[0-9a-f]{20}\b", table.lower())
    with upkeep.open_existing(database, dry_run) as opened:
        removed = upkeep.forget(opened, found[0] if found else table, player, dry_run)
    key = "upkeep.would_delete" if dry_run else "upkeep.deleted"
    screen.say(key, tables=len(removed.tables), documents=removed.kept)
    for table_id in removed.tables if dry_run else ():
        screen.say("upkeep.whole_table", id=table_id)
    for table_id in removed.shared if dry_run else ():
        screen.say("upkeep.shared_table", id=table_id)
