"""One seat's view on the screen."""

from collections.abc import Sequence
from itertools import groupby

from scopa.engine.messages import message
from scopa.engine.moves import Move, Play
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
        screen.say("board.side", style="dim", name=name, tally=tally)
    stock = message("board.stock", count=view.stock) if view.stock else message("board.last_round")
    screen.say("board.table" if view.table else "board.table_empty", stock=stock)
    draw_cards(screen, view.table, view.rules)
    screen.say("board.hand")
    draw_cards(screen, view.hand, view.rules)
    show_moves(screen, view.moves)
    if len({move.card for move in view.moves}) < len(view.hand):
        screen.say("move.hand_can_take", style="dim", card=view.moves[0].card)


def show_moves(screen: Screen, moves: Sequence[Move]) -> None:
    """Number the moves from 1. On a crowded table, list only a few for each card."""
    most = _LISTED_FOR_A_CARD if len(moves) > _LONGEST_FULL_LIST else len(moves)
    for card, group in groupby(enumerate(moves, 1), key=lambda item: item[1].card):
        numbered = list(group)
        # Laying the card comes last, and stays in sight.
        listed = numbered if len(numbered) <= most else [*numbered[: most - 1], numbered[-1]]
        for number, move in listed:
            screen.tell(f"{number:>3}. {screen.voice.move(move)}")
        if unlisted := len(numbered) - len(listed):
            screen.say("board.more_moves", style="dim", card=card, count=unlisted)


def show_play(screen: Screen, play: Play, company: Company) -> None:
    """Say what a player did."""
    screen.tell(company.did(play), style="bold yellow" if play.sweep else "")


def show_piles(screen: Screen, view: View, company: Company) -> None:
    """List what each side has taken, which an attentive player has seen."""
    for name, pile in zip(company.sides(), view.piles, strict=True):
        screen.say("board.side", name=name, tally=[screen.cards(pile).plain or "-"])
