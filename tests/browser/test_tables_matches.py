"""Whole matches, played as people play them."""

import json
import re

import pytest
from playwright.sync_api import expect

from scopa import Match, records
from tests.browser.tables import Table, look_up
from tests.browser.traffic import Traffic
from tests.browser.visitor import DESKTOP, PLAYABLE, SHEET, TAKEABLE

CARD = r"(ace|two|three|four|five|six|seven|jack|queen|king) of (diamonds|hearts|spades|clubs)"


def download_record(you):
    with you.page.expect_download() as download:
        you.press("Download the record")
    return download.value.path()


def shown_score(you):
    return tuple(map(int, you.find(".totals b").all_inner_texts()))


def test_famiglia_for_two_on_a_phone(visit):
    you = visit(None)
    traffic = Traffic(you.page)
    you.go("")
    you.find(".play").tap()

    def check_and_play():
        assert min(you.widths(".hand .spot")) >= 80
        assert min(you.widths(".cloth .spot"), default=48) >= 48
        assert not you.scrolls()
        you.play_card()

    you.play_deal(check_and_play)
    you.play_match()

    path = download_record(you)
    match = records.load(path)
    assert match.winner is not None
    assert shown_score(you) == match.score
    title = ("You win the match!", "Birbante wins the match.")[match.winner]
    expect(you.find(f"{SHEET} h2")).to_have_text(title)
    expect(you.find(".shuffle")).to_have_attribute("data-verdict", "mixed")
    traffic.assert_nothing_hidden(match, seat=0)

    you.press("Home")
    you.find(".place[href='#/me']").click()
    you.press("My matches")
    expect(you.find(".match strong")).to_have_text(("Won", "Lost")[match.winner])
    you.find("input[type=file]").set_input_files(path)
    expect(you.find(".bar option")).to_have_count(len(match.results))


def test_adecec_for_four_on_a_desktop(visit):
    you = visit(None, size=DESKTOP)
    traffic = Traffic(you.page)
    you.go("new?base=adecec&target=7")
    you.page.get_by_role("radio", name="4", exact=True).check()
    you.press("Deal the cards")
    you.play_match()

    match = records.load(download_record(you))
    assert (match.rules.pack, match.seating.players, match.seating.teams) == (36, 4, 2)
    assert shown_score(you) == match.score
    assert max(match.score) >= 7
    expect(you.find(".totals dt")).to_have_text(["Us", "Them"])
    traffic.assert_nothing_hidden(match, seat=0)

    you.press("Play again")
    you.wait(PLAYABLE)
    expect(you.find(".slate dd")).to_have_text(["0", "0"])


@pytest.mark.both_hosts
def test_a_match_by_keyboard_alone_with_every_move_announced(visit):
    you = visit(size=DESKTOP, game="base=famiglia&target=4")
    keys = you.page.keyboard
    you.wait(".play")
    you.page.evaluate("""() => {
        window.heard = [];
        const hear = changes => heard.push(...changes.flatMap(change => [...change.addedNodes]));
        new MutationObserver(hear).observe(document.querySelector("[role=log]"), {childList: true});
    }""")
    while not you.find(".play:focus").count():
        keys.press("Tab")
    keys.press("Enter")

    def play_card():
        you.wait(f"{PLAYABLE}:focus")
        keys.press("ArrowRight")
        keys.press("ArrowLeft")
        keys.press("Enter")
        while you.find(TAKEABLE).count():
            you.wait(".cloth :focus")
            while not you.find(f"{TAKEABLE}:focus").count():
                keys.press("Tab")
            keys.press("Space")

    you.play_deal(play_card)
    while not you.is_over():
        sheet = you.find(SHEET).element_handle()
        keys.press("Enter")
        sheet.wait_for_element_state("hidden")
        you.play_deal(play_card)

    heard = you.page.evaluate("heard.map(line => line.textContent)")
    moves = [line for line in heard if re.match(f"(You|Birbante) (lay|take)s? the {CARD}", line)]
    deals = look_up(you, f"tables/{you.table}/matches/1")["deals"]
    assert len(moves) == sum(len(deal["plays"]) for deal in deals)
    assert any(re.match(f"Your turn. On the table: the {CARD}", line) for line in heard)


def test_a_move_is_announced_inside_an_open_dialog(visit):
    you = visit(None)
    table = Table(you)
    table.play()
    table.show()
    you.press("Menu")
    table.play()
    expect(you.find("dialog [role=log]")).to_contain_text(
        re.compile(f"Petru (lay|take)s the {CARD}")
    )


@pytest.mark.both_hosts
def test_the_lesson_leads_to_a_score_sheet_and_a_real_match(visit):
    you = visit()
    you.press("Learn to play")
    you.tap(".hand .blocked")
    expect(you.find(".refusing")).to_contain_text("For this step")
    taught = []

    def follow():
        taught.append(you.find(".note").inner_text())
        you.tap(".hand .suggested")

    you.play_deal(follow)
    for topic in ("same value", "add up", "sweep", "diamonds", "primiera", "most cards"):
        assert topic in " ".join(taught)
    assert "while any card in your hand can take" in taught[0]
    assert "stays on the table" in taught[2]
    expect(you.find(".slate .target")).to_have_count(0)
    expect(you.find(".point .award")).to_have_text(["You +1"] * 5)
    you.press("Play a real match")
    expect(you.find(".seat-name")).to_have_text("Birbante")


def test_a_closed_tab_and_a_killed_server_lose_nothing(visit, server):
    you = visit()
    Table(you, ("human", "greedy")).show()
    for _ in range(4):
        you.play_card()
    you.wait(PLAYABLE)
    before = you.cards(".spot"), you.find(".caption").inner_text()

    server.kill()
    try:
        you.wait(".offline")
        you.play_card()
        expect(you.find(".note")).to_contain_text("The server does not answer")
        assert you.cards(".spot") == before[0]
    finally:
        server.start()
    expect(you.find(".offline, .note")).to_have_count(0)

    you.page.close()
    you.open_tab()
    you.go("")
    you.wait(".play")
    assert you.find(".carte > :first-child").get_attribute("class") == "resume"
    you.press("Resume the match")
    you.wait(PLAYABLE)
    assert (you.cards(".spot"), you.find(".caption").inner_text()) == before
    you.play_deal()


@pytest.mark.both_hosts
def test_a_file_that_is_no_record_is_refused_by_name(visit):
    you = visit("matches")
    file = {"name": "list.json", "mimeType": "text/plain", "buffer": json.dumps([1]).encode()}
    you.find("input[type=file]").set_input_files(file)
    expect(you.find(".problem")).to_contain_text("list.json: This is not a Scopa record.")


@pytest.mark.both_hosts
def test_a_file_leads_to_the_screen_for_its_kind_or_is_refused_in_the_players_language(visit):
    you = visit("matches", language="fr")

    def open_file(name, text):
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        you.find("input[type=file]").set_input_files(file)

    open_file("courses.txt", "pain, lait")
    wrong = "courses.txt : Ce n'est pas du {} valide : l'erreur est à la ligne 1, colonne {}."
    expect(you.find(".problem")).to_have_text(wrong.format("JSON", 1))
    open_file("nous.toml", 'name = "Chez nous"\ntarget = 16')
    expect(you.find(".game:has(:checked) strong")).to_have_text("Chez nous")
    open_file("courses.txt", "pain, lait")
    expect(you.find(".problem")).to_have_text(wrong.format("TOML", 5))
    match = Match.start(seed=1)
    while not match.results:
        match = match.play(match.moves[0])
    open_file("partie.json", records.to_text(records.Record(match), finished_only=True))
    expect(you.find(".open-hands .seat-name")).to_have_text("Joueur 2")
