"""Fingers that are not steady. Each touch carries the time that it was meant for, however slow the
machine, and goes to a point of the screen, whatever is there by then."""

import random
import time

from playwright.sync_api import expect


class Finger:
    def __init__(self, visitor, seed=1):
        self.you, self.random = visitor, random.Random(seed)
        self._devtools = visitor.context.new_cdp_session(visitor.page)

    def aim(self, target):
        """The middle of a locator or of a selector's first match, once a new tap would reach it."""
        target = self.you.find(target).first if isinstance(target, str) else target
        expect(self.you.find(".shield")).to_have_count(0)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _touch(self, kind, *points, **when):
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **when}
        )

    def taps(self, point, gaps, stray=6, until=None):
        """Tap `point`, and again near it after each of `gaps`, in seconds.

        With `until`, go on so, and once more after that selector has appeared.
        """
        at = time.time()
        self._tap(point, at)
        done = False
        while not done:
            done = until is None or self.you.find(until).count()
            for gap in gaps:
                at += gap
                self.you.page.wait_for_timeout(max(0, at - time.time()) * 1000)
                self._tap([each + self.random.uniform(-stray, stray) for each in point], at)
        self.you.settle()

    def _tap(self, point, at):
        self._touch("touchStart", point, timestamp=at)
        self._touch("touchEnd", timestamp=at + 0.001)

    def double(self, target, longest=0.35):
        self.taps(self.aim(target), [self.random.uniform(0.08, longest)])

    def drag(self, source, *path):
        """Carry `source` to each of `path` in turn, a selector or a point, and let go."""
        here = self.aim(source)
        self._touch("touchStart", here)
        for stop in path:
            there = self.aim(stop) if isinstance(stop, str) else stop
            for share in (0.3, 0.7, 1):
                self._touch(
                    "touchMove", [a + (b - a) * share for a, b in zip(here, there, strict=True)]
                )
            here = there
        self._touch("touchEnd")
        self.you.settle()
