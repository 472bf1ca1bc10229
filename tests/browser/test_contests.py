"""The organiser's day, and the entrants' phones."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.sites import READY
from tests.browser.visitor import DESKTOP

PAIRS = [f"Maria {n} & Ghjuvan'Battì {n}" for n in range(1, 22)] + ["=Anna & <b>Petru"]


def draw(you, names, format, together="Alone"):
    you.go("contests/new")
    you.page.get_by_role("radio", name=together).check()
    you.page.get_by_label("The entrants").fill("\n".join(names))
    you.page.get_by_text(f"{len(names)} entrants").wait_for()
    you.page.get_by_role("radio", name=format).first.check()
    you.press("Make the draw")
    you.wait(".due")
    return you.page.url.partition("#/")[2]


def enter_next(you, score="11-7"):
    number = you.find(".due").first.get_attribute("data-match")
    match = you.find(f'.due[data-match="{number}"]')
    match.locator("input").first.fill(score)
    you.page.keyboard.press("Enter")
    match.wait_for(state="detached")


@pytest.mark.parametrize("host", ["device"])
def test_22_pairs_play_to_two_winners_with_no_network(visit, static_host):
    you = visit(size=DESKTOP)
    you.wait(READY)
    static_host.close()
    draw(you, PAIRS, "Pools, then a knockout and a consolation", "In pairs")
    for _ in range(12):
        enter_next(you)
    you.page.reload()
    you.page.get_by_text("12 matches played").wait_for()

    you.find(".played .match-row").first.click()
    you.find("dialog input").first.fill("9–11")
    you.page.keyboard.press("Enter")
    expect(you.find(".played .match-row b").first).to_have_text("9–11")
    you.press("Entrants")
    you.press(f"Withdraw {PAIRS[4]}")
    expect(you.find(".entrants .gone")).to_have_text(PAIRS[4])

    you.press("Show and print")
    with you.page.expect_popup() as opened:
        you.press("The board for the hall")
    you.press("Matches")
    while you.find(".due").count():
        enter_next(you)
    expect(you.find(".desk")).to_contain_text("Winner of the consolation")
    expect(opened.value.locator(".hall")).to_contain_text("Winner of the consolation")

    you.press("Show and print")
    with you.page.expect_download() as download:
        you.press("The ranking, as CSV")
    with download.value.path().open(encoding="utf-8-sig") as file:
        names = [row["Name"] for row in csv.DictReader(file)]
    assert sorted(names) == sorted([*PAIRS[:-1], f"'{PAIRS[-1]}"])


def test_two_phones_report_to_a_server(visit):
    def report(phone, score):
        phone.find(".own-match input").first.fill(score)
        phone.press("Report the score")

    organiser = visit(None, size=DESKTOP)
    draw(organiser, ["Anna", "Petru"], "Knockout")
    first, second = organiser.find(".due bdi").all_inner_texts()
    organiser.press("Show and print")
    organiser.press("Show the code")
    link = organiser.page.get_by_label("The contest's link").input_value().partition("#/")[2]
    organiser.press("Matches")
    phones = [visit(link), visit(link)]
    for phone, name in zip(phones, (first, second), strict=True):
        phone.press(name)
        expect(phone.find(".plaque")).to_contain_text("Table 1")

    report(phones[0], "11-7")
    expect(organiser.find(".claims")).to_contain_text(f"Confirm 11–7, from {first}")
    report(phones[1], "11-9")
    expect(organiser.find(".claims")).to_contain_text("The phones disagree")
    report(phones[1], "11-7")
    expect(organiser.find(".played .won")).to_have_text(first)
    for phone, place in zip(phones, (1, 2), strict=True):
        expect(phone.find(".own-place")).to_contain_text(f"Place {place} of 2")
