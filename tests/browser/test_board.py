"""Making a move, and following one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import Table, crowded, lay, moves_by_card, position, sweeping_moves
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE, PLAYABLE, TABLET, TAKEABLE


def spot(card):
    return f'.spot[data-card="{card}"]'


def taken(move):
    return move[3:].split("+") if "x" in move else []


def last_move(table, you):
    expect(you.find(".caption")).to_contain_text(re.compile("(You|Anna) (take|lay)"))
    play = table.state()["view"]["plays"][-1]
    return play["card"], play["taken"]


def choices(view):
    return next((moves for moves in moves_by_card(view).values() if len(moves) > 1), None)


def test_among_several_captures_the_takeable_cards_light_up(visit):
    you = visit()
    table, view = position(you, choices)
    *_, wanted = moves = choices(view)
    table.show()
    you.wait(PLAYABLE)
    you.tap(spot(wanted[:2]))
    assert set(you.cards(".takeable")) == {card for move in moves for card in taken(move)}
    you.press("Cancel")
    assert you.cards(".takeable") == []

    you.tap(spot(wanted[:2]))
    for card in taken(wanted):
        if card in you.cards(TAKEABLE):
            you.tap(spot(card))
    assert last_move(table, you) == (wanted[:2], taken(wanted))


def test_a_card_that_could_take_may_be_laid_where_the_rules_allow(visit):
    you = visit()
    table, view = position(you, choices, must_capture="never")
    card = choices(view)[0][:2]
    table.show()
    you.wait(PLAYABLE)
    you.tap(spot(card))
    you.press("Lay it")
    assert last_move(table, you) == (card, [])


def test_a_card_that_may_not_be_played_says_why(visit):
    you = visit()
    table, view = position(you, lambda view: view["blocked"])
    table.show()
    you.tap(".blocked")
    expect(you.find(".refusing")).to_contain_text("You cannot lay a card while your")
    assert table.state(0)["view"] == view


def test_a_move_that_must_be_confirmed_shows_its_capture_and_waits_for_the_button(visit):
    you = visit(confirm=True)
    table, view = position(you, lambda view: "x" in view["moves"][0] and not choices(view))
    move = view["moves"][0]
    table.show()
    you.tap(PLAYABLE)
    assert set(you.cards(".picked")) == set(taken(move))
    you.tap(".raised")
    assert you.cards(".picked") == []
    assert table.state(0)["view"] == view
    you.tap(PLAYABLE)
    you.press("Play")
    assert last_move(table, you) == (move[:2], taken(move))


@pytest.mark.parametrize("motion", [True, False])
def test_a_sweep_lands_is_shown_cheered_and_marked_in_the_pile(visit, motion):
    you = visit(motion=motion, pace="fast")
    table, view = position(you, lambda view: view["stock"] and sweeping_moves(view))
    card = sweeping_moves(view)[0][:2]
    table.show()
    you.wait(PLAYABLE)
    you.page.evaluate("""() => {
        window.seen = new Set();
        const note = () => {
            for (const stage of [".cloth .played.caught", ".veil", ".cheer", ".ghost"])
                if (document.querySelector(stage)) seen.add(stage);
        };
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    you.page.locator(spot(card)).click()
    expect(you.find(".own .sweep-mark")).to_have_count(min(4, view["sweeps"][0] + 1))
    expect(you.find(".caption")).to_contain_text("Scopa!")
    stages = [".cloth .played.caught", ".veil", ".cheer", *[".ghost"] * motion]
    assert you.page.evaluate("[...seen]") == stages
    assert you.cards(".cloth .spot") == []


@pytest.mark.both_hosts
def test_people_who_share_a_device_get_a_curtain(visit):
    you = visit("new")
    you.page.get_by_label("Who takes seat 2").select_option("here")
    you.page.get_by_label("Name of player 1").fill("Anna")
    you.page.get_by_label("Name of player 2").fill("Petru")
    you.press("Deal the cards")
    hands = []
    for name in ["Anna", "Petru"] * 18:
        expect(you.find(".curtain button")).to_have_text(f"{name}: show my cards")
        assert you.cards(".hand [data-card]") == []
        you.tap(".curtain button")
        hands.append(set(you.cards(".hand [data-card]")))
        you.play_card()
    assert not set.union(*hands[::2]) & set.union(*hands[1::2])
    expect(you.find(".totals dt")).to_have_text(["Anna", "Petru"])
    you.next_deal()
    expect(you.find(".curtain button")).to_have_text("Petru: show my cards")


def test_language_and_the_sevens_name_change_in_mid_game(visit):
    you = visit(locale="fr-FR", pack="french")
    table, _ = position(you, lambda view: "J" in [c[0] for c in view["hand"]], courts="9-8-10")
    table.show()
    jack = you.find('.hand [data-card^="J"]').first
    expect(jack.locator(".index")).to_have_attribute("data-print", "V")
    expect(jack.locator(".badge")).to_have_attribute("data-print", "9")
    you.press("Menu")
    you.press("Réglages")
    for language, letter, turn in [
        ("Italiano", "F", "Tocca a te"),
        ("Corsu", "S", "Tocca à voi"),
        ("English", "J", "Your turn"),
    ]:
        you.page.get_by_role("radio", name=language).check()
        expect(jack.locator(".index")).to_have_attribute("data-print", letter)
        expect(you.find(".prompt")).to_have_text(turn)
    you.page.get_by_label("The seven of diamonds is called").select_option("Carta matta")
    you.press("Close")
    table.finish_deal()
    expect(you.find("[data-point=settebello] h3")).to_have_text("Carta matta")


@pytest.mark.parametrize("base", ["famiglia", "italiana"])
def test_the_sheet_shows_the_cards_behind_each_point_and_replays_with_open_hands(visit, base):
    you = visit()
    table = Table(you, ("human",) * 3, base=base)
    table.finish_deal()
    table.show()
    you.wait(".sheet")
    for point in table.state()["sheet"]["result"]["points"]:
        line = you.find(f"[data-point={point['kind']}]")
        expect(line.locator(".award b")).to_have_text([f"+{n}" for n in point["awards"] if n])
        expect(line.locator("h4")).to_have_count(len(point["steps"]))
        cards = line.locator(":is(.sides, .awards) .chip:not(.struck)")
        expect(cards).to_have_count(sum(map(len, point["cards"])))
    you.press("Replay")
    expect(you.find(".seat .open-hand .face")).to_have_count(6)
    first = table.ask("GET", "/matches/1")["deals"][0]["plays"][0]
    you.press("Next move")
    expect(you.find(".cloth .played")).to_have_attribute("data-card", first["card"])


def scopone(you):
    return Table(you, ("human",) * 4, 2, base="scopone-10")


def laid(you, players, hand_size):
    table = Table(you, ("human",) * players, hand_size=hand_size, must_capture="never")
    for _ in range(players):
        table.play(lay)
    return table


@pytest.mark.parametrize(
    ("build", "hand_width", "table_width"),
    [
        pytest.param(lambda you: crowded(you, 13, players=3), 80, 48, id="13 cards"),
        pytest.param(lambda you: crowded(you, 10, players=6), 80, 48, id="six players"),
        pytest.param(lambda you: crowded(you, 30), 80, 44, id="30 cards"),
        pytest.param(scopone, 44, 48, id="hands of ten"),
        pytest.param(lambda you: laid(you, 3, 10), 44, 48, id="long hands and a table"),
    ],
)
def test_every_card_is_in_view_and_large_enough(visit, build, hand_width, table_width):
    you = visit()
    build(you).show()
    you.wait(PLAYABLE)
    for size in (PHONE, TABLET, DESKTOP, LANDSCAPE):
        you.resize(size)
        assert not you.scrolls()
        assert you.find(".spot, .seat-name, .slate dd").evaluate_all(COVERED) == []
        if size != LANDSCAPE:
            assert min(you.widths(".hand .spot")) >= hand_width
            assert min(you.widths(".cloth .spot"), default=48) >= table_width


COVERED = """all => all.filter(one => {
    const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
    const corner = document.elementsFromPoint(left + width / 4, top + Math.min(width, height) * 0.6)
        .find(found => !found.matches(".shield"));
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !inside || !one.contains(corner);
}).map(one => one.outerHTML.slice(0, 100))"""
