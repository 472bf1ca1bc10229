"""Contests between people with real cards: the draw, the tables and the ranking."""

from scopa.contests.contest import Contest
from scopa.contests.errors import ContestError, QueriedScoreError, UndoesMatchesError
from scopa.contests.pairings import Pairing
from scopa.contests.plan import MOST_ENTRANTS, Plan
from scopa.contests.ranking import Standing

__all__ = [
    "MOST_ENTRANTS",
    "Contest",
    "ContestError",
    "Pairing",
    "Plan",
    "QueriedScoreError",
    "Standing",
    "UndoesMatchesError",
]
