"""axe, and the size of every target, on every screen in both themes."""

import pytest

from tests.browser.tour import TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_accessible(visit, tour):
    you = visit(None)
    found = {}
    for screen in tour(you):
        you.page.emulate_media(color_scheme="light")
        you.settle()
        found[screen] = [*you.violations(), *you.small_targets()]
        if you.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found[screen].append("it scrolls sideways")
        you.page.emulate_media(color_scheme="dark")
        you.wait("[data-theme=dark]")
        found[screen] += you.violations(only="color-contrast")
    faults = [f"{screen}: {fault}" for screen in found for fault in found[screen]]
    assert not faults, "\n".join(faults)
