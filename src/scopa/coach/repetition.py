"""When a mistake returns as a puzzle: Leitner's boxes."""

from datetime import date, timedelta
from typing import NamedTuple

INTERVALS = (1, 3, 7, 14, 30, 90)
"""In days, after each right answer in a row. One more right answer, and it is learnt."""


class Schedule(NamedTuple):
    right: int = 0
    """How many times in a row it was answered well."""
    due: date | None = None
    """None for a new one, which is due at once."""

    @property
    def is_learnt(self) -> bool:
        return self.right > len(INTERVALS)

    def is_due(self, today: date) -> bool:
        return not self.is_learnt and (self.due or today) <= today

    def days_from(self, today: date) -> int:
        """Return the wait until it is due, which is 0 once it is learnt."""
        return 0 if self.is_learnt else ((self.due or today) - today).days

    def after(self, today: date, is_right: bool) -> "Schedule":
        """Note an answer. Before its day a puzzle is only practice, and nothing changes."""
        if not self.is_due(today):
            return self
        if not is_right:
            return Schedule(0, today + timedelta(days=INTERVALS[0]))
        if self.right == len(INTERVALS):
            return Schedule(self.right + 1, today)
        return Schedule(self.right + 1, today + timedelta(days=INTERVALS[self.right]))
