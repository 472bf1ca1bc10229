"""Why one move is better than another, while some cards can only be guessed."""

import math
from functools import cached_property, partial

from scopa.bots.analysis import best_search
from scopa.coach.branch import Branch, Odds
from scopa.coach.causes import odds
from scopa.coach.causes.stake import Words
from scopa.coach.causes.telling import details
from scopa.coach.customs import customs_followed
from scopa.coach.explanation import Explanation, Swings
from scopa.coach.leads.choosing import lead, reason_against, shares
from scopa.coach.leads.plans import plans
from scopa.coach.phrases import percent, playing, ranks_of
from scopa.coach.swings import largest_first, sampled_swings
from scopa.engine.messages import message
from scopa.engine.moves import Move, Play
from scopa.engine.view import View
from scopa.kernel import Hands

_GUESSES_OF_A_HAND = 1500  # They need no play, so they are cheap.
_PLAYS_BEYOND = 4  # Past the search's own horizon, so that its threats have become cards in piles.
_PLAYED_OUT = 12  # With so few plays left, the lines go to the end, where every point is known.
_UNLUCKY = 1 / 3
_WORTH_A_WARNING = 0.03
_LARGE_REMAINDER = 0.2
_SECOND_LOOK = 4


def plays_to_trace(view: View, depth: int = 1) -> int:
    """Return how far past the search's horizon its lines are written down."""
    if sum(view.hand_sizes) + view.stock <= _PLAYED_OUT:
        return _PLAYED_OUT
    return depth * max(_PLAYS_BEYOND, view.seating.players, len(view.hand))


class Guesses:
    """One view's guessed deals, and what they say of its moves."""

    def __init__(self, view: View, seed: int, effort: int) -> None:
        self._view, self._effort, self._search = view, effort, best_search(view, seed)

    @cached_property
    def _hands(self) -> Hands:
        return self._search.next_hands(_GUESSES_OF_A_HAND)

    def explain(
        self, better: Move, worse: Move, loss: float, as_good: Move | None = None, depth: int = 1
    ) -> Explanation:
        """Split what `worse` loses, and tell the largest swing with the cards behind it."""
        view, moves = self._view, (better, worse)
        places = list(map(view.moves.index, moves))
        traces = self._search.trace(places, depth * self._effort, plays_to_trace(view, depth))
        swings = sampled_swings(view.rules, traces[0], traces[1], loss)
        best, other = (
            Branch(view, move, self._hands, trace)
            for move, trace in zip(moves, traces, strict=True)
        )
        reason = reason_against(best, other, swings, partial(plans, best, other))
        lowest_wins = [message("why.misere")] * view.rules.misere
        told = (*lowest_wins, *details(best, other, swings), *customs_followed(view, best, other))
        if as_good and not shares(reason, best, as_good):
            close = message("why.close", move=playing(better), other=playing(as_good))
            told, as_good = (*told, close), None
        return Explanation(lead(best, reason, as_good), told, swings)

    def explain_fully(self, better: Move, worse: Move, loss: float) -> Explanation:
        """Like `explain`, but look further and more often if that leaves much unsaid."""
        first = self.explain(better, worse, loss)
        if _unsaid(first) <= _LARGE_REMAINDER * loss:
            return first
        return min(self.explain(better, worse, loss, depth=_SECOND_LOOK), first, key=_unsaid)

    def risk(self, move: Move) -> Words:
        """Name the point that a move leaves open to the next player, if there is one."""
        after = Odds(self._view, move, self._hands)
        for cards, able in after.points_at_risk():
            if after.chance(able) >= _WORTH_A_WARNING:
                if able == after.sweepers:
                    return odds.sweep_offered(after)
                return odds.offered(after, cards), *odds.held(after, able)
        return ()

    def bad_luck(self, move: Move, reply: Play) -> Words:
        """Say so if the reply to a good move took a point that it was unlikely to get."""
        after = Odds(self._view, move, self._hands)
        for cards, able in after.points_at_risk():
            if set(cards) <= set(reply.move.taken) and (chance := after.chance(able)) <= _UNLUCKY:
                is_sweep = able == after.sweepers and reply.sweep
                what = message("why.what.sweep" if is_sweep else "why.what.card", card=cards[0])
                facts: dict[str, object] = {"count": len(able), "chance": percent(chance)}
                facts["ranks"] = ranks_of(after.ranks(able), len(able))
                return message("why.bad_luck", what=what, **facts), *odds.by_play(after, able)
        return ()


def _unsaid(explanation: Explanation) -> float:
    """Weigh the remainder, and the largest swing if no cause of it was found."""
    swings: Swings = explanation.swings
    told = [each.params["point"] for each in explanation.details if "point" in each.params]
    if not told:
        return math.inf
    largest = largest_first(swings)[0]
    is_told = told[0] == message(f"point.{largest}")
    return abs(swings["other"]) + (0 if is_told else swings[largest])
