"""`scopa moves`."""

from typing import Annotated

import typer

from scopa.cli import options
from scopa.engine.cards import WILD_SEVEN, Cards, in_order, refuse_repeats
from scopa.engine.errors import AmbiguousMoveError, IllegalMoveError
from scopa.engine.messages import Message, message
from scopa.engine.moves import legal_moves
from scopa.engine.notation import read_cards, read_move, read_wild
from scopa.engine.referee import check_move
from scopa.engine.rules import Rules
from scopa.terminal.board import move_words


def command(
    hand: Annotated[str, typer.Option(help='The cards in hand, such as "7D 3H".')],
    table: Annotated[str, typer.Option(help="The cards on the table.")] = "",
    move: Annotated[str | None, typer.Option(help='A move to rule on, such as "7D 3C 4S".')] = None,
    wild: Annotated[
        str | None, typer.Option(help="The rank that the wild seven was declared as, such as A.")
    ] = None,
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Settle "may I take that?": list the legal moves of a hand."""
    screen = options.screen_for(lang, cards=cards)
    chosen = options.chosen_rules(rules, settings)
    screen.follow(chosen)
    language = screen.language
    wild_rank = None if wild is None else read_wild(wild, chosen, language)
    chosen = chosen.with_wild(wild_rank)
    held, laid = read_cards(hand, chosen, language), in_order(read_cards(table, chosen, language))
    refuse_repeats(held + laid)
    if not held:
        raise IllegalMoveError("cli.empty_hand")
    legal = legal_moves(held, laid, chosen)
    asked = None if move is None else str(read_move(move, chosen, language))
    ruling = None if asked is None else _ruling(asked, held, laid, chosen)
    notes = screen.remarks((hand, table, move or ""), chosen)
    if as_json:
        fields: dict[str, object] = {"moves": list(map(str, legal)), "hand": held, "table": laid}
        fields["notes"] = notes
        if ruling:
            fields |= {"allowed": ruling[0], "reason": screen.voice.tell(ruling[1])}
        options.print_json(fields)
        return
    for note in notes:
        screen.tell(note, style="yellow")
    screen.say(
        "moves.position", hand=screen.cards(held).plain, table=screen.cards(laid).plain or "-"
    )
    if wild_rank:
        screen.say("declaration.wild", card=WILD_SEVEN, rank=wild_rank)
    for each in legal:
        screen.tell(f"  {each!s:<14} {move_words(screen, each, laid, chosen)}")
    if ruling:
        screen.tell(ruling[1], style="bold")
    elif stuck := [card for card in held if all(each.card != card for each in legal)]:
        screen.tell(_ruling(stuck[0], held, laid, chosen)[1], style="dim")


def _ruling(move: str, hand: Cards, table: Cards, rules: Rules) -> tuple[bool, Message]:
    try:
        return True, message("moves.yes", moves=[check_move(move, hand, table, rules)])
    except (IllegalMoveError, AmbiguousMoveError) as error:
        return False, error.message
