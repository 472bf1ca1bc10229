"""One seat's view on the screen."""

from itertools import groupby

from scopa.engine.captures import capture_kind
from scopa.engine.cards import WILD_SEVEN, Cards
from scopa.engine.deal import Deal
from scopa.engine.messages import message
from scopa.engine.moves import Move, Play
from scopa.engine.rules import Rules
from scopa.engine.view import View
from scopa.terminal.card_art import draw_cards
from scopa.terminal.company import Company
from scopa.terminal.screen import Screen

_LONGEST_FULL_LIST = 20
_LISTED_FOR_A_CARD = 4


def show_board(screen: Screen, view: View, company: Company) -> None:
    """Draw the standings, the table, the hand and its numbered moves."""
    screen.show()
    for side, name in enumerate(company.sides()):
        tally = [
            message("board.points", count=view.score[side]),
            message("board.cards", count=len(view.piles[side])),
            *([message("board.sweeps", count=view.sweeps[side])] if view.sweeps[side] else []),
        ]
        if view.declared[side]:
            tally.append(message("board.declared", count=view.declared[side]))
        screen.say("board.side", style="dim", name=name, tally=tally)
    for seat, cards in enumerate(view.shown):
        if cards and seat != view.seat:
            screen.say("board.open_hand", name=company.names[seat])
            draw_cards(screen, cards, view.rules_now)
    stock = message("board.stock", count=view.stock) if view.stock else message("board.last_round")
    screen.say("board.table" if view.table else "board.table_empty", stock=stock)
    draw_cards(screen, view.table, view.rules_now)
    screen.say("board.hand")
    draw_cards(screen, view.hand, view.rules_now)
    show_moves(screen, view)
    if len({move.card for move in view.moves}) < len(view.hand):
        screen.say("move.hand_can_take", style="dim", card=view.moves[0].card)


def show_moves(screen: Screen, view: View) -> None:
    """Number the moves from 1. On a crowded table, list only a few for each card."""
    moves = view.moves
    most = _LISTED_FOR_A_CARD if len(moves) > _LONGEST_FULL_LIST else len(moves)
    for card, group in groupby(enumerate(moves, 1), key=lambda item: item[1].card):
        numbered = list(group)
        # Laying the card comes last, and stays in sight.
        listed = numbered if len(numbered) <= most else [*numbered[: most - 1], numbered[-1]]
        for number, move in listed:
            screen.tell(f"{number:>3}. {move_words(screen, move, view.table, view.rules_now)}")
        if unlisted := len(numbered) - len(listed):
            screen.say("board.more_moves", style="dim", card=card, count=unlisted)


def move_words(screen: Screen, move: Move, table: Cards, rules: Rules) -> str:
    """Word a legal move; where a card can take in two ways, also by which it takes."""
    words = screen.voice.move(move)
    if move.taken and rules.takes_sums and rules.takes_fifteens:
        words += f" ({screen.voice.say(f'capture.{capture_kind(*move, table, rules)}')})"
    return words


def show_declarations(screen: Screen, deal: Deal, company: Company) -> None:
    """Announce the hands that have just been dealt and declared."""
    for declaration in deal.declarations:
        if declaration.play == len(deal.plays):
            screen.tell(company.declared(declaration), style="bold yellow")
            if declaration.wild_rank:
                screen.say("declaration.wild", card=WILD_SEVEN, rank=declaration.wild_rank)


def show_play(screen: Screen, play: Play, company: Company) -> None:
    """Say what a player did."""
    screen.tell(company.did(play), style="bold yellow" if play.sweep else "")


def show_piles(screen: Screen, view: View, company: Company) -> None:
    """List what each side has taken, which an attentive player has seen."""
    for name, pile in zip(company.sides(), view.piles, strict=True):
        screen.say("board.side", name=name, tally=[screen.cards(pile).plain or "-"])
