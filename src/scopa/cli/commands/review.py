"""`scopa review`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa import records
from scopa.cli import options
from scopa.cli.progress import progress_bar
from scopa.records.files import naming


def command(
    file: Annotated[Path, typer.Argument(help="A record, finished or not.")],
    seat: Annotated[
        int | None,
        typer.Option(help="Whose moves to judge, from 0. By default, the first person's."),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="List every choice, flagged or not.")
    ] = False,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Judge each of a player's moves, on what that player could know."""
    from scopa.coach.report import as_fields, as_lines
    from scopa.coach.review import rating_of, review

    screen = options.screen_for(lang, cards=cards)
    record = records.read(file)
    screen.follow(record.match.rules)
    if seat is None:
        seat = next((n for n, player in enumerate(record.players) if player.bot is None), 0)
    with naming(file):
        record.match.seating.check_seat(seat)
    with progress_bar(len(record.match.deals)) as progress:
        found = review(record.match, seat, progress)
    rating = rating_of(record, seat, found)
    if as_json:
        rated = {"seat": seat, "rating": rating and rating._asdict()}
        options.print_json(rated | as_fields(found, screen.voice))
        return
    name = record.players[seat].name if record.players else ""
    screen.say(
        "review.of", style="bold", name=name or screen.voice.say("seat.number", number=seat + 1)
    )
    for line, is_heading in as_lines(found, screen.voice, every):
        if is_heading:
            screen.heading(line)
        else:
            screen.tell(line)
    if rating:
        low, high = rating.interval
        screen.say("rating.line", value=rating.value, low=low, high=high)
