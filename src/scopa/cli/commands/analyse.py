"""`scopa analyse`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from scopa import records
from scopa.bots.analysis import Analysis, analyse
from scopa.cli import options
from scopa.cli import typed_position as typed
from scopa.coach.advice import Hint, hint
from scopa.coach.choice import choice_in
from scopa.coach.deals.position import Position
from scopa.coach.deals.valuing import Valuation, value
from scopa.engine.cards import Cards, in_order
from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.messages import message
from scopa.engine.moves import Move
from scopa.engine.notation import read_cards, read_wild
from scopa.engine.view import View
from scopa.records.files import naming
from scopa.terminal.company import Company
from scopa.terminal.screen import Screen

_LISTED = 25
_Z = 1.96
_OF_A_RECORD = "file", "deal", "move"
_OF_BOTH = "effort", "seed", "lang", "cards", "as_json"


def command(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="A record.", show_default=False)] = None,
    deal: Annotated[int | None, typer.Option(help="From 1. By default, the last.")] = None,
    move: Annotated[
        int | None, typer.Option(help="From 1. By default, the move to come, or else the first.")
    ] = None,
    hand: typed.Hand = None,
    table: typed.Table = None,
    pile: typed.Piles = None,
    sweeps: typed.Sweeps = None,
    last_capturer: typed.LastCapturer = None,
    score: typed.Score = None,
    stock: typed.Stock = None,
    shown: typed.Shown = None,
    declared: typed.Declared = None,
    wild: typed.Wild = None,
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    players: options.PlayersFlag = None,
    teams: options.TeamsFlag = None,
    effort: Annotated[int, typer.Option(min=8, max=1_000_000, help="Guessed deals.")] = 4000,
    seed: options.SeedFlag = None,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Value every move of one position, in a record or typed, from what its player could see."""
    screen = options.screen_for(lang, cards=cards)
    _refuse_a_mixture(context)
    if file:
        _of_a_record(screen, file, deal, move, seed or 0, effort, as_json)
        return
    if hand is None:
        raise ScopaError("position.needs_cards")
    chosen = options.chosen_rules(rules, settings)
    screen.follow(chosen)
    seating = options.chosen_seating(rules, chosen, players, teams)
    piles, shown, sides = pile or [], shown or [], seating.sides

    def read(texts: list[str], count: int = 0) -> tuple[Cards, ...]:
        texts = texts + [""] * (count - len(texts))
        return tuple(in_order(read_cards(text, chosen, screen.language)) for text in texts)

    held, laid = read([hand, table or ""])
    position = Position(
        rules=chosen,
        seating=seating,
        hand=held,
        table=laid,
        piles=read(piles, sides),
        whole_piles=len(piles) == sides,
        sweeps=typed.by_side("--sweeps", sweeps, sides),
        declared=typed.by_side("--declared", declared, sides),
        score=typed.by_side("--score", score, sides),
        shown=read(["", *shown], seating.players),
        last_capturer=last_capturer,
        stock=stock,
        wild_rank=None if wild is None else read_wild(wild, chosen, screen.language),
    )
    remarks = screen.remarks([hand, table or "", *piles, *shown], chosen)
    _of_a_position(screen, value(position, seed or 0, effort), remarks, as_json)


def _refuse_a_mixture(context: typer.Context) -> None:
    flags = {each.name: each.opts[0] for each in context.command.params} | {"file": "FILE"}
    given = [name for name, each in context.params.items() if each not in (None, (), [])]
    of_a_record = [name for name in given if name in _OF_A_RECORD]
    others = [name for name in given if name not in (*_OF_A_RECORD, *_OF_BOTH)]
    if of_a_record and others:
        raise ScopaError("position.not_both", flag=flags[of_a_record[0]], other=flags[others[0]])


def _of_a_record(
    screen: Screen,
    file: Path,
    deal: int | None,
    move: int | None,
    seed: int,
    effort: int,
    as_json: bool,
) -> None:
    record = records.read(file)
    screen.follow(record.match.rules)
    deal = len(record.match.deals) if deal is None else deal
    with naming(file):
        view, played = _position(record.match, deal, move)
    analysis, number = analyse(view, seed, effort), len(view.plays) + 1
    advised = hint(view, choice_in(analysis))
    if as_json:
        where = {"deal": deal, "move": number, "seat": view.seat, "played": played and str(played)}
        options.print_json(where | _fields(screen, analysis, advised))
        return
    name = Company(record.players, view.seating, screen.voice).names[view.turn]
    screen.say("analyse.title", style="bold", deal=deal, move=number, name=name)
    _show(screen, view, analysis, advised, played)


def _of_a_position(screen: Screen, found: Valuation, remarks: list[str], as_json: bool) -> None:
    notes = [] if found.analysis.exact else list(map(screen.voice.tell, found.notes))
    if as_json:
        where = {"deal": 1, "move": found.number, "seat": 0, "played": None}
        rests_on = {"drawn": found.drawn, "notes": remarks + notes}
        options.print_json(where | _fields(screen, found.analysis, found.hint) | rests_on)
        return
    for remark in remarks:
        screen.tell(remark, style="yellow")
    _show(screen, found.view, found.analysis, found.hint, None)
    for note in notes:
        screen.tell(note, style="dim")


def _fields(screen: Screen, analysis: Analysis, advised: Hint) -> dict[str, object]:
    return {
        "exact": analysis.exact,
        "samples": analysis.samples,
        "judge": analysis.judge,
        "moves": [each._asdict() | {"move": str(each.move)} for each in analysis.values],
        "best": str(advised.move),
        "reason": screen.voice.tell(advised.explanation.lead.words),
        "details": " ".join(map(screen.voice.tell, advised.explanation.details)),
    }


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


def _show(
    screen: Screen, view: View, analysis: Analysis, advised: Hint, played: Move | None
) -> None:
    screen.say("analyse.table", cards=screen.cards(view.table).plain or "-")
    screen.say("analyse.hand", cards=screen.cards(view.hand).plain)
    screen.tell(advised.explanation.lead.words, style="bold")
    _show_values(screen, analysis, played)
    if view.rules.misere:
        screen.say("analyse.misere", style="dim")


def _show_values(screen: Screen, analysis: Analysis, played: Move | None) -> None:
    def figure(mean: float, error: float, form: str) -> str:
        return f"{mean:{form}}" + ("" if analysis.exact else f" ±{_Z * error:{form.lstrip('+')}}")

    table = Table(box=None, pad_edge=False)
    for column in ("move", "points", "loss", "win"):
        heading = screen.text(message(f"analyse.{column}"))
        table.add_column(heading, justify="left" if column == "move" else "right")
    listed = [v for n, v in enumerate(analysis.values) if n < _LISTED or v.move == played]
    for each in listed:
        words = screen.voice.move(each.move)
        table.add_row(
            screen.text(message("analyse.played", move=words) if each.move == played else words),
            figure(each.points, each.points_error, "+.2f"),
            figure(each.loss, each.loss_error, ".2f") if each is not analysis.best else "",
            figure(each.win, each.win_error, ".1%"),
        )
    screen.show(table)
    if unlisted := len(analysis.values) - len(listed):
        screen.say("analyse.more", style="dim", count=unlisted)
    if analysis.exact:
        screen.say("analyse.exact", style="dim")
    else:
        screen.say(f"analyse.by_{analysis.judge}", style="dim", samples=analysis.samples)
