"""A doubled tap does what one tap would, and no tap that was meant is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Finger
from tests.browser.tables import Table, look_up, moves_by_card
from tests.browser.test_board import spot, taken
from tests.browser.test_keeper import slate, start
from tests.browser.visitor import GO_ON, PLAYABLE, SHEET, TAKEABLE

BOUNCE = 0.15
"""On a stepper, only taps as close as this are taken for one."""


def named(you, name, role="button"):
    return you.page.get_by_role(role, name=name, exact=True).last


def seat_state(you, seat=0):
    keys = look_up(you, f"tables/{you.table}/keys")["seats"]
    return look_up(you, f"tables/{you.table}", token=keys[seat]["token"])


def play_doubled(you, finger, seat=0):
    """Play a move at random, and return it."""
    you.wait(PLAYABLE)
    move = finger.random.choice(seat_state(you, seat)["view"]["moves"])
    finger.double(spot(move[:2]))
    for card in taken(move):
        if card in you.cards(TAKEABLE):
            finger.double(spot(card))
    return move


def moves_made(you, *seats):
    plays = [play for play in seat_state(you)["view"]["plays"] if play["seat"] in seats]
    return ["x".join(filter(None, [play["card"], "+".join(play["taken"])])) for play in plays]


@pytest.mark.both_hosts
def test_a_deal_against_a_bot_with_every_tap_doubled(visit):
    you = visit()
    finger = Finger(you)
    finger.double(".play")
    meant = [play_doubled(you, finger) for _ in range(7)]
    you.play_deal()
    assert moves_made(you, 0)[:7] == meant
    assert len(look_up(you, "device/tables")) == 1

    finger.double(GO_ON)
    you.wait(PLAYABLE)
    assert (seat_state(you)["deal_number"], moves_made(you, 0)) == (2, [])
    finger.double(named(you, "Menu"))
    finger.double(named(you, "Settings"))
    finger.double(you.page.get_by_role("switch", name="Confirm each move"))
    finger.double(named(you, "Close"))
    expect(you.find("dialog")).to_have_count(0)
    move = play_doubled(you, finger)
    assert moves_made(you, 0) == []
    finger.double(named(you, "Play"))
    you.wait(PLAYABLE)
    assert moves_made(you, 0) == [move]


@pytest.mark.both_hosts
def test_set_up_and_the_curtain_with_every_tap_doubled(visit):
    you = visit()
    finger = Finger(you, seed=2)
    finger.double('a[href="#/new"]')
    finger.double(named(you, "3", "radio"))
    you.page.get_by_label("Who takes seat 2").select_option("here")
    finger.double(you.page.get_by_role("radio", name="ADECEC"))
    finger.double(you.page.get_by_text("Change the rules"))
    finger.double(you.page.get_by_role("switch", name="King of diamonds"))
    finger.double(named(you, "Match length: more"), BOUNCE)
    you.page.get_by_label("Name your rules").fill("Ours")
    finger.double(named(you, "Keep"))
    finger.double(".kept .button")
    finger.double(named(you, "Cancel"))
    expect(you.find(".kept strong")).to_have_text(["Ours"])
    finger.double(named(you, "Deal the cards"))
    state = seat_state(you)
    assert (state["rules"]["name"], state["rules"]["base"]) == ("Ours", "adecec")
    assert state["rules"]["changes"] == {"re_bello": True, "target": 22}
    assert len(state["seats"]) == 3

    meant = []
    for seat in (0, 1, 0, 1):
        finger.double(".curtain button")
        assert moves_made(you, 0, 1) == meant
        meant.append(play_doubled(you, finger, seat))
        you.wait(".curtain button")
    assert moves_made(you, 0, 1) == meant


@pytest.mark.both_hosts
def test_the_keeper_with_every_tap_doubled(visit):
    you = visit("score")
    finger = Finger(you, seed=3)
    finger.double(named(you, "3", "radio"))
    finger.double(named(you, "Keep the score"))
    finger.double(named(you, "Work them out"))
    finger.double(named(you, "16"))
    expect(you.find(".answers li")).to_have_text(["Player 1 Cards 16"])
    for number in ("12", "2", "5"):
        finger.double(named(you, number))
    for card, side in {"7D": 2, "7H": 1, "7S": 1, "7C": 1}.items():
        finger.double(you.find(f'.owner[data-card="{card}"] button').nth(side))
    finger.double(named(you, "Player 2: more"), BOUNCE)
    finger.double(named(you, "Write it down"))
    expect(slate(you)).to_have_text(["1", "3", "1"])
    (deal,) = look_up(you, "scores")[0]["deals"]
    entry = deal["entry"]
    assert (entry["cards"][:2], entry["coins"][:2], entry["sweeps"]) == (
        [16, 12],
        [2, 5],
        [0, 1, 0],
    )


@pytest.mark.both_hosts
def test_the_sheet_waits_for_a_drumming_finger_and_the_menu_reopens_it(visit):
    you = visit(pace="fast")
    table = Table(you, ("human", "greedy"))
    while len((view := table.state(0)["view"])["plays"]) < 34 or view["turn"]:
        if not view["turn"]:
            table.play(seat=0)
    assert len(view["moves"]) == 1
    table.show()
    finger = Finger(you)
    x, y = finger.aim(PLAYABLE)
    finger.taps((x, y + 40), [0.15, 0.3, 0.6], stray=10, until=SHEET)
    button = you.find(GO_ON).bounding_box()
    assert button["y"] < y + 30 < y + 50 < button["y"] + button["height"]
    assert table.state()["phase"] == "sheet"

    you.next_deal()
    you.press("Menu")
    you.press("Score sheet")
    expect(you.find(f"{SHEET} h2")).to_have_text("Deal 1")
    you.wait(f"{SHEET} .sheet")


@pytest.mark.both_hosts
def test_a_script_that_clicks_whatever_appears_loses_no_click(visit):
    you = visit("new")
    you.page.get_by_label("Who takes seat 2").select_option("here")
    you.press("Deal the cards")
    for seat in (0, 1):
        you.find(".curtain button").click()
        beneath = you.find(".hand .spot").nth(1)
        card = beneath.get_attribute("data-card")
        beneath.click()
        moves = moves_by_card(seat_state(you, seat)["view"]).get(card)
        if moves is not None and len(moves) != 1:
            you.wait(".refusing, .raised")
            you.play_card()
        you.wait(".curtain button")
    assert len(moves_made(you, 0, 1)) == 2

    you.go("score")
    you.page.get_by_role("radio", name="3", exact=True).check()
    start(you, "Anna", "Petru", "Maria")
    for name in ("Anna", "Petru"):
        expect(you.find(".question h2")).to_contain_text(name)
        named(you, "16").click()
    expect(you.find(".answers li")).to_have_text(["Anna Cards 16", "Petru Cards 16"])


@pytest.mark.both_hosts
def test_quick_taps_elsewhere_runs_of_taps_and_keys_all_count(visit):
    you = visit("new")
    finger = Finger(you)
    you.press("Change the rules")
    length = you.page.get_by_label("Match length", exact=True)
    more, less = (named(you, f"Match length: {way}") for way in ("more", "less"))
    finger.taps(finger.aim(more), [0.15] * 9)
    expect(length).to_have_value("21")
    up, down = finger.aim(more), finger.aim(less)
    for point in (down, up, down):
        finger.taps(point, [])
    expect(length).to_have_value("20")
    less.press("Enter")
    less.press("Enter")
    expect(length).to_have_value("18")
    for gap in (0.2, 0.35):
        you.page.wait_for_timeout(200)
        finger.taps(up, [gap])
    expect(length).to_have_value("22")
