"""A typed position, a deal of real cards, and a set of deals that goes there and back."""

import pytest
from playwright.sync_api import expect

from scopa import Match, bots
from tests.browser.sites import READY
from tests.browser.visitor import PLAYABLE


def tap_in(you, *cards):
    for card in cards:
        you.find(f'.pack [data-card="{card}"]').click()


def type_position(you, hand, table):
    you.press("The cards in hand")
    for cards in (hand, table):
        tap_in(you, *cards.split())
        you.press("Done")


def enter(you, move):
    number = you.find(".so-far li").count() + 1
    you.wait(".entering[aria-busy=false]")
    tap_in(you, move.card)
    you.find(f"dialog[open], .so-far li:nth-child({number})").first.wait_for(state="attached")
    if you.find("dialog[open]").count():
        you.find(f'[data-move="{move}"]').click()
        expect(you.find("dialog[open]")).to_have_count(0)


def link_of(you):
    return you.find(".share input").input_value().partition("#/")[2]


@pytest.mark.both_hosts
def test_a_position_is_typed_valued_sent_and_played_on(visit):
    you = visit("position")
    type_position(you, "7D 2C KH", "3H 4S 2S")
    you.press("What should I play?")
    expect(you.find(".worths tbody tr")).to_have_count(2)
    you.press("Send a link")
    link = link_of(you)
    you.go(link[:-3])
    expect(you.find(".problem")).to_contain_text("cut short or changed")

    cousin = visit(link)
    cousin.press("What should I play?")
    cousin.press("Play on from here")
    cousin.wait(PLAYABLE)
    assert sorted(cousin.cards(".hand [data-card]")) == ["2C", "7D", "KH"]


@pytest.mark.both_hosts
def test_a_whole_deal_of_scopone_is_entered_and_reviewed(visit):
    match, bot = Match.start("scopone", seed=3), bots.create("greedy", 1)
    you = visit("enter", game="base=scopone")
    you.page.get_by_label("Name of player 1").fill("Anna")
    tap_in(you, *match.view(0).table)
    while not match.results:
        enter(you, move := bot.choose(match.view(match.turn)))
        match = match.play(move)
        if len(match.view(0).plays) == 20:
            you.page.reload()
            expect(you.find(".so-far li")).to_have_count(20)
    you.page.get_by_text("The deal is complete").wait_for()
    you.press("Review")
    you.find(".outcome").wait_for(timeout=120_000)
    ours, theirs = match.results[0].totals
    assert float(you.find(".outcome dd").last.inner_text().replace("−", "-")) == ours - theirs


@pytest.mark.parametrize("host", ["device"])
def test_three_deals_go_to_a_second_phone_and_back_with_no_server(visit, static_host):
    def play_set(you, which):
        def play_card():
            you.tap(PLAYABLE if which == "first" else f"{PLAYABLE}:not(:has(~ .playable))")
            while you.find(".cloth .takeable:not(.picked)").count():
                you.tap(".cloth .takeable:not(.picked)")

        for number in (1, 2, 3):
            you.press(f"Play deal {number}")
            you.play_deal(play_card)
            you.press("To the results")
        expect(you.find(".set-deal")).to_have_count(3)

    anna, petru = (visit(name=name, seeded_worker=False) for name in ("Anna", "Petru"))
    for phone in (anna, petru):
        phone.wait(READY)
    static_host.close()
    anna.go("sets")
    anna.press("Shuffle a set")
    play_set(anna, "first")

    petru.go(link_of(anna))
    petru.page.get_by_text("Also played by: Anna").wait_for()
    assert petru.find(".set-deal, .set-totals").count() == 0
    play_set(petru, "last")

    anna.go(link_of(petru))
    expect(anna.find(".set-totals tbody tr")).to_have_count(2)
    expect(anna.find(".set-deal small").first).to_contain_text("You parted at move")
    scores = [sorted(phone.find(".set-deal b").all_inner_texts()) for phone in (anna, petru)]
    assert scores[0] == scores[1]
