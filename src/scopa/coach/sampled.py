"""Why one move is better than another, while some cards can only be guessed."""

import math
from collections.abc import Callable
from functools import cached_property, partial

from scopa.bots.analysis import best_search
from scopa.coach.causes import Branch, Cause, Causes, Words
from scopa.coach.customs import customs_followed
from scopa.coach.explanation import Explanation, Fault, Swings
from scopa.coach.phrases import percent, playing, points, ranks_of
from scopa.coach.replies import Replies
from scopa.coach.swings import cards_for, largest_first, sampled_swings
from scopa.engine.cards import DIAMONDS
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move, Play
from scopa.engine.scoring.points import Kind
from scopa.engine.view import View
from scopa.kernel import Hands

_GUESSES_OF_A_HAND = 1500  # They need no play, so they are cheap.
_PLAYS_BEYOND = 4  # Past the search's own horizon, so that its threats have become cards in piles.
_PLAYED_OUT = 12  # With so few plays left, the lines go to the end, where every point is known.
_MOST_CAUSES = 2
_WORTH_TELLING = 0.45  # A second cause, or a second kind of point, beside the first.
_UNLUCKY = 1 / 3
_LARGE_REMAINDER = 0.2
_SECOND_LOOK = 4


class Guesses:
    """One view's guessed deals, and what they say of its moves."""

    def __init__(self, view: View, seed: int, effort: int) -> None:
        self._view, self._effort, self._search = view, effort, best_search(view, seed)

    @cached_property
    def _hands(self) -> Hands:
        return self._search.next_hands(_GUESSES_OF_A_HAND)

    def explain(self, better: Move, worse: Move, loss: float) -> Explanation:
        """Split what `worse` loses, and tell the largest swing with the cards behind it."""
        return self._explain(better, worse, loss, 1)

    def explain_fully(self, better: Move, worse: Move, loss: float) -> Explanation:
        """Like `explain`, but look further and more often if that leaves much unsaid."""
        first = self._explain(better, worse, loss, 1)
        if _unsaid(first) <= _LARGE_REMAINDER * loss:
            return first
        return min(self._explain(better, worse, loss, _SECOND_LOOK), first, key=_unsaid)

    def _explain(self, better: Move, worse: Move, loss: float, depth: int) -> Explanation:
        view, moves, hands = self._view, (better, worse), self._hands
        beyond = depth * max(_PLAYS_BEYOND, view.seating.players, len(view.hand))
        if sum(view.hand_sizes) + view.stock <= _PLAYED_OUT:
            beyond = _PLAYED_OUT
        places = list(map(view.moves.index, moves))
        traces = self._search.trace(places, depth * self._effort, beyond)
        swings = sampled_swings(view.rules, traces[0], traces[1], loss)
        better_branch, worse_branch = (
            Branch(view, *each, hands) for each in zip(moves, traces, strict=True)
        )
        causes = partial(Causes, view, better_branch, worse_branch)
        sentences, told = _tell(swings, causes)
        if not told:
            unexplained = message("why.played_out", move=playing(better), other=playing(worse))
            return Explanation((unexplained,), swings)
        if better.taken and worse.taken and swings["cards"] > 0:
            count = causes("cards").at_once()
            sentences += [
                each for each in count.words() if count.weight > 1 and each not in sentences
            ]
        sentences += customs_followed(view, better_branch, worse_branch)
        lowest_wins = [message("why.misere")] * view.rules.misere
        return Explanation((*lowest_wins, *sentences), swings, _fault(view, *told[0]))

    def risk(self, move: Move) -> Words:
        """Name the point that a move leaves open to the next player, if there is one."""
        replies = Replies(self._view, move, self._hands)
        for target, able in replies.risks():
            if target is None:
                return message("why.risk.sweep", total=replies.total), *replies.held(able)
            return message("why.risk.card", card=target[0]), *replies.held(able)
        return ()

    def bad_luck(self, move: Move, reply: Play) -> Words:
        """Say so if the reply to a good move took a point that it was unlikely to get."""
        replies = Replies(self._view, move, self._hands)
        for target, able in replies.risks():
            took = reply.sweep if target is None else target[0] in reply.move.taken
            if took and (chance := replies.chance(able)) <= _UNLUCKY:
                what = (
                    message("why.what.card", card=target[0])
                    if target
                    else message("why.what.sweep")
                )
                facts = {"count": len(able), "ranks": ranks_of(able), "chance": percent(chance)}
                return (message("why.bad_luck", what=what, **facts),)
        return ()


def _unsaid(explanation: Explanation) -> float:
    """Weigh the remainder, and the largest swing if no cause of it was found."""
    swings = explanation.swings
    told = [each.params["point"] for each in explanation.sentences if "point" in each.params]
    if not told:
        return math.inf
    largest = largest_first(swings)[0]
    is_told = told[0] == message(f"point.{largest}")
    return abs(swings["other"]) + (0 if is_told else swings[largest])


def _tell(
    swings: Swings, causes: Callable[[Kind], Causes]
) -> tuple[list[Message], list[tuple[Kind, Cause]]]:
    """Word the causes of the largest swing; and if there is room, of one nearly as large."""
    sentences: list[Message] = []
    told: list[tuple[Kind, Cause]] = []
    kinds = largest_first(swings)
    for kind in kinds:
        if len(told) == _MOST_CAUSES or swings[kind] < _WORTH_TELLING * swings[kinds[0]]:
            break
        picked = _tellable(causes(kind).weightiest_first(), _MOST_CAUSES - len(told))
        fresh = [sentence for _, words in picked for sentence in words]
        if fresh and fresh[0] not in sentences:
            sentences += [_at_stake(kind, swings[kind]), *fresh]
            told += [(kind, cause) for cause, _ in picked]
    return _without_repeats(sentences), told


def _without_repeats(sentences: list[Message]) -> list[Message]:
    wins_now = any(each.key.startswith("why.now.") for each in sentences)
    kept = [each.params["card"] for each in sentences if each.key == "why.keeps"]
    return [
        each
        for each in sentences
        if not (each.key == "why.safe.won" and wins_now)
        and not (each.key == "why.safe.kept" and each.params["card"] in kept)
    ]


def _tellable(causes: list[Cause], most: int) -> list[tuple[Cause, Words]]:
    """Pick the weightiest cause, and then the other side's if it weighs nearly as much."""
    picked: list[tuple[Cause, Words]] = []
    for cause in causes:
        if picked and (len(picked) == most or cause.weight < _WORTH_TELLING * picked[0][0].weight):
            break
        if not (picked and cause.ours == picked[0][0].ours) and (words := cause.words()):
            picked.append((cause, words))
    return sorted(picked, key=lambda each: _when(each[1][0]))


def _when(opening: Message) -> int:
    """Put the move itself first, then the reply, and then the rest."""
    return {"now": 0, "offers": 1}.get(opening.key.split(".")[1], 2)


def _at_stake(kind: Kind, swing: float) -> Message:
    return message("why.at_stake", point=message(f"point.{kind}"), points=points(swing))


def _fault(view: View, kind: Kind, cause: Cause) -> Fault:
    if view.rules.misere:
        return "took_too_much"
    if kind == "sweeps":
        return "missed_sweep" if cause.ours else "gave_sweep"
    counting = cards_for(kind, view.rules)
    if len(counting) == view.rules.pack:
        return "cards" if cause.ours else "exposed"
    if kind == "settebello":
        return kind
    return "coins" if all(card.suit == DIAMONDS for card in counting) else "primiera"
