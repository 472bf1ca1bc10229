"""What each of the coach's sentences claims, checked by playing the move in the plain engine."""

import random

from scopa.coach.claims import a_seven_can_hurt
from scopa.coach.standing import standings
from scopa.engine.cards import without
from scopa.engine.moves import legal_moves
from scopa.engine.scoring import prizes, score_piles


class After:
    """The deal after a move."""

    def __init__(self, match, move):
        self.view, self.move, self.rules = match.view(match.turn), move, match.rules
        self.match, self.deal = match, match.deal.play(move)
        self.side = match.seating.side(match.turn)
        self.piles = (self.deal.result() if self.deal.is_over else self.deal.takings()).piles
        self.pile = self.piles[self.side]
        self.won = without(self.pile, self.view.piles[self.side])
        self.total = sum(map(self.rules.value, self.deal.table))
        self.kept = without(self.view.hand, (move.card,))

    def replies(self):
        """Every capture of every unseen card, as the next player would have made it."""
        deal = self.deal
        for card in self.view.unseen:
            hands = list(deal.hands)
            hands[deal.turn] = (card, *without(hands[deal.turn], (card,)))[: len(hands[deal.turn])]
            moves = legal_moves((card,), deal.table, self.rules)
            dealt = deal._replace(hands=tuple(hands))
            yield from (dealt.play(move).plays[-1] for move in moves if move.taken)

    def sweepers(self):
        return {play.move.card for play in self.replies() if play.sweep}

    def takers(self, card=None):
        return {play.move.card for play in self.replies() if card in (None, *play.move.taken)}

    def outcomes(self, kind, piles):
        """Whether the side gets a point, as the free cards fall in various ways."""
        free, chance = without(self.rules.cards, sum(piles, ())), random.Random(0)
        sides = range(len(piles))
        ways = [[side] * len(free) for side in sides]
        ways += [chance.choices(sides, k=len(free)) for _ in range(3)]
        found = set()
        for owners in ways:
            final = [
                (*piles[s], *(c for c, o in zip(free, owners, strict=True) if o == s))
                for s in sides
            ]
            found.add(
                score_piles(final, [0] * len(piles), self.rules).point(kind).awards[self.side] > 0
            )
        return found

    def is_open(self, kind):
        if a_seven_can_hurt(self.rules):  # A few endings can miss it; test_standing tries them all.
            return standings(self.view.piles, self.side, self.rules)[kind].state == "open"
        return len(self.outcomes(kind, self.view.piles)) == 2

    def clinches(self, kind):
        return self.outcomes(kind, self.piles) == {True}

    def of_rank(self, ranks, cards):
        return [card for card in cards if f"ranks.{card.rank}" == ranks.key]


def _leaves(after, total, sweepers=0):
    return after.total == total and len(after.sweepers()) == sweepers


def _is_a_point(after, card):
    return any(
        score_piles([[card], []], [0, 0], after.rules).point(kind).awards[0]
        for kind in prizes(after.rules)
    )


def _coins(cards):
    return {card for card in cards if card.suit == "D"}


CLAIMS = {
    "why.sweep": lambda a: a.deal.plays[-1].sweep,
    "why.prize": lambda a, card: card in a.won and _is_a_point(a, card),
    "why.prize_safe": lambda a, card, count: card in a.deal.table and len(a.takers(card)) == count,
    "why.clinch.cards": lambda a: a.clinches("cards"),
    "why.clinch.coins": lambda a: a.clinches("coins"),
    "why.clinch.primiera": lambda a: a.clinches("primiera"),
    "why.clinch.napola": lambda a: {"AD", "2D", "3D"} <= {*a.pile},
    "why.clinch.bonus": lambda a, point: a.clinches(point.key.removeprefix("point.")),
    "why.outright.wins": lambda a: (
        a.rules.all_coins == "match" and _coins(a.pile) == _coins(a.rules.cards)
    ),
    "why.outright.stops": lambda a, card: (
        a.rules.all_coins == "match"
        and card in _coins(a.won)
        and sum(bool(_coins(pile)) for pile in a.view.piles) == 1
        and sum(bool(_coins(pile)) for pile in a.piles) == 2
    ),
    "why.last_capture": lambda a: (
        a.deal.is_over and a.deal.table and a.deal.result().last_capturer == a.side
    ),
    "why.primiera": lambda a, cards: (
        cards
        and {*cards} <= {*a.won}
        and all(card.rank in (a.rules.primiera_ranks or "76") for card in cards)
        and a.is_open("primiera")
    ),
    "why.coins": lambda a, count: (
        0 < count == sum(c.suit == "D" for c in a.won) and a.is_open("coins")
    ),
    "why.cards": lambda a, count: 1 < count == len(a.won) and a.is_open("cards"),
    "why.all_gone": lambda a, total, ranks: (
        _leaves(a, total) and len(a.of_rank(ranks, sum(a.piles, ()))) == 4
    ),
    "why.all_seen": lambda a, total, ranks: (
        _leaves(a, total) and not a.of_rank(ranks, a.view.unseen)
    ),
    "why.too_much": lambda a, total: _leaves(a, total) and total > 10,
    "why.no_sweeper": _leaves,
    "why.few_sweepers": lambda a, total, count: count and _leaves(a, total, count),
    "why.nothing_for": lambda a, ranks: (
        a.of_rank(ranks, a.view.unseen) and not a.of_rank(ranks, a.takers())
    ),
    "why.few_takers": lambda a, count, unseen: (
        (len(a.takers()), len(a.view.unseen)) == (count, unseen)
    ),
    "why.fewer_takers": lambda a, count, others, rival: (
        1 < count == len(a.takers()) < others == len(After(a.match, *rival).takers())
    ),
    "why.laid_safe": lambda a, card, count: (card, ()) == a.move and len(a.takers(card)) == count,
    "why.keeps": lambda a, card: card in a.kept,
    "why.prepares": lambda a, card, cards: (
        card in a.kept and (card, cards) in legal_moves((card,), a.deal.table, a.rules)
    ),
    "why.misere.no_sweep": lambda a: a.rules.misere and not a.deal.plays[-1].sweep,
    "why.misere.no_prize": lambda a, card: (
        a.rules.misere and card not in a.pile and _is_a_point(a, card)
    ),
    "why.misere.spares": lambda a, cards: a.rules.misere and cards and not {*cards} & {*a.pile},
    "why.misere.nothing": lambda a: a.rules.misere and not a.won,
    "why.misere.sheds": lambda a, card: a.rules.misere and card in a.deal.table and a.takers(card),
    "why.misere.baits": lambda a, total, count: (
        a.rules.misere and count and _leaves(a, total, count)
    ),
}
