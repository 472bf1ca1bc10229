"""Guess the hidden cards, and play each move a little way on: scopa arena search:Search greedy"""

import scopa

GREEDY, GUESSES = scopa.bots.create("greedy"), 12


def worth(card: scopa.Card) -> float:
    return 0.08 + 0.15 * (card.suit == "D") + 0.35 * (card.rank == "7") + (card == "7D")


def lead(match: scopa.Match, start: scopa.View) -> float:
    """Play up to three more cards, then weigh our side's takings against the others'."""
    for _ in range(min(3, sum(start.hand_sizes) + start.stock - 1)):
        match = match.play(GREEDY.choose(match.view(match.turn)))
    view = match.view(None)
    points = [n + sum(map(worth, pile)) for n, pile in zip(view.sweeps, view.piles, strict=True)]
    if view.results != start.results:
        points = view.results[-1].totals
    return len(points) * points[start.seating.side(start.turn)] - sum(points)


class Search:
    def choose(self, view: scopa.View) -> scopa.Move:
        if len(view.moves) == 1:
            return view.moves[0]
        guesses = [scopa.Match.sample(view, seed) for seed in range(GUESSES)]
        return max(view.moves, key=lambda move: sum(lead(g.play(move), view) for g in guesses))
