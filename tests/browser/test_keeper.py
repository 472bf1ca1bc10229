"""The score keeper and "May I take that?" on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_coach import check

NAME = 'Battì <b>"u Rossu"'


def keep_score_for(you, *names):
    expect(you.find("dialog[open]")).to_have_count(0)  # A field beneath one takes no text.
    for number, name in enumerate(names, 1):
        you.page.get_by_role("textbox", name=f"player {number}").fill(name)
    you.press("Keep the score")


def start(you, *names):
    keep_score_for(you, *names)
    you.press("Work them out")


def count(you, topic, number):
    expect(you.find(".question h2 small")).to_have_text(topic)
    you.page.get_by_role("button", name=str(number), exact=True).click()


def give(you, **owners):
    """`D7=0` gives the seven of diamonds to side 0."""
    for card, side in owners.items():
        you.find(f'.owner[data-card="{card[::-1]}"] button').nth(side).click()


def answer_all_four_points_for_anna(you):
    start(you, "Anna", "Petru")
    count(you, "Cards", 22)
    count(you, "Diamonds", 6)
    give(you, D7=0, H7=0, S7=1, C7=0)


def slate(you):
    return you.find(".kept-score .totals dd")


@pytest.mark.both_hosts
def test_a_score_is_kept_corrected_and_outlives_a_reload(visit):
    you = visit("score")
    you.wait(".names")
    check(you)
    start(you, "Anna", NAME)
    you.wait(".number-pad")
    check(you)
    count(you, "Cards", 39)
    expect(you.find(".problem")).to_contain_text(f"one card for {NAME}")
    count(you, "Cards", 22)
    count(you, "Diamonds", 5)
    give(you, D7=0, H7=0, S7=1)
    expect(you.find(".owner [aria-pressed=true]")).to_have_count(3)
    check(you)
    you.page.reload()
    give(you, C7=1, D6=1, H6=1, S6=1)
    expect(you.find(".worked .advice")).to_contain_text(
        f"A tie on sevens, so the sixes decide: the primiera goes to {NAME}."
    )
    you.press("Anna: more")
    expect(you.find(".worked .totals dd")).to_have_text(["+3", "+1"])
    check(you)
    you.press("Write it down")
    expect(slate(you)).to_have_text(["3", "1"])
    expect(you.find(".dealing")).to_have_text(f"Deal 2. {NAME} deals.")
    check(you)

    you.press("Correct deal 1")
    you.press("Diamonds")
    count(you, "Diamonds", 0)
    expect(you.find(".problem")).to_contain_text("Anna: these answers make at least 1 in diamonds")
    count(you, "Diamonds", 6)
    you.wait(".page-foot .primary:not([aria-disabled])")
    you.press("Write it down")
    expect(slate(you)).to_have_text(["4", "1"])
    you.page.reload()
    expect(slate(you)).to_have_text(["4", "1"])


@pytest.mark.both_hosts
def test_three_play_the_italian_game_and_eleven_diamonds_are_refused(visit):
    you = visit("score", theme="dark")
    you.page.get_by_role("radio", name="3", exact=True).check()
    you.press("Change")
    you.press("Other games")
    you.page.get_by_role("radio", name="Italian").first.check()
    check(you)
    you.press("Done")
    expect(you.find(".rules-line")).to_contain_text("Italian")
    start(you, "Anna", "Petru", "Maria")
    count(you, "Cards", 16)
    expect(you.find(".question h2")).to_contain_text("Petru")
    count(you, "Cards", 12)
    count(you, "Diamonds", 6)
    expect(you.find(".question h2")).to_contain_text("Petru")
    count(you, "Diamonds", 5)
    expect(you.find(".problem")).to_have_text("That makes 11 diamonds, but the pack has 10.")
    count(you, "Diamonds", 2)
    give(you, D7=0, H7=0, S7=0, C7=1)
    you.wait(".card-pad")
    check(you)
    you.find('.card-pad [data-card="6C"]').click()
    expect(you.find('[data-point="primiera"] dd')).to_contain_text(
        ["81", "at most 75", "at most 70"]
    )
    expect(you.find(".worked .totals dd")).to_have_text(["+4", "+0", "+0"])
    check(you)


@pytest.mark.both_hosts
def test_may_i_take_that(visit):
    you = visit("ruling")
    you.press("The cards in hand")
    for cards in (("QH", "KS"), ("QS", "7C", "2D")):
        for card in cards:
            you.find(f'.pack [data-card="{card}"]').click()
        check(you)
        you.press("Done")
    expect(you.find(".ruling")).to_contain_text(
        ["The queen must take the queen: an equal card comes before a sum.", "May not be played"]
    )
    check(you)


@pytest.mark.both_hosts
def test_half_a_deal_and_a_correction_are_kept_and_one_tap_mends_or_erases(visit):
    you = visit("score")
    answer_all_four_points_for_anna(you)
    you.wait(".page-foot .primary:not([aria-disabled])")
    you.press("Write it down")
    you.press("Work them out")
    count(you, "Cards", 18)
    expect(you.find(".answers")).to_be_in_viewport()
    you.press("Back to the score")
    you.press("Correct deal 1")
    expect(you.page.get_by_role("button", name="Erase this deal")).to_be_in_viewport()
    you.press("Cancel")
    expect(you.find(".unsaved")).to_have_text(["Your answers for deal 2 are kept."])

    you.press("Correct deal 1")
    give(you, S7=0, D7=1)
    expect(you.find(".worked .totals dd")).to_have_text(["+3", "+1"])
    you.page.go_back()
    expect(slate(you)).to_have_text(["4", "0"])
    expect(you.find(".unsaved").last).to_contain_text("correction of deal 1 is not written down")
    you.press("Correct deal 1")
    expect(you.find(".unsaved")).to_have_text(["This correction is not written down yet."])

    you.press("Erase this deal")
    you.find("dialog .primary").click()
    expect(slate(you)).to_have_text(["0", "0"])
    you.press("Work them out")
    expect(you.find(".answers li")).to_have_text(["Anna Cards 18"])


def test_the_last_card_makes_no_sweep_and_the_cards_outlast_a_reload(visit):
    you = visit("ruling", game="base=italiana")
    you.press("The cards in hand")
    for card in ("QH", "QS"):
        you.find(f'.pack [data-card="{card}"]').click()
        you.press("Done")
    expect(you.find(".ruling .state")).to_have_text("Scopa!")
    you.page.get_by_role("switch", name="It is the last card").check()
    you.page.reload()
    expect(you.find(".ruling")).to_contain_text("Takes")
    expect(you.find(".ruling .state")).to_have_count(0)


def test_two_taps_are_two_sweeps_and_a_new_target_tells_what_it_changes(visit):
    you = visit("score")
    answer_all_four_points_for_anna(you)
    you.press("Anna: more")
    you.press("Anna: more")
    expect(you.find(".worked .totals dd")).to_have_text(["+6", "+0"])
    you.wait(".page-foot .primary:not([aria-disabled])")
    you.press("Write it down")
    you.press("Change names or rules")
    you.page.get_by_role("textbox", name="player 1").fill("Annetta")
    you.page.get_by_label("Match length", exact=True).fill("5")
    you.page.keyboard.press("Tab")
    expect(you.find("dialog .advice")).to_contain_text("Anna")
    you.press("Write it down")
    expect(you.find(".winner")).to_contain_text("Annetta")


def test_three_taps_write_a_deal_down_on_a_small_phone(visit):
    you = visit("score")
    keep_score_for(you, "Anna", "Petru")
    for side, points in (1, 3), (2, 1):
        you.tap(f".points-pad fieldset:nth-of-type({side}) button:nth-of-type({points + 1})")
    expect(you.find(".points-pad .primary")).to_be_in_viewport(ratio=0.95)
    you.press("Write it down")
    expect(slate(you)).to_have_text(["3", "1"])
