"""Getting the static site onto a device, and a new version after it."""

import shutil

import pytest
from playwright.sync_api import expect

from scopa.site.build import build_site
from tests.browser.sites import READY
from tests.browser.visitor import PLAYABLE
from tests.web.process import ServerProcess

IPHONE = """Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone)" });
    navigator.storage.persist = async () => window.askedToPersist = true;"""


@pytest.fixture
def host():
    return "device"


def parts(static_host):
    return [path for path in static_host.requests if path.endswith(".bin")]


def offered_server(you):
    you.go("join")
    return you.find(".panel a.primary")


def come_online_until(you, done):
    """The page looks for a new version each time that the network comes back."""
    for _ in range(600):
        if done():
            return
        you.page.evaluate("dispatchEvent(new Event('online'))")
        you.page.wait_for_timeout(200)
    pytest.fail("the page did not fetch the new version")


def test_home_needs_no_python_and_says_what_this_device_cannot_do(visit, static_host):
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

    you.press("Play with friends")
    expect(you.find(".panel")).to_contain_text("on another device needs a server")
    link = you.find(".panel a.primary")
    expect(link).to_have_attribute("href", "https://scopa.example.org/#/new/friends")


def test_a_download_resumes_and_an_update_arrives_whole(visit, static_host, site, tmp_path):
    static_host.folder = shutil.copytree(site, tmp_path / "site")
    static_host.refused = lambda path: len(parts(static_host)) >= 3
    you = visit(seeded_worker=False)
    you.wait("html[data-offline=broken]")
    assert 0 < you.find(".download progress").evaluate("bar => bar.value") < 1
    fetched = parts(static_host)
    static_host.refused = lambda path: path.endswith(tuple(fetched))
    you.page.reload()
    you.wait(READY)
    you.find(".play").click()
    you.play_card()
    you.wait(PLAYABLE)
    table, cards = you.table, you.cards(".spot")

    def resumes():
        you.go(f"t/{table}")
        you.wait(PLAYABLE)
        assert you.cards(".spot") == cards

    build_site(static_host.folder, "https://new.example.org")
    static_host.dropped.clear()
    static_host.refused = lambda path: "/worker-" in path
    come_online_until(you, lambda: static_host.dropped)
    you.page.reload()
    expect(offered_server(you)).to_have_text("Play on scopa.example.org")
    resumes()

    static_host.refused = lambda path: False
    you.go("")
    update = you.page.get_by_role("button", name="Use the new version")
    come_online_until(you, update.count)
    static_host.close()
    with you.page.expect_event("load"):
        update.click()
    expect(offered_server(you)).to_have_text("Play on new.example.org")
    resumes()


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
