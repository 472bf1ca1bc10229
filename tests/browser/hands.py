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

    def taps(self, point, gaps, stray=6):
        """Tap `point`, and again near it after each of `gaps`, in seconds."""
        at = time.time()
        for gap in (0, *gaps):
            at += gap
            self.you.page.wait_for_timeout(max(0, at - time.time()) * 1000)
            near = [each + self.random.uniform(-stray, stray) * bool(gap) for each in point]
            self._touch("touchStart", near, timestamp=at)
            self._touch("touchEnd", timestamp=at + 0.001)
        self.you.settle()

    def double(self, target):
        self.taps(self.aim(target), [self.random.uniform(0.08, 0.35)])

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
