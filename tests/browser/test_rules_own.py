"""The player's own game and table, from one screen to the next."""

from playwright.sync_api import expect

from tests.browser.test_rules import rules_in_play
from tests.browser.test_rules_finder import answer
from tests.browser.visitor import PLAYABLE


def players(you):
    return you.page.get_by_label("Who takes seat")


def test_seats_follow_the_game_and_outlast_the_questions(visit):
    you = visit("new")
    you.press("Other games")
    for game, count in (("Scopone", 4), ("Famiglia", 2)):
        you.page.get_by_role("radio", name=game).first.check()
        expect(players(you)).to_have_count(count)
    you.page.get_by_role("radio", name="3", exact=True).check()
    you.press("Find my family")
    you.wait(".finder")
    while not you.find(".found").count():
        option = you.find(".finder").get_attribute("data-option")
        answer(you, **{option: "know"})
        you.wait(f".found, .finder:not([data-option={option}])")
    you.press("Play these rules")
    expect(players(you)).to_have_count(3)


def test_kept_rules_are_the_players_game_and_say_when_they_have_changed(visit):
    you = visit("new?must_capture=never")
    you.page.get_by_label("Name your rules").fill("Nonna")
    you.press("Keep")
    you.wait(".kept")
    you.press("Change the rules")
    you.page.get_by_label("Match length", exact=True).fill("21")
    assert rules_in_play(you)[0] == "Nonna (changed)"
    you.go("")
    you.find(".play").click()
    you.wait(PLAYABLE)
    expect(you.find(".slate .target")).to_have_text("to 21")
    you.go("ruling")
    expect(you.find(".rules-line")).to_contain_text("Nonna (changed)")
    you.go("")
    expect(you.find(".resume")).to_have_count(2)
    assert len(set(you.find(".resume").all_inner_texts())) == 2
