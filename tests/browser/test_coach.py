"""The coach on a phone: hint, counting aid, review, try again, drills and portrait."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import Table, position, sweeping_moves
from tests.browser.visitor import PLAYABLE, SHEET, TAKEABLE

SUGGESTED = ".spot.suggested"


def check(you):
    assert you.violations() == []
    assert you.small_targets() == []
    assert you.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def allow_hints(table):
    key = table.ask("GET", "/keys", device=table.visitor.device)
    table.ask("PATCH", "/settings", {"hints": True}, token=key["host_token"])


def play_suggested(you):
    you.press("Hint")
    you.wait(f".hand {SUGGESTED}")
    taking = you.cards(f".cloth {SUGGESTED}")
    you.tap(f".hand {SUGGESTED}")
    for card in taking:
        if you.find(TAKEABLE).count():
            you.tap(f'.cloth [data-card="{card}"]')


def watch_the_line(you):
    """Step through the solved line, until both hands are empty and the deal is scored."""
    you.page.get_by_role("button", name="Why?").last.click()
    expect(you.find(".swings .lost").first).to_be_visible()
    rows = you.find(".small-table .row")
    held = rows.first.locator(".face").count() + rows.last.locator(".face").count()
    assert rows.first.locator(".face").count() > 0
    check(you)
    for _ in range(held + 1):
        you.press("Next move")
    assert rows.first.locator(".face").count() == rows.last.locator(".face").count() == 0
    expect(you.find(".solved-line [role=status]")).to_contain_text("The deal ends")
    you.page.keyboard.press("Escape")
    expect(you.find(".solved-line")).to_have_count(0)


def test_help_is_off_among_people_until_the_host_allows_it(visit):
    you = visit(None)
    table, view = position(
        you,
        lambda view: view["stock"] > 12 and len(view["moves"]) > 1 and sweeping_moves(view),
        base="italiana",
    )
    table.show()
    you.wait(PLAYABLE)
    assert you.page.get_by_role("button", name="Hint").count() == 0
    allow_hints(table)
    you.press("Hint")
    you.wait(f".hand {SUGGESTED}")
    hint = table.ask("GET", "/hint", token=table.tokens[0])
    assert sorted(you.cards(SUGGESTED)) == sorted(re.split("[x+]", hint["move"]))
    expect(you.find(".note")).to_contain_text(hint["reason"]["text"].rpartition(": ")[2][:9])
    check(you)

    you.press("Count the cards")
    expect(you.find(".standing li")).to_have_count(4)
    assert you.find(".still-out .chip").count() == view["stock"] + view["hand_sizes"][1]
    check(you)


def test_a_deal_is_reviewed_a_mistake_tried_again_and_the_portrait_drawn(visit):
    you = visit(None, theme="dark")
    table = Table(you, base="italiana")
    while table.state()["phase"] == "playing":
        table.play(lambda moves: min(moves, key=len))  # It takes as little as it may.
    table.show()
    you.wait(SHEET)
    held = []
    you.page.route("**/api/coach/review", lambda route: held.append(route))
    you.press("Review")
    you.press("Stop")
    expect(you.find(".working")).to_contain_text("Stopped at deal 1 of 1")
    check(you)
    for route in held:
        route.abort()
    you.page.unroute("**/api/coach/review")
    you.press("Go on")
    you.wait(".mistake")
    expect(you.page.get_by_role("img", name="The chance of winning goes")).to_be_visible()
    skill, luck, result = (
        float(text.replace("−", "-")) for text in you.find(".outcome dd").all_inner_texts()
    )
    totals = table.state()["sheet"]["result"]["totals"]
    assert round(skill + luck, 1) == result == totals[0] - totals[1]
    mistakes = (
        you.find(".mistake:not(.remark)").count() - you.page.get_by_text("No single cause").count()
    )
    you.press("The answer")
    expect(you.find(".mistake .lead p").first).to_contain_text(re.compile("^(Take|Lay|Keep) "))
    you.press("Every move")
    expect(you.find(".every li")).to_have_count(18)
    check(you)

    you.press("Try again")
    you.wait(PLAYABLE)
    check(you)
    play_suggested(you)
    expect(you.find(".note")).to_contain_text("The best move!")
    you.wait(f"{PLAYABLE}, {SHEET}")
    you.press("To the review")
    you.press("Your portrait")
    you.wait(".habits")
    assert sum(map(int, you.find(".habits b").all_inner_texts())) == mistakes
    check(you)


@pytest.mark.both_hosts
def test_a_puzzle_is_failed_then_solved_and_played_out(visit):
    you = visit("coach")
    you.wait(".rules-line")
    check(you)
    you.go("puzzle/5")
    you.press("Hint")
    you.wait(f".hand {SUGGESTED}")
    you.tap(f"{PLAYABLE}:not(.suggested)")
    while you.find(TAKEABLE).count():
        you.tap(TAKEABLE)
    expect(you.find(".note")).to_contain_text("There was better")
    expect(you.find(".note")).to_contain_text("with best play")
    you.wait(f"{PLAYABLE}, {SHEET}")
    check(you)
    watch_the_line(you)
    you.press("Try again")
    play_suggested(you)
    expect(you.find(".note")).to_contain_text("The best move!")
    you.play_deal()
    check(you)
    you.press("Next puzzle")
    expect(you.find(".note")).to_contain_text("Last round")
