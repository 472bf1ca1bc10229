"""Short ways to set up a position."""

import scopa
from scopa.engine.cards import in_order, without
from scopa.engine.moves import legal_moves
from scopa.engine.notation import read_cards

FAMIGLIA, ITALIANA = scopa.preset("famiglia"), scopa.preset("italiana")


def cards(text):
    return in_order(read_cards(text, ITALIANA))


def deck_starting(text, rules=FAMIGLIA):
    top = read_cards(text, rules)
    return top + without(rules.cards, top)


def moves(hand, table, rules=FAMIGLIA):
    return [str(move) for move in legal_moves(cards(hand), cards(table), rules)]


def deal_at(hands, table, rules=FAMIGLIA, rounds_left=()):
    """A two-player deal in which nothing was captured yet, with seat 0 to play."""
    hands, table = tuple(map(cards, hands)), cards(table)
    deal = scopa.Match.start(rules, 2, seed=0).deal
    return deal._replace(hands=hands, table=table, rounds_left=rounds_left)
