"""From what has been said about a deal to its next question, or its score."""

from typing import NamedTuple

from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message, message
from scopa.engine.scoring import score_piles
from scopa.engine.scoring.points import Point
from scopa.keeper.counts import Counts, read_counts
from scopa.keeper.entry import Entry, Game
from scopa.keeper.owners import Owners, one_sharing, read_owners
from scopa.keeper.questions import Question, claims_of, next_question


class Scored(NamedTuple):
    totals: tuple[int, ...]
    points: tuple[Point, ...]
    """They name only the cards that are known."""
    why: Message
    """What decided the primiera."""
    at_most: tuple[int | None, ...]
    """For a primiera by points: the most that a side could have, where its total was not needed."""
    outright_winner: int | None


def work_out(entry: Entry, game: Game) -> Question | Scored:
    """Score the deal if enough is known. Raises the cause if no deal could have ended so."""
    sides = len(game.names)
    by_side = (entry.cards, entry.coins, entry.held, entry.sweeps)
    if {*map(len, by_side)} != {sides} or any(b.side not in range(sides) for b in entry.best):
        raise ScopaError("keeper.sides", sides=sides)
    if entry.declared and (len(entry.declared) != sides or min(entry.declared) < 0):
        raise ScopaError("keeper.sides", sides=sides)
    counts = read_counts(entry, game)
    owners = read_owners(entry, counts, game)
    return next_question(counts, owners, game.rules) or _score(entry, counts, owners, game)


def _score(entry: Entry, counts: Counts, owners: Owners, game: Game) -> Scored:
    rules, sides = game.rules, len(game.names)
    # No card in doubt can change a point any more, so any piles that fit score as the true ones.
    whole = score_piles(
        one_sharing(owners, counts, game), entry.sweeps, rules, declared=entry.declared
    )
    known = score_piles([owners.sure(side) for side in range(sides)], entry.sweeps, rules)
    points = tuple(map(_without_guesses, whole.points, known.points))
    at_most = tuple(
        None if rules.primiera_ranks or low == high else high[0]
        for low, high in claims_of(owners, sides, rules)
    )
    why = _why(known.point("primiera"), at_most, game)
    return Scored(whole.totals, points, why, at_most, whole.outright_winner)


def _without_guesses(whole: Point, known: Point) -> Point:
    if known.steps:
        return known
    return whole._replace(cards=((),) * len(whole.cards) if whole.compared else known.cards)


def _why(primiera: Point, at_most: tuple[int | None, ...], game: Game) -> Message:
    *before, last = primiera.steps
    if not primiera.winners:
        qualified = last.contenders and any(map(any, (step.counts for step in primiera.steps)))
        return message("keeper.why.tie" if qualified else "keeper.why.nobody")
    (side,) = primiera.winners
    name = game.names[side]
    if last.rank is None:
        rivals = [other for other in range(len(at_most)) if other != side]
        if not any(at_most[other] or other in last.contenders for other in rivals):
            key = "keeper.why.suits" if game.rules.primiera_all_suits else "keeper.why.points"
            return message(key, name=name)
        return message("keeper.why.points", name=name)
    ranks = message(f"ranks.{last.rank}")
    if before:
        tied = [message(f"ranks.{step.rank}") for step in before]
        return message("keeper.why.later", name=name, ranks=ranks, tied=tied)
    return message("keeper.why.first", name=name, ranks=ranks)
