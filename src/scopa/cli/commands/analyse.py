"""`scopa analyse`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from scopa import records
from scopa.bots.analysis import Analysis, analyse
from scopa.cli import options
from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.messages import message
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.records.files import naming
from scopa.terminal.company import Company
from scopa.terminal.screen import Screen

_LISTED = 25
_Z = 1.96


def command(
    file: Annotated[Path, typer.Argument(help="A record.")],
    deal: Annotated[int | None, typer.Option(help="From 1. By default, the last.")] = None,
    move: Annotated[
        int | None, typer.Option(help="From 1. By default, the move to come, or else the first.")
    ] = None,
    effort: Annotated[int, typer.Option(min=8, max=1_000_000, help="Guessed deals.")] = 4000,
    seed: options.SeedFlag = None,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Value every move of one position in a record, from what its player could see."""
    screen = options.screen_for(lang, cards=cards)
    record = records.read(file)
    screen.follow(record.match.rules)
    deal = len(record.match.deals) if deal is None else deal
    with naming(file):
        view, played = _position(record.match, deal, move)
    analysis = analyse(view, seed or 0, effort)
    if as_json:
        options.print_json(
            {
                "deal": deal,
                "move": len(view.plays) + 1,
                "seat": view.seat,
                "played": played and str(played),
                "exact": analysis.exact,
                "samples": analysis.samples,
                "judge": analysis.judge,
                "moves": [value._asdict() | {"move": str(value.move)} for value in analysis.values],
            }
        )
        return
    name = Company(record.players, view.seating, screen.voice).names[view.turn]
    screen.say("analyse.title", style="bold", deal=deal, move=len(view.plays) + 1, name=name)
    screen.say("analyse.table", cards=screen.cards(view.table).plain or "-")
    screen.say("analyse.hand", cards=screen.cards(view.hand).plain)
    _show(screen, analysis, played)
    if view.rules.misere:
        screen.say("analyse.misere", style="dim")


def _position(match: Match, number: int, move: int | None) -> tuple[View, Move | None]:
    """Return the view before a move, and the move if it has been made."""
    if not 1 <= number <= len(match.deals):
        raise ScopaError("analyse.no_deal", given=number, last=len(match.deals))
    deal = match.deals[number - 1]
    last = len(deal.plays) + (not deal.is_over)
    if move is None:
        move = 1 if deal.is_over else last
    if not 1 <= move <= last:
        raise ScopaError("analyse.no_move", given=move, deal=number, last=last)
    position = deal.positions()[move - 1]
    played = deal.plays[move - 1].move if move <= len(deal.plays) else None
    return View.of(position, position.turn, match.results[: number - 1]), played


def _show(screen: Screen, analysis: Analysis, played: Move | None) -> None:
    def figure(mean: float, error: float, form: str) -> str:
        return f"{mean:{form}}" + ("" if analysis.exact else f" ±{_Z * error:{form.lstrip('+')}}")

    table = Table(box=None, pad_edge=False)
    for column in ("move", "points", "loss", "win"):
        heading = screen.text(message(f"analyse.{column}"))
        table.add_column(heading, justify="left" if column == "move" else "right")
    listed = [v for n, v in enumerate(analysis.values) if n < _LISTED or v.move == played]
    for value in listed:
        words = screen.voice.move(value.move)
        table.add_row(
            screen.text(message("analyse.played", move=words) if value.move == played else words),
            figure(value.points, value.points_error, "+.2f"),
            figure(value.loss, value.loss_error, ".2f") if value is not analysis.best else "",
            figure(value.win, value.win_error, ".1%"),
        )
    screen.show(table)
    if unlisted := len(analysis.values) - len(listed):
        screen.say("analyse.more", style="dim", count=unlisted)
    if analysis.exact:
        screen.say("analyse.exact", style="dim")
    else:
        screen.say(f"analyse.by_{analysis.judge}", style="dim", samples=analysis.samples)
