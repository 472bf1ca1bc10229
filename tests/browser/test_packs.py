"""The packs, and the voice that names their cards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import Table
from tests.browser.visitor import PLAYABLE

MOST_BYTES = 500_000
PRINTS = "all => all.map(corner => corner.dataset.print)"

# A voice that says nothing until the test lets it finish.
VOICE = """{
    window.said = [];
    speechSynthesis.speak = utterance => utterance.text && said.push(utterance);
    speechSynthesis.cancel = () => {};
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { name: "Bubbles", lang: "en-GB", localService: true },
        { name: "In the cloud", lang: "en-GB", localService: false, default: true },
        { name: "Samantha", lang: "en-US", localService: true },
        { name: "Daniel", lang: "en-GB", localService: true },
    ];
}"""


def show_every_card(you):
    you.press("Settings")
    you.page.get_by_label("See every card").check()
    expect(you.find(".sample .face")).to_have_count(40)


def pictures(you, selector):
    """What each picture shows, such as `knight-D`, once it has been drawn."""
    addresses = you.find(f"{selector} img").evaluate_all(
        "all => Promise.all(all.map(picture => picture.decode().then(() => picture.src)))"
    )
    return [re.search(r"card-(\w+-\w)", address)[1] for address in addresses]


@pytest.mark.parametrize(
    ("pack", "courts", "corners", "badges"),
    [
        ("corsican", "sbiru lady king", "8 9 10", "S D R"),
        ("italian", "page knight king", "8 9 10", "F C R"),
        ("spanish", "page knight king", "8 9 10", "10 11 12"),
    ],
)
@pytest.mark.both_hosts
def test_a_pack_has_forty_pictures_and_its_own_courts(visit, pack, courts, corners, badges):
    you = visit(pack=pack)
    show_every_card(you)
    subjects = [*"A234567", *courts.split()]
    assert pictures(you, ".sample") == [f"{one}-{suit}" for suit in "DHSC" for one in subjects]
    assert you.find(".sample .index").evaluate_all(PRINTS) == [*"1234567", *corners.split()] * 4
    assert you.find(".sample .badge").evaluate_all(PRINTS) == badges.split() * 4
    shapes = you.find(".sample .index path").evaluate_all("all => all.map(one => one.outerHTML)")
    assert len(set(shapes)) == 4

    you.page.get_by_label("Values in the corners").uncheck()
    expect(you.find(".sample [data-print]")).to_have_count(40 if pack == "spanish" else 0)


@pytest.mark.parametrize(
    ("language", "ours"), [("co", True), ("it", True), ("es", True), ("fr", False)]
)
def test_the_first_load_is_small_and_has_the_languages_pack(visit, language, ours):
    you = visit(None, language=language)
    fetched = []
    you.page.on("requestfinished", lambda request: fetched.append(request))
    you.go("")
    you.wait(".fan .latin" if ours else ".fan .french")
    you.page.wait_for_load_state("networkidle")
    assert len({request.url for request in fetched if "/card-" in request.url}) == 40 * ours
    sizes = [request.sizes() for request in fetched]
    assert sum(one["responseBodySize"] + one["responseHeadersSize"] for one in sizes) < MOST_BYTES


def test_each_player_sees_and_reads_the_pack_that_they_chose(visit):
    you = visit(pack="italian")
    table = Table(you, ("human", "human"))
    table.play()
    table.show()
    you.wait(".caption .chip.latin")
    other = visit(f"t/{table.id}", pack="french")
    other.wait(".caption .chip.french")
    assert re.search("coins|cups|swords|batons", you.find("main").aria_snapshot())
    assert not re.search("diamonds|hearts|spades|clubs", you.find("main").aria_snapshot())
    assert not re.search("coins|cups|swords|batons", other.find("main").aria_snapshot())


def test_moves_are_spoken_when_asked_and_the_table_waits_for_the_voice(visit):
    you = visit(None, pack="italian", locale="en-GB")
    you.context.add_init_script(VOICE)
    table = Table(you, ("human",) * 3).show()
    you.wait(PLAYABLE)
    assert you.page.evaluate("said") == []
    you.press("Menu")
    you.press("Settings")
    you.page.get_by_label("Speak the moves").check()
    you.page.reload()
    you.wait(PLAYABLE)

    def said():
        return you.page.evaluate("said.map(utterance => utterance.text)")

    you.play_card()
    expect(you.find(".caption")).to_contain_text("You ")
    assert re.match(r"You (take|lay) the \w+ of (coins|cups|swords|batons)", said()[-1])
    expect(you.find('[data-seat="1"]')).to_have_class(re.compile("to-play"))
    table.play(seat=1)
    you.settle()
    assert not said()[-1].startswith("Petru")
    you.page.evaluate("said.forEach(utterance => utterance.onend())")
    expect(you.find(".caption")).to_contain_text("Petru")
    assert re.match(r"Petru (takes|lays) the \w+ of", said()[-1])
    assert set(you.page.evaluate("said.map(utterance => utterance.voice.name)")) == {"Daniel"}
