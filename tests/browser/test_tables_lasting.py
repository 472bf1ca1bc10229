"""Tables whose people are seldom there together, on a server whose clock can be moved."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from scopa.tables.clock import DAY, MINUTE
from tests.browser.tables import Table, ask
from tests.browser.test_tables_together import follow, sit_down
from tests.browser.visitor import PLAYABLE, SHEET
from tests.tables import clocks
from tests.web.process import ServerProcess
from tests.web.push_service import PushService

BADGE = "navigator.setAppBadge = async count => { window.badge = count }"
# Chromium would subscribe at its maker's service.
SUBSCRIBE_AT = """({ endpoint, ...keys }) => {
    let current = null;
    const made = { endpoint, toJSON: () => ({ keys }), unsubscribe: async () => (current = null) };
    PushManager.prototype.subscribe = async () => (current = made);
    PushManager.prototype.getSubscription = async () => current;
}"""


@pytest.fixture(scope="module")
def push_service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, push_service):
    folder = tmp_path_factory.mktemp("server")
    skipped = folder / "skipped"
    skipped.write_text("0")

    def skip(seconds):
        (folder / "next").write_text(str(int(skipped.read_text()) + seconds))
        (folder / "next").replace(skipped)

    program = [sys.executable, "-P", clocks.__file__, skipped]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCOPA_HOME", str(folder))
        flags = "--push-service", push_service.origin
        with ServerProcess(folder / "scopa.db", *flags, program=program) as process:
            process.skip = skip
            yield process


def come_home(visitor):
    """Open the app afresh, and return the tables that Home offers."""
    visitor.page.goto("about:blank")
    visitor.go("")
    return visitor.find(".resume")


def leave(visitor):
    visitor.page.goto("about:blank")


def test_a_table_outlives_its_host(visit, server):
    host, guest = visit("new/friends"), visit(None)
    host.page.get_by_role("radio", name="4", exact=True).check()
    host.page.get_by_label("Name of player 1").fill("Anna")
    host.press("Open the table")
    table = f"tables/{host.table}"
    guest.go(f"t/{host.table}")
    sit_down(guest, "Petru")
    for name in ("Maria", "Lisa"):
        ask(server.url, "POST", f"{table}/seats", {"name": name})
    leave(host)
    expect(guest.find(".plaque")).to_have_text("Waiting for Anna (away) to deal")
    server.skip(MINUTE + 1)
    expect(guest.find(".advice").first).to_contain_text("you have the host's powers")
    guest.press("Deal the cards")
    expect(guest.find(".prompt")).to_contain_text("Anna is away")
    guest.press("Let a bot play")
    guest.wait("dialog")
    guest.press("Let a bot play")
    guest.wait(PLAYABLE)

    come_home(host).click()
    expect(host.find(".meanwhile")).to_contain_text("A bot, in your place,")
    assert ask(server.url, "GET", table)["deputy"] is None


def test_the_others_go_on_when_the_host_walks_off_with_the_page_open(visit, server):
    host = visit(None)
    host.page.clock.install()
    table = Table(host, target=99)
    table.finish_deal()
    table.show()
    host.wait(SHEET)
    table.go_on(1)
    assert table.state()["awaited"] == [0]
    server.skip(MINUTE)
    host.page.clock.fast_forward(MINUTE * 1000)
    expect(host.find(f"{SHEET} .behind")).to_contain_text("Still there?")
    expect(host.find(f"{SHEET} .primary")).to_have_text("Back to the table")
    assert (table.state(1)["deal_number"], table.state()["deputy"]) == (2, 1)
    host.press("Back to the table")
    expect(host.find(".idle")).to_have_count(0)
    expect(host.find(SHEET)).to_have_count(0)
    while table.state()["deputy"] is not None:
        host.settle()


def test_home_leads_back_to_a_finished_match_and_its_rematch(visit, server):
    you = visit(None)
    table = Table(you, target=1)
    result = ("Won", "Lost")[table.finish_match()["winner"]]
    expect(come_home(you).locator("strong")).to_have_text(result)
    table.go_on(1)
    server.skip(MINUTE)
    expect(come_home(you)).to_contain_text(f"{result} · Petru wants to play again")
    you.find(".resume").click()
    expect(you.find(".challengers")).to_have_text("Petru (away) wants to play again")
    you.press("Play again")
    expect(you.find(".prompt")).to_contain_text("Petru is away")  # He leads the rematch.

    table.finish_match()
    server.skip(MINUTE)
    you.press("Play again")
    expect(you.find(".awaiting")).to_have_text("Waiting for Petru (away)")
    you.press("Let a bot play")
    you.find("dialog:not(.bill) .primary").click()
    you.wait(PLAYABLE)


def test_a_slow_match_is_played_from_home_across_restarts_and_a_moved_clock(visit, server):
    anna = visit("new/friends?base=famiglia&target=1")
    anna.page.get_by_label("Name of player 1").fill("Anna")
    anna.page.get_by_role("radio", name="Slow game").check()
    anna.page.get_by_role("radio", name="3 days").check()
    anna.page.get_by_label("Name of a permanent table").fill("In paese")
    anna.press("Open the table")
    petru = follow(visit, anna.page.get_by_label("The table's link").input_value())
    petru.context.add_init_script(BADGE)
    expect(petru.find("main")).to_contain_text("After 3 days, a bot plays the card.")
    sit_down(petru, "Petru")
    table = Table.joined(anna, petru)
    leave(petru)
    for _ in range(2):
        Table(petru, ("human", "novice"))

    def play_from_home(player, news):
        line = come_home(player).first
        expect(line).to_contain_text(re.compile("In paese Your turn"))
        expect(player.page).to_have_title("(1) Your turn · A Scopa")
        line.click()
        expect(player.find(".meanwhile")).to_contain_text(news)
        with player.page.expect_response("**/moves"):
            player.play_card()

    def restart_after(seconds):
        leave(anna)
        leave(petru)
        server.kill()
        server.skip(seconds)
        server.start()

    anna.play_card()
    expect(anna.find(".prompt")).to_contain_text("Petru is away3 days left")
    expect(anna.find(".prompt .button")).to_have_count(0)
    restart_after(2 * DAY)
    come_home(petru).first.wait_for()
    petru.page.wait_for_function("() => window.badge === 1")
    play_from_home(petru, re.compile("Anna (lays|takes)"))
    petru.page.wait_for_function("() => window.badge === 0")
    expect(come_home(petru).last).to_contain_text("In paese Waiting for Anna")

    restart_after(4 * DAY)
    while table.state()["view"]["turn"] != 1:
        pass
    play_from_home(petru, "Time is up. A bot, for Anna,")
    play_from_home(anna, "Time is up. A bot, in your place,")
    leave(anna)
    leave(petru)

    winner = ("Anna", "Petru")[table.finish_match()["winner"]]
    come_home(anna).click()
    expect(anna.find(".shuffle summary")).to_have_text("Shuffle checked")
    anna.press("Close")
    anna.press("Menu")
    anna.press("Past matches")
    expect(anna.find(".past-matches")).to_contain_text(f"Match 1 · Won by {winner}")
    expect(anna.find(".tally")).to_contain_text(f"{winner} 1")


def test_a_slow_table_offers_to_call_you_back(visit, server, push_service):
    you = visit(None)
    you.allow_notices()
    you.context.add_init_script(f"({SUBSCRIBE_AT})({json.dumps(push_service.subscription())})")
    table = Table(you)
    table.change(slow=True)
    table.show()
    you.play_card()
    you.press("Tell me when it is my turn")
    expect(you.find(".note")).to_have_count(0)
    you.press("Menu")
    you.press("Notices")
    expect(you.page.get_by_label("Tell me when it is my turn")).to_be_checked()
    leave(you)
    server.skip(MINUTE)
    table.play()
    assert push_service.next()[0]["body"] == "Your turn, with Petru."
