"""Home, the lesson and the tour."""

import pytest
from playwright.sync_api import expect

from tests.browser.sites import READY
from tests.browser.test_coach import play_suggested
from tests.browser.visitor import GO_ON, PLAYABLE, SHEET


@pytest.mark.parametrize("host", ["device"])
def test_a_new_player_reaches_the_second_village_with_no_network(visit, static_host):
    you = visit(game="base=famiglia&target=4")
    you.wait(READY)
    static_host.close()
    you.page.reload()
    you.press("Learn to play")
    you.play_deal(lambda: you.tap(".hand .suggested"))
    you.press("Start the tour")
    you.press("Play Lisa")
    while True:
        you.play_deal(lambda: play_suggested(you))
        you.wait(GO_ON)
        if "On to" in you.find(GO_ON).inner_text():
            break
        you.next_deal()
    expect(you.find(SHEET)).to_contain_text("Lisa overlooks sums")
    you.wait(".takeaways .work")
    you.press("On to")
    you.press("Play Petru")
    you.wait(PLAYABLE)
    expect(you.find(".seat-name")).to_have_text("Petru")
    you.go("")
    expect(you.find(".place").first).to_contain_text("Village 2 of 10")


@pytest.mark.both_hosts
def test_home_fits_a_phone_and_play_deals_what_was_last_chosen(visit):
    you = visit("new")
    you.page.get_by_role("radio", name="ADECEC").check()
    you.page.get_by_label("Who takes seat 2").select_option("novice")
    you.press("Deal the cards")
    you.wait(PLAYABLE)
    you.go("")
    you.page.reload()
    you.wait(".resume")
    expect(you.find(".play")).to_contain_text("ADECEC, against Zitellu")
    expect(you.find(".place").last).to_be_in_viewport(ratio=1)


@pytest.mark.both_hosts
def test_one_link_sets_up_a_pupils_tablet(visit):
    teacher = visit("new?base=escoba")
    teacher.press("Deal the cards")
    teacher.wait(PLAYABLE)
    teacher.go("class")
    link = teacher.find(".share input").input_value()
    pupil = visit(link.partition("#/")[2], language="it")
    expect(pupil.find(".play")).to_contain_text("Escoba, against")
    pupil.press("Settings")
    expect(pupil.page.get_by_role("switch", name="I count myself")).to_be_checked()
