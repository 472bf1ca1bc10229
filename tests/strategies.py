"""Random rules, seatings and positions for property tests."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from scopa import Match, Rules
from scopa.engine.cards import RANKS, in_order
from scopa.engine.declarations import declare
from scopa.engine.options import OPTIONS
from scopa.engine.sampling import undeclared
from scopa.engine.seating import Seating

SEATINGS = [Seating(n) for n in range(2, 7)] + [Seating(4, 2), Seating(6, 2), Seating(6, 3)]
seatings = st.sampled_from(SEATINGS)
seeds = st.integers(0, 2**32)


def random_rules(chance):
    """Any playable combination of options, with a short match."""
    options = {name: chance.choice(option.values) for name, option in OPTIONS.items()}
    options["target"] = chance.randint(1, 12)
    ranks = RANKS if options["pack"] == 40 else RANKS.replace("2", "")
    if chance.random() < 0.2 or "2" in options["primiera"]:
        options["primiera"] = "-".join(chance.sample(ranks, chance.randint(1, len(ranks))))
    options["napola"] &= options["pack"] == 40
    options["opening_fifteen"] &= options["capture"] != "sum"
    options["misere"] &= options["all_coins"] != "match"
    return Rules(**options)


any_rules = seeds.map(lambda seed: random_rules(random.Random(seed)))
like_cirulla = any_rules.map(lambda rules: rules.replace(declarations=True, hand_size=3))
"""Other rules seldom deal the three cards that can be declared."""


def play_at_random(match, chance, moves):
    for _ in range(moves):
        if match.winner is None:
            match = match.play(chance.choice(match.moves))
    return match


@st.composite
def matches(draw, most_moves=90):
    """A match under any rules and seating, some way in."""
    seating, seed = draw(seatings), draw(seeds)
    match = Match.start(draw(any_rules | like_cirulla), seating.players, seating.teams, seed)
    chance = random.Random(seed)
    return play_at_random(match, chance, chance.randint(0, most_moves))


def with_hidden_cards_shuffled(match, seat, chance):
    """The same public game and the same hand for `seat`, with all other hidden cards moved."""
    deal = match.deal
    hidden, silent = match.view(seat).unseen, undeclared(match.view(seat))
    while True:
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        hands = tuple(in_order(swap.get(card, card) for card in hand) for hand in deal.hands)
        if not any(declare(hands[s] + played, match.rules) for s, played in silent.items()):
            break
    deck = tuple(swap.get(card, card) for card in deal.setup.deck)
    other = deal._replace(setup=deal.setup._replace(deck=deck), hands=hands)
    return Match(other, replace(match.past, seed=match.past.seed + 1))
