"""Picking the reason to tell, and wording it."""

from collections.abc import Callable, Iterable, Iterator

from scopa.coach.explanation import Lead, Risk, Swings
from scopa.coach.ideas import idea_behind
from scopa.coach.leads.reason import MOST_CARDS_NAMED, Prices, Reason, point_named
from scopa.coach.leads.safety import plain_safety, safety
from scopa.coach.leads.wins import avoids, keeps, wins
from scopa.coach.phrases import joined
from scopa.coach.replies import Replies
from scopa.coach.swings import largest_first
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move

_LEAST_SHARE = 0.12
"""Of what the worse move loses. A reason that accounts for less is beside the point."""


def reason_against(
    better: Replies,
    worse: Replies,
    swings: Swings,
    from_lines: Callable[[Prices], Iterable[Reason]] = lambda _: (),
) -> Reason | None:
    """Pick the reason that the search bears out best. Of equals, the first is the plainest."""
    prices, is_misere = Prices(better.view), better.view.rules.misere
    found = [*_by_counting(better, worse, prices), *(() if is_misere else from_lines(prices))]

    def borne_out(reason: Reason) -> float:
        return sum(max(0.0, min(gain, swings[kind])) for kind, gain in reason.gains.items())

    if not (kinds := largest_first(swings)):
        return None
    if telling := [each for each in found if borne_out(each) >= _LEAST_SHARE * swings[kinds[0]]]:
        return max(telling, key=lambda reason: reason.clarity * borne_out(reason))
    key = "lead.misere.point" if is_misere else "lead.point"
    idea = "misere" if is_misere else idea_behind(kinds[0])
    return Reason(idea, message(key, point=point_named(kinds[0])), {})


def reason_among_equals(move: Replies, other: Replies) -> Reason | None:
    """Find the most that can be said for a move which the search cannot tell from `other`."""
    prices = Prices(move.view)
    found = [reason for reason in _by_counting(move, other, prices) if not reason.kept]
    if not move.view.rules.misere:
        plain = [*wins(move, None, prices), *plain_safety(move)]
        found += [reason for reason in plain if not _favours(reason, other, move)]

    def worth(reason: Reason) -> float:
        return reason.clarity * sum(max(0.0, gain) for gain in reason.gains.values())

    return max(filter(worth, found), key=worth, default=None)


def shares(reason: Reason | None, after: Replies, other: Move) -> bool:
    """Tell whether another move can be offered beside a reason, without undoing its lesson."""
    if reason is None:
        return True
    rival, rank = Replies(after.view, other), after.rules.rank
    if reason.kept:
        return other.card != reason.kept[0] and set(reason.kept[1:]) <= set(rival.table)
    if reason.idea == "guard":
        return len(rival.sweepers) <= len(after.sweepers)
    return (rank(other.card), len(other.taken)) == (rank(after.move.card), len(after.move.taken))


def _favours(reason: Reason, other: Replies, move: Replies) -> bool:
    """Tell whether what is said for a move would say more for the other."""
    if reason.idea == "sums":
        return len(other.won) > len(move.won)
    if reason.idea != "counting" or move.won or other.won:
        return False
    return len(other.takers((other.move.card,))) < len(move.takers((move.move.card,)))


def lead(after: Replies, reason: Reason | None, as_good: Move | None = None) -> Lead:
    """Word the advised move with its reason, and another move that will do as well."""
    do = _doing(after.move, "lead.Do")
    if reason is None:
        other = as_good and _doing(as_good, "lead.do")
        words = message("lead.either", do=do, other=other) if other else message("lead.best", do=do)
        return Lead(words, None, _own_risk(after))
    if as_good and reason.kept[:1] == (as_good.card,):
        as_good = None  # It would undo the lesson.
    if reason.kept:
        sentences = [message("lead.keeping", do=do, card=reason.kept[0], why=reason.words)]
    else:
        sentences = [message("lead.because", do=do, why=reason.words)]
    risk = reason.risk if reason.risk and reason.risk.move != as_good else None
    if as_good:
        sentences.append(message("lead.or", other=_doing(as_good, "lead.do")))
    elif reason.aside and (not risk or len(risk.move.taken) <= MOST_CARDS_NAMED):
        sentences.append(reason.aside)
    return Lead(joined(sentences), reason.idea, risk or _own_risk(after), reason.kept)


def _by_counting(better: Replies, worse: Replies, prices: Prices) -> Iterator[Reason]:
    if better.view.rules.misere:
        yield from avoids(better, worse, prices)
    else:
        yield from wins(better, worse, prices)
        yield from keeps(better, worse, prices)
        yield from safety(better, worse, prices)


def _own_risk(after: Replies) -> Risk | None:
    open_points = (after.risk(*each) for each in after.points_at_risk() if after.danger(each[1]))
    return next(open_points, None)


def _doing(move: Move, verb: str) -> Message:
    card, taken = move
    if len(taken) > MOST_CARDS_NAMED:
        return message(f"{verb}.many", card=card, count=len(taken))
    if taken:
        return message(f"{verb}.take", card=card, cards=taken)
    return message(f"{verb}.lay", card=card)
