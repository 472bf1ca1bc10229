"""The one check behind both "may I?" and "do it": it gives the move, or raises the reason."""

from collections.abc import Iterable

from scopa.engine.captures import (
    ace_takes_all,
    captures,
    equals_first,
    first_capture,
    takers,
    totals,
)
from scopa.engine.cards import Card, Cards, in_order, refuse_repeats
from scopa.engine.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.notation import read_move
from scopa.engine.rules import Rules


def check_move(given: Move | str, hand: Cards, table: Cards, rules: Rules) -> Move:
    """Return the legal move that `given` stands for.

    Text that names only a card means laying it where that is legal, and else its only capture.
    """
    move = _as_move(given, rules)
    if move.card not in hand:
        raise IllegalMoveError("move.not_in_hand", card=move.card)
    if move.taken:
        _check_capture(move, table, rules)
    elif rules.must_capture != "never":
        able = takers(hand if rules.must_capture == "hand" else (move.card,), table, rules)
        if move.card in able:
            if not isinstance(given, str):
                raise IllegalMoveError("move.card_must_take", card=move.card)
            return _only_capture(move.card, table, rules)
        if able:
            raise IllegalMoveError("move.hand_can_take", card=able[0])
    return move


def equal_first(card: Card, equals: Cards) -> Message:
    """Say that one of `equals` comes before a sum. Courts of one value can differ in rank."""
    *others, last = (message(f"rank.{rank}") for rank in dict.fromkeys(c.rank for c in equals))
    if not others:
        return message("move.equal_first", card=card, equal=equals[0])
    return message("move.equals_first", card=card, others=others, last=last)


def _as_move(given: object, rules: Rules) -> Move:
    if isinstance(given, str):
        return read_move(given, rules)
    if not (isinstance(given, tuple) and len(given) == 2 and isinstance(given[1], Iterable)):
        raise UnreadableMoveError("move.not_a_move", text=repr(given))
    move = Move(Card(given[0]), in_order(map(Card, given[1])))
    refuse_repeats((move.card, *move.taken))
    return move


def _only_capture(card: Card, table: Cards, rules: Rules) -> Move:
    choices = [Move(card, taken) for taken in captures(card, table, rules)]
    if len(choices) > 1:
        raise AmbiguousMoveError("move.ambiguous", card=card, choices=choices)
    return choices[0]


def _check_capture(move: Move, table: Cards, rules: Rules) -> None:
    card, taken = move
    total = 0
    for other in taken:
        if other not in table:
            raise IllegalMoveError("move.not_on_table", card=other)
        total += rules.values[other.order]
    if ace_takes_all(card, table, rules):
        if len(taken) < len(table):
            raise IllegalMoveError("move.ace_takes_all", card=card)
        return
    if total not in totals(card, rules):
        raise _wrong_total(move, total, rules)
    if (
        len(taken) > 1
        and total == rules.value(card)
        and (equals := equals_first(card, table, rules))
    ):
        why = equal_first(card, equals)
        raise IllegalMoveError(why.key, **why.params)
    if rules.fewest_cards and len(taken) > (fewest := len(first_capture(card, table, rules))):
        raise IllegalMoveError("move.fewest", card=card, count=fewest)


def _wrong_total(move: Move, total: int, rules: Rules) -> IllegalMoveError:
    card, taken = move
    value = rules.value(card)
    if not rules.takes_sums:
        return IllegalMoveError("move.not_fifteen", cards=(card, *taken), total=value + total)
    facts = {"card": card, "value": value, "cards": taken, "total": total, "count": len(taken)}
    if rules.takes_fifteens:
        return IllegalMoveError("move.neither_total", other=totals(card, rules)[-1], **facts)
    return IllegalMoveError("move.wrong_sum", **facts)
