"""`scopa score`."""

import re
from typing import Annotated

import typer

from scopa.cli import options
from scopa.engine.cards import refuse_repeats
from scopa.engine.errors import ScopaError
from scopa.engine.notation import read_cards
from scopa.engine.scoring import score_piles
from scopa.engine.seating import MAX_PLAYERS, MIN_PLAYERS
from scopa.terminal.sheet import show_sheet


def command(
    pile: Annotated[list[str], typer.Option(help="One side's cards. Give it once for each side.")],
    sweeps: Annotated[str, typer.Option(help="Each side's sweeps, such as 1,0.")] = "",
    declared: Annotated[
        str, typer.Option(help="Each side's points from declared hands, such as 3,10.")
    ] = "",
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Count the points in some piles."""
    screen = options.screen_for(lang, cards=cards)
    chosen = options.chosen_rules(rules, settings)
    screen.follow(chosen)
    piles = [read_cards(text, chosen, screen.language) for text in pile]
    refuse_repeats(card for held in piles for card in held)
    notes = screen.remarks(pile, chosen)
    if not MIN_PLAYERS <= len(piles) <= MAX_PLAYERS:
        raise ScopaError("cli.piles", given=len(piles))
    if declared and not chosen.declarations:
        raise ScopaError("cli.no_declarations")
    swept = _read_counts("--sweeps", sweeps, len(piles))
    result = score_piles(
        piles, swept, chosen, declared=_read_counts("--declared", declared, len(piles))
    )
    if as_json:
        points = {point.kind: point.awards for point in result.points}
        options.print_json(
            {"totals": result.totals, "points": points, "piles": result.piles, "notes": notes}
        )
        return
    for note in notes:
        screen.tell(note, style="yellow")
    sides = [screen.voice.say("score.pile", number=side + 1) for side in range(len(piles))]
    for name, held in zip(sides, result.piles, strict=True):
        screen.say("board.side", name=name, tally=[screen.cards(held).plain or "-"])
    show_sheet(screen, result, sides)
    if result.outright_winner is not None:
        screen.say("match.all_coins")


def _read_counts(flag: str, text: str, sides: int) -> list[int]:
    counts = re.findall(r"[^\s,;]+", text) or ["0"] * sides
    if len(counts) != sides or not all(re.fullmatch(r"\d{1,2}", count) for count in counts):
        raise ScopaError("cli.counts", flag=flag, given=text, piles=sides)
    return list(map(int, counts))
