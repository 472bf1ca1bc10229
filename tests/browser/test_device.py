"""The static site, with the application in the browser: playing, and losing nothing."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from scopa import records
from tests.browser.sites import READY
from tests.browser.test_keeper import count, give, slate, start
from tests.browser.test_tables_matches import download_record, shown_score
from tests.browser.visitor import PLAYABLE
from tests.storage import contract

CONTRACT = """
from scopa.device.database import Database
from scopa.device.documents import DeviceStore

exec(compile(source, "contract.py", "exec", optimize=0))  # The site's Python skips assertions.
for number, each in enumerate(CHECKS):
    await each(DeviceStore(Database(connect(f"check-{number}")), len))
len(CHECKS)
"""


@pytest.fixture
def host():
    return "device"


def plays(you):
    return you.call("look", id=you.table)["view"]["plays"]


def test_a_match_is_played_reviewed_and_a_score_kept_with_the_server_stopped(visit, static_host):
    you = visit(game="base=famiglia&target=4")
    you.wait(READY)
    static_host.close()
    you.page.reload()
    you.wait(READY)

    you.press("Choose a game")
    you.page.get_by_label("Who takes seat 2").select_option("champion")
    you.press("Deal the cards")
    you.wait(PLAYABLE)
    you.press("Hint")
    you.wait(".hand .suggested")
    you.play_match()
    match = records.load(download_record(you))
    assert match.winner is not None
    assert shown_score(you) == match.score

    you.press("Review")
    you.find(".outcome").first.wait_for(timeout=300_000)
    you.wait(".mistake")

    you.go("score")
    start(you, "Anna", "Petru")
    count(you, "Cards", 22)
    count(you, "Diamonds", 6)
    give(you, D7=0, H7=0, S7=0)  # Three sevens settle the primiera.
    you.wait(".page-foot .primary:not([aria-disabled])")
    you.press("Write it down")
    expect(slate(you)).to_have_text(["4", "0"])

    you.page.reload()
    expect(slate(you)).to_have_text(["4", "0"])
    you.go("")
    for language, words in ("Corsu", "Ghjucà"), ("Français", "Jouer"), ("Español", "Jugar"):
        you.find(".language select").select_option(label=language)
        expect(you.find(".play strong")).to_have_text(words)


def test_a_killed_tab_resumes_and_two_tabs_never_double_a_move(visit):
    you = visit()
    you.find(".play").click()
    for _ in range(2):
        you.play_card()
    you.wait(PLAYABLE)
    address, cards, before = you.page.url, you.cards(".spot"), plays(you)
    you.page.close(run_before_unload=False)

    tabs = []
    for _ in range(2):
        you.open_tab()
        you.page.goto(address)
        you.wait(PLAYABLE)
        assert you.cards(".spot") == cards
        tabs.append(you.page)

    token = you.call("keys", id=you.table)["seats"][0]["token"]
    state = you.call("look", id=you.table, token=token)
    body = {"seq": state["seq"], "move": state["view"]["moves"][0]}
    you.call_at_once(tabs, "move", id=you.table, token=token, body=body)
    for you.page in tabs:
        expect(you.find(".hand [data-card]")).to_have_count(3)
        you.wait(PLAYABLE)
        assert [play["seat"] for play in plays(you)[len(before) :]] == [0, 1]


def test_two_starts_from_one_snapshot_deal_differently(visit):
    you = visit(seeded_worker=False)  # The page's own share of each shuffle is the same twice.
    deals = []
    for _ in range(2):
        you.find(".play").click()
        you.wait(PLAYABLE)
        deals.append((you.table, you.cards(".spot")))
        you.go("")
        you.page.reload()
    assert all(first != second for first, second in zip(*deals, strict=True))


def test_indexeddb_keeps_the_stores_contract_and_says_when_it_is_full(visit, static_host):
    you = visit()
    you.find(".play").click()
    you.wait(PLAYABLE)
    passed = you.page.workers[0].evaluate(
        """([script, source]) => {
            const connect = name => new Database(name, () => {});
            return python.runPythonAsync(script, { globals: python.toPy({ connect, source }) });
        }""",
        [CONTRACT, Path(contract.__file__).read_text(encoding="utf-8")],
    )
    assert passed == len(contract.CHECKS)

    you.page.workers[0].evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...row) {
            if (self.roomy) return put.apply(this, row);
            throw new DOMException("", "QuotaExceededError");
        };
    }""")
    cards = you.cards(".spot")
    you.play_card()
    expect(you.find(".device-warning")).to_contain_text("This device's storage is full")
    assert (plays(you), you.cards(".spot")) == ([], cards)
    you.page.workers[0].evaluate("self.roomy = true")
    you.play_card()
    expect(you.find(".device-warning")).to_have_count(0)
    assert plays(you) != []
