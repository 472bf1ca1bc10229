"""Getting the static site onto a device, and a new version after it."""

import json
import shutil
import threading
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from scopa.site.build import build_site
from tests.browser.sites import READY
from tests.browser.visitor import PLAYABLE
from tests.web.process import ServerProcess

IPHONE = """Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone)" });
    navigator.storage.persist = async () => window.askedToPersist = true;"""

HOLD_PYTHON = """{
    const started = new Promise(resolve => window.startPython = resolve);
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...given) {
        started.then(() => postMessage.apply(this, given));
    };
}"""
TAP_A_NOTICE = """tag => void dispatchEvent(Object.assign(new Event("notificationclick"), {
    notification: { tag, close() {} },
    waitUntil: work => work.catch(() => "only a real tap may focus a page"),
}))"""

_KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
_UNTIL_PYTHON_SAYS = """async ([code, expected]) => {
    for (let tries = 0; python.runPython(code) !== expected; tries++) {
        if (tries > 300) throw new Error(`Python says ${python.runPython(code)}`);
        await new Promise(resolve => setTimeout(resolve, 100));
    }
}"""


@pytest.fixture
def host():
    return "device"


def parts(static_host):
    return [path for path in static_host.requests if path.endswith(".bin")]


def built_for(you):
    return json.loads(unquote(you.find("html").get_attribute("data-site")))["server"]


def come_online_until(you, done):
    """The page looks for a new version each time that the network comes back."""
    for _ in range(600):
        if done():
            return
        you.page.evaluate("dispatchEvent(new Event('online'))")
        you.page.wait_for_timeout(200)
    pytest.fail("the page did not fetch the new version")


def test_home_needs_no_python_and_a_silent_server_leads_to_its_own_page(visit, static_host):
    static_host.refused = lambda path: path.endswith(".bin")
    you = visit(None)
    you.context.add_init_script(IPHONE)
    you.go("")
    expect(you.find(".play")).to_contain_text("Famiglia, against")
    expect(you.find(".install-advice")).to_contain_text("erases the game and your matches")
    expect(you.find(".download")).to_contain_text("It will resume by itself")
    assert (you.violations(), you.page.evaluate("askedToPersist")) == ([], True)
    manifest = you.context.new_cdp_session(you.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{you.url}/")

    you.context.route("https://scopa.example.org/**", lambda route: route.abort())
    you.servers.append("https://scopa.example.org")
    you.go("new/friends")
    expect(you.page.get_by_text("scopa.example.org does not answer this app")).to_be_visible()
    link = you.find(".panel a.primary")
    expect(link).to_have_attribute("href", "https://scopa.example.org/#/new/friends")


def test_a_download_tells_how_it_stands_and_fetches_each_part_once(visit, static_host):
    hung = threading.Event()

    def hangs(path):
        return len(parts(static_host)) >= 3 and path.endswith(".bin") and hung.wait(120)

    static_host.refused = hangs
    you = visit()
    you.find(".play").click()
    expect(you.find(".device-warning")).to_be_visible()
    you.go("score")
    expect(you.find(".device-warning")).to_contain_text("The download has stalled")
    hung.set()
    expect(you.find(".device-warning")).to_contain_text("Connection lost")
    assert 0 < you.find(".device-warning progress").evaluate("bar => bar.value") < 1

    static_host.refused = lambda path: "/net-" in path and "/net-famiglia-2" not in path
    you.wait(".names")
    assert (you.call("list_matches"), you.page.url) == ([], f"{you.url}/#/score")
    you.go("")
    expect(you.find(".download")).to_contain_text("Your game plays offline")
    static_host.refused = lambda path: False
    you.wait(READY)
    large = [path for path in static_host.requests if path.endswith((".bin", ".npz"))]
    assert len(large) == len(set(large))
    nets = "import scopa.bots.weight_lookup as lookup; len(lookup._all_shipped())"
    expected = sum(path.endswith(".npz") for path in large)
    you.page.workers[0].evaluate(_UNTIL_PYTHON_SAYS, [nets, expected])


def test_an_emptied_cache_is_filled_again(visit, static_host, site):
    you = visit(seeded_worker=False)
    you.wait(READY)
    you.page.evaluate("async () => Promise.all((await caches.keys()).map(n => caches.delete(n)))")
    you.page.reload()
    you.page.reload()
    you.wait(READY)
    assert you.page.evaluate(_KEPT) == len(list((site / "assets").iterdir())) + 2
    static_host.close()
    you.page.reload()
    you.find(".play").click()
    you.wait(PLAYABLE)


def test_a_match_shows_before_python_starts_and_a_tap_meanwhile_is_played(visit):
    you = visit(seeded_worker=False)
    you.wait(READY)
    you.find(".play").click()
    you.play_card()
    you.wait(PLAYABLE)
    table, (card, *_) = you.table, you.cards(PLAYABLE)
    you.context.add_init_script(HOLD_PYTHON)
    you.page.reload()
    you.play_card()
    you.page.evaluate("startPython()")
    you.wait(PLAYABLE)
    assert len(hand := you.cards(".hand [data-card]")) == 1 and card not in hand

    you.go("")
    you.wait(".resume")
    you.context.service_workers[0].evaluate(TAP_A_NOTICE, table)
    you.wait(PLAYABLE)
    assert (you.table, len(you.context.pages)) == (table, 1)


def test_an_update_arrives_whole_and_never_interrupts_a_match(visit, static_host, site, tmp_path):
    static_host.folder = shutil.copytree(site, tmp_path / "site")
    you = visit(seeded_worker=False)
    you.wait(READY)
    you.find(".play").click()
    you.play_card()
    you.wait(PLAYABLE)
    first, table, cards = you.page, you.table, you.cards(".spot")

    build_site(static_host.folder, "https://new.example.org")
    static_host.refused = lambda path: path.endswith("/index.html")
    come_online_until(you, lambda: static_host.dropped)
    first.reload()
    you.wait(PLAYABLE)
    assert built_for(you) == "https://scopa.example.org"
    first.evaluate("window.untouched = true")

    static_host.refused = lambda path: False
    you.open_tab()
    you.go("")
    update = you.page.get_by_role("button", name="Use the new version")
    come_online_until(you, update.count)
    expect(update).to_be_in_viewport()
    static_host.close()
    you.page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
    with you.page.expect_event("load"):
        update.click()
    assert built_for(you) == "https://new.example.org"
    expect(you.find(f"a[href='#/t/{table}']")).to_be_visible()  # With no Python at all.

    you.page = first
    assert you.cards(".spot") == cards
    you.play_card()
    you.wait(PLAYABLE)
    assert first.evaluate("untouched")
    with first.expect_event("load"):
        first.evaluate("location.hash = '#/'")
    assert built_for(you) == "https://new.example.org"


def test_a_server_offers_its_site(visit, site, tmp_path):
    with ServerProcess(tmp_path / "scopa.db", "--site", str(site)) as server:
        you = visit(url=server.url, seeded_worker=False)
        you.press("Keep on this device")
        you.wait(READY)
    you.page.reload()
    you.find(".play").click()
    you.wait(PLAYABLE)


def test_python_starts_in_a_browser_without_webassembly_gc(visit):
    you = visit(None, seeded_worker=False)
    you.refuse_webassembly_gc()
    you.go("")
    you.find(".play").click()
    expect(you.find(PLAYABLE).first).to_be_visible(timeout=60_000)


@pytest.mark.parametrize(
    ("host", "missing", "sentence"),
    [
        ("device", "window.DecompressionStream", "iOS 16.4"),
        ("server", "HTMLDialogElement.prototype.showModal", "iOS 15.4"),
    ],
)
def test_an_old_browser_is_told_the_version_that_it_needs(visit, missing, sentence):
    you = visit(None, locale="fr-FR")
    you.context.add_init_script(f"delete {missing}")
    you.go("")
    expect(you.find("body > p")).to_contain_text("Ce navigateur est trop ancien")
    expect(you.find("body > p")).to_contain_text(sentence)
    you.settle()
    assert (you.find("main").count(), you.page.workers) == (0, [])
