"""Counting for oneself, and the end of a match."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import Table, position
from tests.browser.test_board import last_move, spot, taken
from tests.browser.visitor import PLAYABLE, SHEET

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def value(card):
    return "A234567JQK".index(card[0]) + 1


def sums(view):
    return [move for move in view["moves"] if len(taken(move)) == 2]


@pytest.mark.both_hosts
def test_a_player_who_counts_picks_each_capture_and_each_point(visit, host):
    you = visit(counts=True)
    table, view = position(you, lambda view: sums(view) and len(view["table"]) > 2)
    move = sums(view)[0]
    card, (first, second) = move[:2], taken(move)
    table.show()
    if host == "device":  # There, both seats are on the one screen.
        you.find(".curtain button").click()
    you.tap(f".hand {spot(card)}.playable")
    assert set(you.cards(".takeable")) == set(view["table"])
    you.press("Lay it")
    expect(you.find(".caption")).to_contain_text("Look again")
    you.tap(spot(first))
    you.press("Play")
    expect(you.find(".caption")).to_contain_text("Not quite")
    assert table.state(0)["view"] == view
    you.tap(spot(second))
    a, b, total = (NUMBERS[value(each) - 1] for each in (first, second, card))
    expect(you.find(".caption")).to_contain_text(f"{a.title()} and {b} make {total}.")
    assert you.violations() == []
    you.press("Play")
    assert last_move(table, you) == (card, [first, second])

    table.finish_deal()
    result = table.state(0)["sheet"]["result"]
    you.wait(".own-count")
    expect(you.find(".slate dd")).to_have_text(["0", "0"])
    assert [*you.violations(), *you.clipped()] == []
    for number, point in enumerate(result["points"][:4]):
        expect(you.find(".open-pile .face")).to_have_count(40)
        winner = point["awards"].index(1) if any(point["awards"]) else 2
        you.find(".own-count .button").nth(winner if number else (winner + 1) % 3).click()
        expect(you.find(".own-count")).to_contain_text("Well counted" if number else "Nearly")
        you.press("Go on")
    expect(you.find(".totals b")).to_have_text([str(points) for points in result["totals"]])
    expect(you.find(".slate dd")).to_have_text([str(points) for points in result["totals"]])


def test_the_last_points_are_counted_up_and_a_win_is_celebrated(visit):
    you = visit(None, pace="normal")
    while (state := (table := Table(you, target=1)).finish_match())["winner"]:
        pass
    you.page.clock.install()
    table.show()
    you.wait(".count-up")
    you.page.clock.pause_at(you.page.evaluate("Date.now() / 1000 + 1"))
    counted = you.find(".count-up .point").count()
    you.page.clock.run_for(1200)
    assert you.find(".count-up .point").count() > counted
    you.page.clock.resume()
    you.find(".count-up").click()
    expect(you.find(f"{SHEET}.victory h2")).to_contain_text("You win")
    expect(you.find(".laureate")).to_have_count(1)
    expect(you.find(".totals b")).to_have_text([str(each) for each in state["sheet"]["score"]])
    expect(you.find(".takeaways strong")).to_have_text(["Well done", "To work on"])
    you.wait('.onward [href="#/record"]')
    assert [*you.violations(), *you.clipped()] == []
    you.press("Close")
    you.press("Score sheet")
    you.wait(".victory")


def test_the_table_keeps_the_screen_on_and_survives_translation(visit):
    you = visit(None)
    you.context.add_init_script("""window.locks = [];
        navigator.wakeLock.request = async () => {
            locks.push({ released: false, release() { this.released = true; } });
            return locks.at(-1);
        };""")
    table = Table(you, ("human",) * 3, names=("Maria", "Marcu", "Mattea")).show()
    you.wait(PLAYABLE)
    expect(you.find(".slate .initials")).to_have_text(["Marc", "Mat"])
    you.page.evaluate("""locks[0].released = true;
        document.dispatchEvent(new Event("visibilitychange"))""")
    you.page.wait_for_function("() => locks.length === 2")

    # What Chrome does to each text, as it appears.
    you.page.evaluate("""() => {
        const translate = () => {
            for (const element of document.querySelectorAll("main :not(.done, svg *)")) {
                for (const text of [...element.childNodes].filter(node => node.data?.trim())) {
                    const font = document.createElement("font");
                    Object.assign(font, { className: "done", innerText: text.data });
                    text.replaceWith(font);
                }
            }
        };
        translate();
        new MutationObserver(translate).observe(document, { subtree: true, childList: true });
    }""")
    table.finish_deal()
    you.wait(SHEET)
    expect(you.find(".slate dd .done")).to_have_text(list(map(str, table.state()["view"]["score"])))
    you.go("")
    you.page.wait_for_function("() => locks.every(lock => lock.released)")
