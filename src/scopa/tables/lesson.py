"""Learn to play: the end of a set deal, in which each of the learner's cards teaches one thing.

Each hand of that deal lies in the deck in the order in which it is to be played.
"""

from functools import reduce

from scopa.engine.captures import capture_kind, clears, totals
from scopa.engine.cards import DIAMONDS, SETTEBELLO, SEVEN, Card, Cards
from scopa.engine.deal import Deal, is_sweep
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move, legal_moves
from scopa.engine.rules import Rules
from scopa.i18n.rule_words import option_sentence
from scopa.tables.table import Table

BOTS = (None, "novice")
LEARNER = 0
_RULE_TOLD = {
    "equal": "must_capture",
    "fifteen": "must_capture",
    "lay": "courts",
    "ace": "ace_takes_all",
    "coins": "coins",
    "primiera": "primiera",
}
_TOLD_AT_THE_END = ("declarations", "wild_seven", "opening_fifteen", "napola", "grande", "misere")


def topics(rules: Rules) -> list[str]:
    """Name the steps. Their words are in the catalogues, under `lesson.<topic>`."""
    sums = ["equal", "sum"] * rules.takes_sums
    fifteens = ["fifteen", "several"][: 2 - rules.takes_sums] * rules.takes_fifteens
    if rules.ace_takes_all != "no":  # Nothing guards against an ace.
        return [*sums, *fifteens, "ace", "lay", "coins", "settebello", "primiera", "sweep", "cards"]
    return [*sums, *fifteens, "lay", "coins", "settebello", "sweep", "guard", "primiera", "cards"]


def move_for(topic: str | None, card: Card, table: Cards, rules: Rules) -> Move | None:
    """Return the move by which a card shows a topic. With no topic, it is the opponent's."""
    moves = legal_moves((card,), table, rules)
    return next((move for move in moves if not topic or _shows(topic, move, table, rules)), None)


def scripted_move(table: Table) -> Move | None:
    """Return the move that a lesson calls for now, from either seat; None at any other table."""
    return next_move(table.game.deal) if table.lesson and table.phase == "playing" else None


def next_move(deal: Deal) -> Move | None:
    card = next(card for card in deal.setup.deck if card in deal.hands[deal.turn])
    topic = topics(deal.setup.rules)[_steps_done(deal)] if deal.turn == LEARNER else None
    return move_for(topic, card, deal.table, deal.rules_now)


def step(table: Table) -> tuple[int, Message]:
    """Return the step that a lesson has reached, from 1, and what to say there."""
    rules, steps = table.rules, topics(table.rules)
    if table.phase == "lobby":
        return 1, message("lesson.start")
    if table.phase != "playing":
        extras = [option_sentence(n, True) for n in _TOLD_AT_THE_END if getattr(rules, n)]
        return len(steps), _joined(*extras, message("lesson.done", target=rules.target))
    deal = table.game.deal
    if deal.turn != LEARNER:
        deal = deal.positions()[-2]  # The words stay until the opponent has answered.
    topic = steps[done := _steps_done(deal)]
    said = [message("lesson.start")] * (not done) + [message(f"lesson.{topic}")]
    if option := _RULE_TOLD.get(topic):
        said.append(option_sentence(option, getattr(rules, option)))
    if move := next_move(deal):
        key = "lesson.take" if move.taken else "lesson.put"
        said.append(message(key, card=move.card, cards=move.taken))
    return done + 1, _joined(*said)


def _steps_done(deal: Deal) -> int:
    return max(0, len(topics(deal.setup.rules)) - len(deal.hands[LEARNER]) - sum(deal.rounds_left))


def _shows(topic: str, move: Move, table: Cards, rules: Rules) -> bool:
    card, taken = move
    if not taken:
        left = (*table, card)
        beyond = sum(map(rules.value, left)) > max(max(totals(c, rules)) for c in rules.cards)
        is_safe = beyond and not any(clears(other, left, rules) for other in rules.cards)
        can_take = len(legal_moves((card,), table, rules)) > 1
        return not can_take and (topic == "lay" or (topic == "guard" and is_safe))
    kind = capture_kind(card, taken, table, rules)
    if kind == "ace" or topic == "ace":
        return kind == topic
    if topic != "cards" and is_sweep(move, table, rules, False) != (topic == "sweep"):
        return False
    return {
        kind: kind != "fifteen" or len(taken) == 1,
        "several": len(taken) > 1,
        "coins": card.suit == DIAMONDS,
        "settebello": SETTEBELLO in taken,
        "sweep": True,
        "primiera": card.rank == SEVEN,
        "cards": True,
    }.get(topic, False)


def _joined(*sentences: Message) -> Message:
    return reduce(lambda first, second: message("why.both", first=first, second=second), sentences)
