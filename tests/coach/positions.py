"""Deals to judge and to score."""

import random

from scopa import Match, bots
from scopa.engine.cards import Card
from scopa.keeper.entry import Best, Entry, Game
from scopa.keeper.questions import Question
from scopa.keeper.working import work_out


def cards(text):
    return tuple(map(Card, text.split()))


def one_deal(rules="italiana", players=2, teams=0, seed=0, level="random"):
    """A match whose first deal is just over."""
    match, player = Match.start(rules, players, teams, seed), bots.create(level, seed)
    while not match.results:
        match = match.play(player.choose(match.view(match.turn)))
    return match


def dealt(rules, table, hand, other, *moves):
    """A match for two that starts with these cards, after these moves."""
    top = cards(f"{table} {hand} {other}")
    deck = [*top, *(card for card in rules.cards if card not in top)]
    match = Match.start(rules.replace(table_size=len(cards(table))), 2, decks=[deck])
    for move in moves:
        match = match.play(move)
    return match


def game_of(rules, sides):
    return Game(rules, ["Anna", "Petru", "Maria", "Lisa", "Saveriu", "Battì"][:sides])


def interview(piles, sweeps, rules, chance=None, declared=()):
    """Answer the keeper from real piles, one fact at a time. Returns the score and the entry."""
    chance = chance or random.Random(0)
    entry = blank_entry(len(piles))._replace(sweeps=sweeps, declared=declared)
    if not any(piles):
        entry = entry._replace(cards=[0] * len(piles))
    while isinstance(found := work_out(entry, game_of(rules, len(piles))), Question):
        entry = _answered(entry, found, piles, chance)
    return found, entry


def _answered(entry, question, piles, chance):
    if question.kind == "owners":
        card = chance.choice(question.cards)
        held = [
            (*own, card) if card in pile else own
            for own, pile in zip(entry.held, piles, strict=True)
        ]
        return entry._replace(held=held)
    side = chance.choice(question.sides)
    if question.kind == "best":
        card = next((card for card in question.cards if card in piles[side]), None)
        return entry._replace(best=[*entry.best, Best(side, question.cards[0].suit, card)])
    counts = list(getattr(entry, question.point))
    counts[side] = sum(question.point == "cards" or card.suit == "D" for card in piles[side])
    return entry._replace(**{question.point: counts})


def blank_entry(sides):
    return Entry((None,) * sides, (None,) * sides, ((),) * sides, (), (0,) * sides)
