"""The time that tables go by. It is the one place to move, for whoever needs days to pass."""

import time

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


class Clock:
    skipped = 0.0
    """Seconds by which it runs ahead of the system's."""

    def now(self) -> float:
        """Return the seconds since 1970. They can jump, either way."""
        return time.time() + self.skipped

    def ticks(self) -> float:
        """Return seconds that only go forward, and mean nothing to another process."""
        return time.monotonic() + self.skipped


clock = Clock()
