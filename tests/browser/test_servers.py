"""Installed apps, at an origin of their own, and the server that they play at."""

import pytest
from playwright.sync_api import expect

from tests.browser.sites import PATH, READY
from tests.browser.test_keeper import slate
from tests.browser.visitor import GO_ON, PLAYABLE, SHEET
from tests.web.process import ServerProcess

UNTIL_A_MATCH_ARRIVES = """async name => {
    const stored = () => new Database(name, () => {}).read('[["stored"], ["stored"]]');
    for (let tries = 0; !(await stored()).includes('"result"'); tries++) {
        if (tries > 150) throw new Error("no finished match has come to the device");
        await new Promise(resolve => setTimeout(resolve, 200));
    }
}"""


@pytest.fixture
def host():
    return "device"


@pytest.fixture
def public(tmp_path):
    server = ServerProcess(tmp_path / "scopa.db")
    server.flags += ["--public-url", server.url]
    with server:
        yield server


@pytest.fixture
def install(visit, public):
    def install(**settings):
        app = visit(seeded_worker=False, **settings)
        app.servers += [public.url, "https://scopa.example.org"]
        app.wait(READY)
        return app

    return install


def choose(app, server):
    app.go("server")
    app.press("Choose another server")
    app.page.get_by_label("The server's address").fill(server.url)
    app.press("Use this server")
    app.page.get_by_text(f"open on 127.0.0.1:{server.port}").wait_for()


def paste(app, message):
    app.go("join")
    app.page.get_by_role("textbox").fill(message)
    app.press("Find the table")


def test_two_apps_play_a_match_and_review_it_with_the_server_stopped(install, public, static_host):
    anna, petru = install(name="Anna"), install()
    choose(anna, public)
    anna.go("new/friends?base=famiglia&target=1")
    anna.press("Open the table")
    link = anna.page.get_by_label("The table's link").input_value()
    paste(petru, f"Veni à ghjucà: «{link}».")
    petru.page.get_by_label("Your name").fill("Petru")
    petru.press("Sit down")
    while True:
        first, second = anna, petru
        anna.wait(f"{PLAYABLE}, .seat.to-play")
        if not anna.find(PLAYABLE).count():
            first, second = second, first
        for _ in range(18):
            first.play_card()
            second.play_card()
        anna.wait(SHEET)
        if anna.is_over():
            break
        for app in (anna, petru):
            app.find(GO_ON).click()
        expect(anna.find(SHEET)).to_have_count(0)

    table = petru.table
    for app in (anna, petru):
        app.go("matches")
        app.wait(".match")
        app.page.workers[0].evaluate(UNTIL_A_MATCH_ARRIVES, f"scopa:{PATH}/")
    public.kill()
    static_host.close()
    petru.go(f"t/{table}")
    petru.page.get_by_text("As last seen").first.wait_for()
    petru.go("matches")
    for app, other in ((anna, "Petru"), (petru, "Anna")):
        app.page.reload()
        expect(app.find(".match")).to_have_count(1)
        expect(app.find(".match")).to_contain_text(other)
        app.press("Review")
        app.wait(".outcome")


def test_a_wiped_phone_gets_its_player_back_from_the_server(install, public):
    phone = install(name="Anna", theme="dark")
    choose(phone, public)
    sent = []
    phone.page.on("request", lambda request: sent.append(request.url))
    phone.go("new?base=famiglia&target=1")
    phone.press("Deal the cards")
    phone.play_match()
    phone.go("score")
    for number, name in enumerate(("Maria", "Petru"), 1):
        phone.page.get_by_role("textbox", name=f"player {number}").fill(name)
    phone.press("Keep the score")
    for name, points in (("Maria", "3"), ("Petru", "1")):
        phone.page.get_by_role("group", name=name).get_by_role("button", name=points).click()
    phone.press("Write it down")
    expect(slate(phone)).to_have_text(["3", "1"])
    score = phone.page.url.partition("#/")[2]
    phone.go("")
    phone.find(".play").click()
    phone.play_card()
    phone.wait(PLAYABLE)
    hand = phone.cards(".hand [data-card]")
    assert [url for url in sent if "/api/profile" in url] == []

    phone.go("profile")
    phone.press("Keep a copy")
    phone.page.get_by_text("has your copy").wait_for()
    phone.press("Make my link")
    link = phone.find(".share input").input_value()
    phone.page.close()

    new = install()
    paste(new, link)
    new.press("Use this profile here")
    new.find(".resume").click()
    new.wait(PLAYABLE)
    assert new.cards(".hand [data-card]") == hand
    new.wait("[data-theme=dark]")
    public.kill()
    new.go("matches")
    expect(new.find(".match")).to_have_count(2)
    new.go(score)
    expect(slate(new)).to_have_text(["3", "1"])
    new.go("profile")
    expect(new.page.get_by_label("Your name")).to_have_value("Anna")
