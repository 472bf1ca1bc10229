"""The table on a small phone, with large text, and with a crowd."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import Table
from tests.browser.test_board import COVERED
from tests.browser.visitor import (
    GO_ON,
    PLAYABLE,
    SHEET,
    SMALL_LANDSCAPE,
    SMALL_PHONE,
    SMALLEST_TARGET,
)

LINES = """all => all.map(name => {
    const range = new Range();
    range.selectNodeContents(name);
    return range.getClientRects().length;
})"""
BROKEN_WORDS = """all => all.flatMap(({ lastChild: text }) =>
    [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(String))"""


def assert_all_in_view(you):
    you.settle()
    assert you.clipped() == []
    assert you.find(".spot, .slate dd, .caption:has(*), .note").evaluate_all(COVERED) == []
    assert not you.scrolls()


@pytest.mark.parametrize(("size", "text"), [((320, 454), 100), (SMALL_PHONE, 200)])
@pytest.mark.both_hosts
def test_the_lesson_is_played_to_its_end(visit, size, text):
    you = visit(size=size, language="fr")  # The longest sentences.
    you.set_text_size(text)
    you.press("Apprendre")
    steps = []

    def play_as_told():
        assert_all_in_view(you)
        assert min(you.widths(".spot")) >= SMALLEST_TARGET
        steps.append(you.find(".step").inner_text())
        taking = you.cards(".cloth .suggested")
        you.tap(".hand .suggested" if you.cards(".hand .suggested") else PLAYABLE)
        for card in taking:
            if you.cards(".cloth .takeable"):
                you.tap(f'.cloth [data-card="{card}"]')

    you.play_deal(play_as_told)
    assert len(set(steps)) == int(steps[0].partition("/")[2])


def test_large_text_leaves_the_caption_and_the_names_whole(visit):
    you = visit(size=SMALL_PHONE)
    table = Table(you, ("human",) * 3, names=("Anna", "Ghjuvan'Battì", "Marie-Antoinette"))
    while not any(play["taken"] for play in table.state()["view"]["plays"][-1:]):
        table.play(lambda moves: max(moves, key=len))
    table.show()
    you.wait(".caption .chip")
    sizes = "all => all.map(one => parseFloat(getComputedStyle(one).fontSize))"
    words = you.find(".caption, .seat-name")
    before = words.evaluate_all(sizes)
    you.set_text_size(200)
    assert all(new > old for new, old in zip(words.evaluate_all(sizes), before, strict=True))
    assert_all_in_view(you)
    assert min(you.widths(".spot")) >= SMALLEST_TARGET


@pytest.mark.both_hosts
def test_large_text_breaks_no_long_word(visit):
    you = visit(size=SMALL_PHONE, language="fr")
    you.set_text_size(200)
    you.go("t/nowhere")
    you.wait(".problem")
    assert you.find("h1").evaluate_all(BROKEN_WORDS) == []
    you.go("profile")
    you.press("Effacer mes")
    you.wait(".dialog-foot")
    assert you.find(".dialog-foot .button").evaluate_all(BROKEN_WORDS) == []


@pytest.mark.parametrize(("teams", "partners"), [(0, []), (2, ["2", "4"])])
@pytest.mark.both_hosts
def test_five_bots_of_one_level_each_have_a_face_and_a_name(visit, teams, partners):
    you = visit(size=SMALL_PHONE)
    Table(you, ("human", *["greedy"] * 5), teams).show()
    you.wait(PLAYABLE)
    names = ["Birbante", "Lella", "Ceccu", "Rosa", "Dumè"]
    expect(you.find(".seat-name bdi")).to_have_text(names)
    faces = you.find(".seat .portrait").evaluate_all("all => all.map(face => face.innerHTML)")
    assert len(set(faces)) == len(names)
    marked = you.find(".seat").filter(has_text="Partner")
    assert marked.evaluate_all("all => all.map(seat => seat.dataset.seat)") == partners
    for size in (SMALL_LANDSCAPE, SMALL_PHONE):
        you.resize(size)
        assert_all_in_view(you)
        assert you.find(".seat-name bdi").evaluate_all(LINES) == [1] * len(names)


@pytest.mark.both_hosts
def test_a_bot_keeps_its_name_in_sentences_sheets_and_replays(visit):
    you = visit("new")
    you.page.get_by_role("radio", name="3", exact=True).check()
    expect(you.find(".seat-list option:checked").last).to_contain_text("Lella")
    you.press("Deal the cards")
    you.play_deal()
    expect(you.find(f"{SHEET} .totals dt")).to_have_text(["You", "Birbante", "Lella"])
    you.press("Replay")
    expect(you.find(".seat-name bdi")).to_have_text(["Birbante", "Lella"])
    for _ in range(3):
        you.press("Next move")
    expect(you.find(".caption")).to_contain_text("Lella")


def test_seats_can_be_drawn_anticlockwise(visit):
    you = visit()
    Table(you, ("human",) * 4).show()
    you.wait(PLAYABLE)

    def left_to_right():
        return sorted("123", key=lambda seat: you.find(f'[data-seat="{seat}"]').bounding_box()["x"])

    assert left_to_right() == ["1", "2", "3"]
    you.press("Menu")
    you.press("Settings")
    you.page.get_by_label("anticlockwise").check()
    expect(you.find(".seat").first).to_have_attribute("data-seat", "3")
    assert left_to_right() == ["3", "2", "1"]


def test_a_phrase_leaves_the_sheets_button_in_place_on_a_phone_on_its_side(visit):
    you = visit(size=SMALL_LANDSCAPE)
    table = Table(you)
    table.finish_deal()
    table.show()
    before = you.find(GO_ON).bounding_box()
    table.ask("POST", "/reactions", {"reaction": "good_game"}, token=table.tokens[1])
    you.wait(".behind p")
    assert you.find(GO_ON).bounding_box() == before
