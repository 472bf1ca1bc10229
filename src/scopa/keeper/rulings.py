"""What each card of a hand may take, and the rule that decides."""

from dataclasses import replace
from typing import NamedTuple

from scopa.engine.captures import CaptureKind, capture_kind, captures, equals_first
from scopa.engine.cards import Card, Cards, in_order, refuse_repeats
from scopa.engine.errors import IllegalMoveError
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move, legal_moves
from scopa.engine.referee import check_move, equal_first
from scopa.engine.rules import Rules


class Ruling(NamedTuple):
    card: Card
    moves: list[Move]
    why: list[Message]


def rulings(hand: Cards, table: Cards, rules: Rules) -> list[Ruling]:
    refuse_repeats(hand + table)
    table = in_order(table)
    legal = legal_moves(hand, table, rules)
    found = []
    for card in hand:
        moves = [move for move in legal if move.card == card]
        why = _why(card, moves, table, rules) if moves else [why_barred(card, hand, table, rules)]
        found.append(Ruling(card, moves, why))
    return found


def why_barred(card: Card, hand: Cards, table: Cards, rules: Rules) -> Message:
    """Say why a card that has no legal move may not be laid."""
    try:
        check_move(Move(card), hand, table, rules)
    except IllegalMoveError as error:
        return error.message
    raise AssertionError("a card without a legal move was allowed")


def _why(card: Card, moves: list[Move], table: Cards, rules: Rules) -> list[Message]:
    taken = moves[0].taken
    if not taken:
        return [message("ruling.nothing", card=card)]
    taking = [move for move in moves if move.taken]
    kinds = dict.fromkeys(capture_kind(*move, table, rules) for move in taking)
    why = [_how_it_takes(card, kind, table, rules) for kind in kinds]
    if len(captures(card, table, replace(rules, fewest_cards=False))) > len(taking):
        why.append(message("move.fewest", card=card, count=len(taken)))
    if len(taking) > 1:
        why.append(message("ruling.choice"))
    why.append(message("ruling.may_lay" if len(moves) > len(taking) else "ruling.must_take"))
    return why


def _how_it_takes(card: Card, kind: CaptureKind, table: Cards, rules: Rules) -> Message:
    value = rules.value(card)
    if kind == "ace":
        return message("move.ace_takes_all", card=card)
    if kind == "fifteen":
        return message("ruling.fifteen", card=card, value=value)
    if kind == "sum":
        return message("ruling.sum", value=value)
    lower = tuple(other for other in table if rules.value(other) < value)
    sums = (each for each in captures(card, lower, rules) if sum(map(rules.value, each)) == value)
    if (equals := equals_first(card, table, rules)) and any(sums):
        return equal_first(card, equals)
    return message("ruling.equal", card=card)
