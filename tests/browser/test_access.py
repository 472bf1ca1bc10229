"""Every screen: axe in both themes, targets, the chosen pack's words, and large text."""

import re

import pytest

from tests.browser.tour import TOURS
from tests.browser.visitor import PHONE, SMALL_PHONE

FRENCH_CARDS = re.compile(r"[♦♥♠♣]|\b(?:diamond|heart|spade|club|jack)s?\b", re.IGNORECASE)


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_accessible(visit, tour):
    you = visit(None, pack="corsican")
    found = {}
    for screen in tour(you):
        you.page.emulate_media(color_scheme="light")
        you.settle()
        found[screen] = [*you.violations(), *you.small_targets(), *you.clipped()]
        found[screen] += FRENCH_CARDS.findall(you.find("body").aria_snapshot())
        you.page.emulate_media(color_scheme="dark")
        you.wait("[data-theme=dark]")
        found[screen] += you.violations(only="color-contrast")
        you.resize(SMALL_PHONE)
        you.set_text_size(200)
        found[screen] += [f"at 200%, {fault}" for fault in you.clipped()]
        you.set_text_size(100)
        you.resize(PHONE)
    faults = [f"{screen}: {fault}" for screen in found for fault in found[screen]]
    assert not faults, "\n".join(faults)
