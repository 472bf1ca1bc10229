"""Reasons to come back: the deal of the day, returning mistakes, puzzles and the record."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from scopa.coach import daily
from tests.browser.tables import look_up
from tests.browser.test_coach import play_suggested
from tests.browser.visitor import PLAYABLE, SHEET, TAKEABLE

DAY = date(2026, 12, 31)
HAND = ".hand [data-card]"


def wake_on(you, day, path):
    you.context.clock.set_system_time(datetime.fromisoformat(f"{day}T12:00"))
    you.go(path)
    you.page.reload()


@pytest.mark.both_hosts
def test_the_days_deal_is_the_same_everywhere_and_its_mistakes_return(visit):
    you = visit(None)
    wake_on(you, DAY, "")
    you.press("Deal of the day")
    you.press("Play today")
    you.play_card()
    you.wait(PLAYABLE)
    held = you.cards(HAND)
    you.page.reload()
    you.wait(PLAYABLE)
    assert (you.cards(HAND), len(held)) == (held, 2)
    you.play_deal()
    you.press("The day's result")
    shared = you.find(".share textarea").input_value()

    result = look_up(you, f"daily/{DAY}")["result"]
    match = daily.match_after(DAY)
    for play in look_up(you, f"tables/{result['table']}/matches/1")["deals"][0]["plays"]:
        move = "x".join(filter(None, (play["card"], "+".join(play["taken"]))))
        if match.turn != daily.PLAYER:
            assert move == str(daily.champions_move(DAY, match.view(match.turn)))
        match = match.play(move)
    ours, theirs = match.score
    assert shared.splitlines() == [
        "A Scopa · Deal of the day · Dec 31, 2026 · Famiglia",
        f"{ours}–{theirs} against Caccaru {'🟩' * ours}{'🟥' * theirs}",
        "Streak: 1 day",
        f"{you.url}/#/daily",
    ]

    you.go("mistakes")
    you.press("Start")
    play_suggested(you)
    expect(you.find(".note")).to_contain_text("This puzzle returns tomorrow.")
    answered = you.page.url.partition("#/")[2]
    wake_on(you, "2027-01-01", "")
    expect(you.page.get_by_role("link", name="Deal of the day")).to_contain_text("Streak: 1 day")
    you.go("mistakes")
    expect(you.page.get_by_role("link", name="Start")).to_have_attribute("href", f"#/{answered}")

    you.go("record")
    you.press("Play Birbante")
    you.wait(PLAYABLE)


@pytest.mark.both_hosts
def test_a_puzzle_shows_the_cards_gone_and_outlasts_a_reload(visit):
    you = visit("puzzle")
    you.wait(PLAYABLE)
    address, held = you.page.url, you.cards(HAND)
    you.page.reload()
    you.wait(PLAYABLE)
    assert (you.page.url, you.cards(HAND)) == (address, held)
    in_sight = you.cards(f"{HAND}, .cloth [data-card]")
    you.press("Cards gone")
    you.wait(".still-out .chip")
    assert 40 - you.find(".still-out .chip").count() - len(in_sight) in (len(held), len(held) - 1)
    you.press("Close")

    you.press("Hint")
    you.wait(".hand .suggested")
    you.tap(f"{PLAYABLE}:not(.suggested)")
    while you.find(TAKEABLE).count():
        you.tap(TAKEABLE)
    expect(you.find(".note")).to_contain_text("There was better")
    you.wait(f"{PLAYABLE}, {SHEET}")
    verdict = you.find(".note").inner_text()
    you.page.reload()
    expect(you.find(".note")).to_have_text(verdict, use_inner_text=True)
    you.press("Try again")
    you.wait(PLAYABLE)
    assert you.cards(HAND) == held


@pytest.mark.both_hosts
def test_the_memory_drill_keeps_its_score_and_has_two_marks(visit):
    you = visit(None)
    drill = you.reply_to(lambda: you.go("memory"), "coach/memory", "memory_drill")
    first, second, third = drill["questions"]
    you.press("Start")

    def answer(cards):
        you.wait(".quiz")
        for card in cards:
            you.find(f'.quiz [data-card="{card}"]').click()
        you.press("Check")

    answer(first["out"])
    you.press("Close")
    expect(you.find(".note")).to_contain_text("Score: 1 of 1.")
    you.page.reload()
    answer(second["out"])
    you.press("Next question")
    seen = next(card for card in third["among"] if card not in third["out"])
    answer([seen, *third["out"][1:]])
    expect(you.find(".quiz .advice")).to_contain_text("Score: 2 of 3.")
    assert you.violations() == []
    assert you.cards("[data-mark=wrong]") == [seen]
    assert you.cards("[data-mark=missed]") == third["out"][:1] != []
    you.page.evaluate("crypto.getRandomValues(new Uint32Array(9))")  # The reload reset the seeds.
    you.press("Another deal")
    you.press("Start")
    answer([])
    expect(you.find(".quiz .advice")).to_contain_text(" of 4.")


def test_a_deal_finished_after_midnight_is_its_own_days_result(visit):
    you = visit(None)
    wake_on(you, DAY, "daily")
    you.press("Play today")
    you.play_card()
    you.wait(PLAYABLE)
    wake_on(you, "2027-01-01", "daily")
    you.press("Finish yesterday")
    you.play_deal()
    you.press("The day's result")
    assert "Dec 31, 2026" in you.find(".share textarea").input_value()
    you.go("daily")
    you.find(f'a[href*="{DAY}"]').click()
    assert "Dec 31, 2026" in you.find(".share textarea").input_value()
