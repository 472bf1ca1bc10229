"""Genoa's game, in Italian, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_keeper import slate
from tests.browser.visitor import SHEET, SMALL_PHONE


@pytest.mark.both_hosts
def test_a_match_is_played_reviewed_and_its_score_kept(visit):
    you = visit(size=SMALL_PHONE, language="it", game="base=cirulla&target=8")
    expect(you.find(".play")).to_contain_text("Cirulla")
    you.find(".play").click()
    you.play_match()
    score = you.find(".slate dd").all_inner_texts()
    you.find(f"{SHEET} a[href*='review']").click()
    you.find(".outcome").first.wait_for(timeout=120_000)

    you.go("score")
    you.wait(".names input")
    for field, name in zip(you.find(".names input").all(), ("Anna", "Baciccia"), strict=True):
        field.fill(name)
    you.find(".page-foot .primary").click()
    expect(you.find(".points-pad input")).to_have_count(2)
    for field, points in zip(you.find(".points-pad input").all(), score, strict=True):
        field.fill(points)
    you.find(".points-pad .primary").click()
    expect(slate(you)).to_have_text(score)
    you.wait(".winner")
