"""`scopa expire`."""

from typing import Annotated

import typer

from scopa.cli import options
from scopa.cli.hosting import DatabaseFlag, DryRunFlag


def command(
    days: Annotated[int, typer.Option(min=0, max=100_000, help="How long they have stood still.")],
    database: DatabaseFlag = None,
    dry_run: DryRunFlag = False,
    lang: options.LangFlag = None,
) -> None:
    """Close the server's idle tables. Their finished matches stay."""
    from scopa.storage import upkeep

    screen = options.screen_for(lang)
    with upkeep.open_existing(database, dry_run) as opened:
        count = upkeep.expire(opened, days, dry_run)
    screen.say("upkeep.would_close" if dry_run else "upkeep.closed", count=count)
