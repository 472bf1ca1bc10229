"""The one check behind both "may I?" and "do it": it gives the move, or raises the reason."""

from collections.abc import Iterable

from scopa.engine.captures import FIFTEEN, ace_takes_all, captures
from scopa.engine.cards import Card, Cards, in_order, refuse_repeats
from scopa.engine.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from scopa.engine.moves import Move, legal_moves
from scopa.engine.reading import read_move
from scopa.engine.rules import Rules


def check_move(given: Move | str, hand: Cards, table: Cards, rules: Rules) -> Move:
    """Return the legal move that `given` stands for.

    Text that names only a card means laying it where that is legal, and else its only capture.
    """
    move = _as_move(given, rules)
    if move.card not in hand:
        raise IllegalMoveError("move.not_in_hand", card=move.card)
    legal = legal_moves(hand, table, rules)
    if move in legal:
        return move
    if move.taken:
        raise _why_not_take(move, table, rules)
    choices = [choice for choice in legal if choice.card == move.card]
    if not choices:
        raise IllegalMoveError("move.hand_can_take", card=legal[0].card)
    if not isinstance(given, str):
        raise IllegalMoveError("move.card_must_take", card=move.card)
    if len(choices) > 1:
        raise AmbiguousMoveError("move.ambiguous", card=move.card, choices=choices)
    return choices[0]


def _as_move(given: object, rules: Rules) -> Move:
    if isinstance(given, str):
        return read_move(given, rules)
    if not (isinstance(given, Move) and isinstance(given.taken, Iterable)):
        raise UnreadableMoveError("move.not_a_move", text=repr(given))
    move = Move(Card(given.card), in_order(map(Card, given.taken)))
    refuse_repeats((move.card, *move.taken))
    return move


def _why_not_take(move: Move, table: Cards, rules: Rules) -> IllegalMoveError:
    card, taken = move
    if missing := [other for other in taken if other not in table]:
        return IllegalMoveError("move.not_on_table", card=missing[0])
    if ace_takes_all(card, table, rules):
        return IllegalMoveError("move.ace_takes_all", card=card)
    value, total = rules.value(card), sum(map(rules.value, taken))
    if rules.capture == "fifteen":
        if value + total != FIFTEEN:
            return IllegalMoveError("move.not_fifteen", cards=(card, *taken), total=value + total)
    elif total != value:
        return IllegalMoveError(
            "move.wrong_sum", card=card, value=value, cards=taken, total=total, count=len(taken)
        )
    elif equals := [other for other in table if rules.value(other) == value]:
        return IllegalMoveError("move.equal_first", card=card, equal=equals[0])
    return IllegalMoveError("move.fewest", card=card, count=len(captures(card, table, rules)[0]))
