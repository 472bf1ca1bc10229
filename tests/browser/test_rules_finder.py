"""Find my family's game, on a phone."""

import pytest
from playwright.sync_api import expect

from scopa import preset
from tests.browser.tables import look_up
from tests.browser.visitor import PLAYABLE


def answer(you, **answers):
    """By option, the start of the answer to press."""
    for option, words in answers.items():
        you.find(f'.finder[data-option="{option}"] button:has-text("{words}")').first.click()


@pytest.mark.both_hosts
def test_a_family_finds_its_game_then_keeps_prints_sends_and_plays_it(visit):
    you = visit("new")
    you.press("Find my family")
    answer(you, pack="Yes", capture="The 3 and the 5")
    you.wait(".finder:not([data-option=capture])")
    you.page.go_back()
    expect(you.find(".picture .face")).to_have_count(5)
    answer(you, capture="The other 7", hand_size="10", target="21")
    answer(you, must_capture="I may lay either")
    expect(you.find(".found h2")).to_have_text("The nearest game is Scientifico")

    you.press("Check the details")
    answer(you, courts="I don't know")
    you.press("See the result")
    expect(you.find(".found li")).to_have_text(["You may lay any card, even one that could take."])
    you.page.get_by_label("Name your rules").fill("Nonna")
    you.press("Keep")
    you.page.get_by_text("Kept").wait_for()
    you.page.emulate_media(media="print")
    expect(you.find("h1:visible, h2:visible, button:visible")).to_have_text(["Nonna"])
    you.page.emulate_media(media="screen")
    you.press("Share a link")
    link = you.find("dialog input").input_value()
    assert link.endswith("#/new?name=Nonna&base=scientifico&must_capture=never")
    you.press("Close")

    you.press("Play these rules")
    expect(you.find(".kept input")).to_be_checked()
    you.press("Deal the cards")
    you.wait(PLAYABLE)
    state = look_up(you, f"tables/{you.table}")
    ours = preset("scientifico").replace(must_capture="never")
    assert (state["rules"]["options"], len(state["seats"])) == (ours.options(), 4)
