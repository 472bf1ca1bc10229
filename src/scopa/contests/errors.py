"""A contest's refusals. Two of them are questions, which the organiser can answer."""

from scopa.engine.errors import ScopaError


class ContestError(ScopaError):
    """A contest that cannot be held, or a step that cannot be taken."""


class QueriedScoreError(ContestError):
    """A score that does not end a match. It is kept once a `winner` is named."""


class UndoesMatchesError(ContestError):
    """A step that would undo the matches in `numbers`. It is taken with `confirm=True`."""

    numbers: tuple[int, ...] = ()
