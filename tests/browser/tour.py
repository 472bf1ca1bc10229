"""Every screen, one after another. To look at them: python -m tests.browser.tour FOLDER"""

import os
import re
import sys
import tempfile
from itertools import product
from pathlib import Path

from tests.browser import tour_features
from tests.browser.tables import Table, ask, crowded, moves_by_card, position
from tests.browser.visitor import (
    DESKTOP,
    PHONE,
    PLAYABLE,
    SHEET,
    SMALL_LANDSCAPE,
    SMALL_PHONE,
    TABLET,
    TAKEABLE,
    Visitor,
    chromium,
)
from tests.web.process import ServerProcess


def starting(you):
    you.go("")
    you.wait(".play .portrait")
    yield "home"
    you.press("Settings")
    yield "settings"
    you.press("Close")
    you.go("together")
    you.wait(".entries")
    yield "together"
    you.go("me")
    you.wait(".rules-line")
    yield "me"
    you.press("The rules")
    yield "rules"
    you.press("Close")
    you.go("")
    you.press("Choose a game")
    you.page.get_by_role("radio", name="4", exact=True).check()
    yield "setup"
    you.press("Other games")
    you.press("Change the rules")
    yield "house-rules"
    you.go("join")
    you.page.get_by_role("textbox").fill("000000")
    you.press("Find the table")
    you.wait(".problem")
    yield "join"
    you.go("t/nowhere")
    you.page.get_by_text("Something is wrong").wait_for()
    yield "missing"
    you.go("")
    you.press("Learn to play")
    you.wait(PLAYABLE)
    yield "lesson"


def playing(you):
    def has_choice(view):
        return view["plays"] and max(map(len, moves_by_card(view).values())) > 1

    table, view = position(you, has_choice, target=1)
    table.show()
    you.wait(PLAYABLE)
    yield "table"
    card = next(card for card, moves in moves_by_card(view).items() if len(moves) > 1)
    you.tap(f'[data-card="{card}"]')
    you.wait(TAKEABLE)
    yield "picking"
    you.press("Menu")
    yield "menu"
    you.press("Close")
    table.finish_deal()
    you.wait(".shuffle")
    yield "sheet"
    you.press("Replay")
    for _ in range(6):
        you.press("Next move")
    yield "replay"
    you.go("matches")
    you.wait(".match")
    yield "matches"


def crowds(you):
    Table(you, ("human", *["greedy"] * 5), 2).show()
    you.play_card()
    you.wait('[aria-label^="Take back"]')
    you.wait(PLAYABLE)
    yield "partners"
    for name, table in (
        ("thirteen", lambda: crowded(you, 13, players=3)),
        ("thirty", lambda: crowded(you, 30)),
        ("scopone", lambda: Table(you, ("human", *["greedy"] * 3), 2, base="scopone-10")),
        ("six", lambda: crowded(you, 10, players=6)),
    ):
        table = table().show()
        you.page.reload()
        you.wait(PLAYABLE)
        yield name
    table.finish_deal()
    you.wait(SHEET)
    yield "sheet-of-six"
    you.go("")
    you.wait(".resume")
    yield "resume"


def company(you):
    you.go("new/friends")
    you.page.get_by_role("radio", name="4", exact=True).check()
    you.page.get_by_label("Name of player 1").fill("Anna")
    you.press("Open the table")
    you.wait(".qr")
    you.page.get_by_label("Who takes seat 3").select_option("greedy")
    you.wait(".seat-list li:nth-child(3) ellipse")
    yield "lobby"
    you.page.get_by_label("Who takes seat 1").select_option("human")
    you.wait(".sit-down")
    yield "sit-down"
    Table(you).show()
    you.press("Say something")
    yield "reactions"
    you.press("Well played")
    you.wait(".bubble")
    you.press("Menu")
    you.press("Players")
    yield "players"
    you.press("Close")
    you.press("Menu")
    you.press("Move to another device")
    you.wait(".qr")
    yield "move-seat"
    you.go("new")
    you.page.get_by_label("Who takes seat 2").select_option("here")
    you.press("Deal the cards")
    you.wait(".curtain button")
    yield "curtain"


def lasting(you):
    table = Table(you, target=1)
    table.change(slow=True, clock_days=3, slow_stand_ins=True, permanent=True, name="In paese")
    table.finish_match()
    table.go_on(1)
    you.go("")
    you.wait(".waits")
    yield "home-rematch"
    table.show()
    you.wait(".challengers")
    table.ask("POST", "/reactions", {"reaction": "good_game"}, token=table.tokens[1])
    yield "rematch"
    you.go("")
    table.go_on(0)
    table.play()
    table.show()
    you.wait(".meanwhile")
    yield "meanwhile"
    you.press("Menu")
    you.press("Past matches")
    you.wait(".past-matches li")
    yield "past-matches"
    waiting = Table(you)
    waiting.change(slow=True, clock_days=1)
    waiting.play()
    you.allow_notices()
    waiting.show()
    you.wait(".note .button")
    yield "notice-offer"


def helping(you):
    you.go("coach")
    you.wait(".rules-line")
    yield "coach"
    you.go("puzzle/5")
    you.press("Hint")
    you.wait(".suggested")
    yield "puzzle"
    you.press("Count the cards")
    you.wait(".standing li")
    yield "counting"
    you.press("Close")
    you.press("Cards gone")
    you.press("The play so far")
    yield "cards-gone"
    table = Table(you, base="italiana")
    while table.state()["phase"] == "playing":
        table.play(lambda moves: min(moves, key=len))
    table.show()
    you.press("Review")
    you.press("The answer")
    yield "review"
    you.press("Your portrait")
    you.wait(".habits")
    yield "portrait"
    you.go("memory")
    you.press("Start")
    you.wait(".quiz")
    yield "memory"
    for card in you.cards(".quiz [data-card]")[::2]:
        you.find(f'.quiz [data-card="{card}"]').click()
    you.press("Check")
    yield "memory-marked"


def returning(you):
    def play_day(day):
        def post(path, body=None):
            return ask(you.url, "POST", f"daily/{day}/{path}", body, device=you.device)

        while (view := post("next")["view"])["moves"]:
            post("moves", {"plays": len(view["plays"]), "move": view["moves"][0]})

    you.context.clock.set_system_time("2026-12-31T12:00")
    play_day("2026-12-30")
    you.go("daily")
    you.wait(".week")
    yield "daily"
    play_day("2026-12-31")
    you.press("Play today")
    you.wait(SHEET)
    yield "daily-sheet"
    you.press("The day's result")
    you.wait(".daily-result")
    yield "daily-result"
    you.go("mistakes")
    you.wait(".totals")
    you.find(".working").wait_for(state="detached")
    you.wait(".panel .primary")
    yield "mistakes"
    you.press("Start")
    you.wait(PLAYABLE)
    yield "own-mistake"
    for _ in range(3):
        table = Table(you, ("human", "novice"), target=1)
        while (state := table.state(0))["phase"] != "over":
            if state["phase"] != "playing":
                table.go_on(0)
            elif state["view"]["moves"]:
                table.play(lambda moves: max(moves, key=len), seat=0)
    you.go("record")
    you.wait(".chart")
    yield "record"


def keeping(you):
    you.go("score")
    for number, name in enumerate(("Anna", "Ghjuvan'Battì"), 1):
        you.page.get_by_role("textbox", name=f"player {number}").fill(name)
    yield "new-score"
    you.press("Keep the score")
    you.wait(".kept-score")
    yield "score"
    you.press("Work them out")
    you.wait(".number-pad")
    yield "number-pad"
    for topic, number in (("Cards", "22"), ("(Coins|Diamonds)", "5")):
        you.find(".question h2").get_by_text(re.compile(f"^{topic}$")).wait_for()
        you.page.get_by_role("button", name=number, exact=True).click()
    you.wait(".owner")
    yield "owners"
    you.go("ruling")
    you.press("The cards in hand")
    for cards in (("QH", "KS"), ("QS", "7C", "2D")):
        for card in cards:
            you.find(f'.pack [data-card="{card}"]').click()
        if "QH" in cards:
            yield "pack"
        you.press("Done")
    you.wait(".ruling")
    yield "ruling"


def finding(you):
    for screen, path in {
        "question": "find?pack=40",
        "question-detail": "find/details?pack=40&capture=sum&hand_size=3&courts=8-9-10",
        "found": "find/result?pack=36&must_capture=never&all_coins=match&lead=2",
    }.items():
        you.go(path)
        you.wait(".found" if screen == "found" else ".picture")
        yield screen


def owning(you):
    you.go("profile")
    you.press("Make my link")
    you.wait(".qr")
    yield "profile"
    link = you.find(".share input").input_value()
    you.press("Erase my data")
    yield "erase"
    you.page.keyboard.press("Escape")
    you.go(link.partition("#/")[2])
    you.page.get_by_text("Use this profile").wait_for()
    yield "follow-profile"


TOURS = (finding, starting, playing, crowds, company, lasting, helping, returning, keeping, owning)
TOURS += tour_features.TOURS


LOOKS = {
    "phone": (SMALL_PHONE, 100),
    "phone-large-text": (SMALL_PHONE, 200),
    "landscape": (SMALL_LANDSCAPE, 100),
    "tablet": (TABLET, 100),
    "desktop": (DESKTOP, 100),
    "desktop-large-text": (DESKTOP, 200),
}


def photograph(you, stem):
    for (look, (size, text)), theme in product(LOOKS.items(), ("light", "dark")):
        you.page.emulate_media(color_scheme=theme)
        you.resize(size)
        you.set_text_size(text)
        # Playwright's full_page would put the text's size back.
        you.resize((size[0], you.page.evaluate("document.documentElement.scrollHeight")))
        you.page.screenshot(path=f"{stem}.{look}.{theme}.png")
    you.set_text_size(100)
    you.resize(PHONE)


def main(folder, only):
    tours = [tour for tour in TOURS if tour.__name__ in only or not only]
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["SCOPA_HOME"] = home
        with ServerProcess(Path(home, "scopa.db")) as server:
            for tour, pack in product(tours, ("corsican", "french")):
                you = Visitor(browser, server.url, pack=pack)
                for screen in tour(you):
                    photograph(you, folder / f"{screen}.{pack}")
                print(tour.__name__, pack, *you.faults)
                you.context.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
