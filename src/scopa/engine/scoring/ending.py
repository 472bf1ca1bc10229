"""The score of a match, and its end."""

from collections.abc import Sequence

from scopa.engine.messages import Message, message
from scopa.engine.rules import Rules
from scopa.engine.scoring.sheet import DealResult
from scopa.engine.seating import Seating


def total_score(results: Sequence[DealResult], seating: Seating) -> tuple[int, ...]:
    """Add up the finished deals, by side."""
    by_side = zip((0,) * seating.sides, *[result.totals for result in results], strict=True)
    return tuple(map(sum, by_side))


def match_winner(score: Sequence[int], rules: Rules, outright: int | None = None) -> int | None:
    """Return the side that has won, or None if another deal is due.

    `outright` is the last deal's `outright_winner`.
    """
    if outright is not None:
        return outright
    best, second, *_ = sorted(score, reverse=not rules.misere)
    is_won = max(score) >= rules.target and abs(best - second) >= rules.lead
    return score.index(best) if is_won else None


def verdict(score: Sequence[int], rules: Rules, outright: int | None) -> Message | None:
    """Say why a match ends or goes on after a deal, where its score would suggest otherwise."""
    if outright is not None:
        return message("match.all_coins")
    if max(score) < rules.target or match_winner(score, rules) is not None:
        return None
    return message("match.tied" if rules.lead == 1 else "match.needs_lead")
