"""The page's own check of each shuffle, against a server that is honest and one that is not."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import Table
from tests.browser.visitor import PLAYABLE, SHEET


def swap_deck(state):
    deck = state["sheet"]["deck"]
    deck[-1], deck[-2] = deck[-2], deck[-1]


def swap_secret(state):
    state["sheet"]["proof"]["secret"] = "0" * 64


def swap_hands(state):
    first, second = state["view"]["plays"][:2]
    first["card"], second["card"] = second["card"], first["card"]


def swap_commitment(state):
    state["shuffle"]["current"] = "0" * 64


@pytest.mark.parametrize("rig", [swap_deck, swap_secret, swap_hands, swap_commitment])
def test_the_page_catches_a_rigged_shuffle(visit, rig):
    you = visit(None)

    def rigged(text):
        state = json.loads(text)
        if state.get("sheet") or (rig is swap_commitment and "shuffle" in state):
            rig(state)
        return json.dumps(state)

    def connect(route):
        route.connect_to_server().on_message(lambda text: route.send(rigged(text)))

    you.page.route_web_socket(re.compile("/events"), connect)
    table = Table(you).show()
    you.wait(PLAYABLE)
    table.finish_deal()
    expect(you.find(".shuffle")).to_have_attribute("data-verdict", "failed")


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (5, {"base": "chkobba", "table_size": 6}),
        (2, {"base": "adecec"}),
        (3, {"base": "escoba", "hand_size": 1}),
        (6, {"base": "italiana", "hand_size": 10, "table_size": 0}),
    ],
)
def test_the_page_accepts_honest_shuffles_under_odd_rules(visit, players, rules):
    you = visit(None)
    table = Table(you, ("human",) * players, **rules)
    table.finish_deal()
    table.show()
    expect(you.find(".shuffle")).to_have_attribute("data-verdict", "sound")


def test_a_sheet_that_stays_open_is_checked_against_its_own_deal(visit):
    you, muted, sockets = visit(None), [], []

    def connect(route):
        sockets.append(route)
        route.connect_to_server().on_message(lambda text: muted or route.send(text))

    you.page.route_web_socket(re.compile("/events"), connect)
    table = Table(you, target=99)
    table.finish_deal()
    table.show()
    expect(you.find(".shuffle")).to_have_attribute("data-verdict", "sound")
    muted.append(True)
    table.go_on(0, 1)
    table.finish_deal()
    muted.clear()
    sockets[-1].close()
    expect(you.find(f"{SHEET} h2")).to_have_text("Deal 2")
    expect(you.find(".shuffle summary")).to_have_text("Shuffle checked")


def test_a_shuffle_that_cannot_be_checked_is_not_called_wrong(visit):
    you = visit(None)
    table = Table(you, target=99)
    table.finish_deal()
    you.page.route("**/matches/1?*", lambda route: route.abort())
    table.show()
    you.wait(SHEET)
    you.go("")  # Being away lets the next deal begin.
    table.go_on(1)
    while table.state()["phase"] != "playing":
        pass
    table.show()
    expect(you.find(".shuffle summary")).to_have_text("The shuffle could not be checked")
    you.page.unroute("**/matches/1?*")
    expect(you.find(".shuffle summary")).to_have_text("Shuffle checked")
