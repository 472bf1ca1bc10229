"""Other ways to play a card, taking one back, and closing what is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Finger
from tests.browser.tables import Table, look_up, position
from tests.browser.test_board import COVERED, choices, last_move, spot, taken
from tests.browser.visitor import PLAYABLE, SHEET


def equal_cards(view):
    """The moves of a card that may take either of two single cards."""
    moves = choices(view)
    return moves if moves and not any("+" in move for move in moves) else None


def useless(view):
    return set(view["table"]) - {card for move in view["moves"] for card in taken(move)}


def test_a_card_is_dragged_onto_what_it_takes_or_back_to_the_hand(visit):
    you = visit()
    table, view = position(you, lambda view: equal_cards(view) and useless(view), table_size=6)
    wanted = equal_cards(view)[-1]
    table.show()
    finger, card = Finger(you), spot(wanted[:2])
    finger.drag(card, ".mat", finger.aim(card))
    assert you.cards(".raised") == []
    finger.drag(card, spot(min(useless(view))))
    expect(you.find(".refusing")).to_contain_text("cannot take")
    assert table.state(0)["view"] == view
    finger.drag(card, spot(taken(wanted)[0]))
    assert last_move(table, you) == (wanted[:2], taken(wanted))


def test_a_table_card_tapped_first_shows_the_cards_that_can_take_it(visit):
    you = visit()
    table, view = position(you, lambda view: equal_cards(view) and useless(view), table_size=6)
    wanted = equal_cards(view)[-1]
    (target,) = taken(wanted)
    table.show()
    you.wait(PLAYABLE)
    you.tap(spot(min(useless(view))))
    expect(you.find(".refusing")).to_contain_text("None of your cards can take")
    you.tap(spot(target))
    assert (you.cards(".picked"), you.cards(".takeable")) == ([target], [])
    takers = {move[:2] for move in view["moves"] if target in taken(move)}
    assert set(you.cards(".taker")) == set(you.cards(PLAYABLE)) == takers
    you.tap(spot(wanted[:2]))
    assert last_move(table, you) == (wanted[:2], [target])


@pytest.mark.both_hosts
def test_moves_are_taken_back_against_a_bot_and_the_match_becomes_practice(visit):
    you = visit()
    take_back = you.page.get_by_role("button", name="Take back my move")
    you.find(".play").click()
    seen = []
    for _ in range(2):
        you.wait(PLAYABLE)
        seen.append(you.cards(".spot"))
        you.play_card()
    take_back.click()
    expect(you.find("dialog")).to_contain_text("marked as practice")
    you.press("Cancel")
    assert not look_up(you, f"tables/{you.table}")["practice"]
    take_back.click()
    you.press("Take it back")
    expect(you.find(".hand .spot")).to_have_count(2)
    expect(you.find(".note")).to_have_text("Your move is taken back.")
    assert you.cards(".spot") == seen[1]
    take_back.click()
    expect(you.find(".hand .spot")).to_have_count(3)
    assert you.cards(".spot") == seen[0]
    expect(take_back).to_have_count(0)

    you.page.reload()
    expect(you.find(".slate")).to_contain_text("Practice")
    you.play_card()
    you.go("")
    expect(you.find(".resume")).to_contain_text("Practice")


def test_back_and_escape_close_what_is_open_and_no_more(visit):
    you = visit()
    table = Table(you)
    table.play()
    table.show()
    address = you.page.url
    ways = (lambda: you.page.evaluate("history.back()"), lambda: you.page.keyboard.press("Escape"))
    dialogs, replay = you.find("dialog[open]"), you.find(".open-hands")
    for close in ways:
        you.press("Menu")
        close()
        expect(dialogs).to_have_count(0)
    table.finish_deal()
    for close in ways:
        you.wait(SHEET)
        you.press("Replay")
        expect(replay).to_have_count(1)
        you.press("Score sheet")
        close()
        expect(dialogs).to_have_count(0)
        expect(replay).to_have_count(1)
        close()
        expect(replay).to_have_count(0)
    you.wait(SHEET)
    ways[0]()
    expect(dialogs).to_have_count(0)
    assert you.page.url == address

    # However many dialogs have been open, one more Back leaves the table.
    you.press("Menu")
    you.press("Close")
    ways[0]()
    you.find(".place[href='#/me']").click()
    you.press("My matches")
    you.press("Replay")
    expect(replay).to_have_count(1)
    ways[1]()
    you.press("Remove from the list")
    ways[0]()
    expect(dialogs).to_have_count(0)
    expect(you.find(".match")).to_have_count(1)


def test_a_replay_shows_a_capture_beside_the_table_with_open_hands_and_your_name(visit):
    you = visit(language="co", name="Anna")
    table = Table(you, names=("Joueur 1", "Petru"))
    table.finish_deal()
    (deal,) = table.ask("GET", "/matches/1")["deals"]
    step, play = next(each for each in enumerate(deal["plays"]) if each[1]["taken"])
    you.go(f"replay/{table.id}/1/0")
    expect(you.find(".progress")).to_contain_text("Anna")
    assert min(you.widths(".open-hand .face")) >= 40
    for _ in range(step + 1):
        you.find(".prompt .primary").press("Enter")
    expect(you.find(".cloth .played")).to_have_attribute("data-card", play["card"])
    assert set(you.cards(".cloth .caught")) == {play["card"], *play["taken"]}
    assert set(you.cards(".cloth .spot")) == {*deal["positions"][step]["table"], play["card"]}
    assert you.find(".cloth .spot").evaluate_all(COVERED) == []
    assert not you.find(".veil").count()


def test_a_button_that_met_no_server_stops_saying_so_once_it_is_back(visit):
    you = visit()
    you.wait(".play .portrait")
    you.page.route("**/api/**", lambda route: route.abort())
    you.find(".play").click()
    expect(you.find(".problem")).to_contain_text("The server does not answer")
    you.page.unroute("**/api/**")
    expect(you.find(".problem")).to_have_count(0)
