"""The rule that leaves a single legal move."""

from dataclasses import replace

from scopa.engine.captures import ace_takes_all, captures, equals_first
from scopa.engine.messages import Message, message
from scopa.engine.referee import equal_first
from scopa.engine.view import View


def why_forced(view: View) -> tuple[Message, ...]:
    """Name each rule without which there would be a choice."""
    ((card, taken),), table, rules = view.moves, view.table, view.rules_now
    if len(view.hand) > 1:
        why = [message("why.forced.hand", card=card)]
    else:
        why = [message("why.forced.takes" if taken else "why.forced.lays", card=card)]
    if ace_takes_all(card, table, rules):
        why.append(message("move.ace_takes_all", card=card))
    elif len(captures(card, table, replace(rules, fewest_cards=False))) > 1:
        why.append(message("move.fewest", card=card, count=len(taken)))
    elif len(captures(card, table, replace(rules, equal_first=False))) > 1:
        why.append(equal_first(card, equals_first(card, table, rules)))
    return tuple(why)
