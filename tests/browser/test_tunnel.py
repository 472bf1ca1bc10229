"""A cousin far away, through the stand-in for `cloudflared`."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PLAYABLE, SHEET, Visitor, chromium
from tests.tunnel.cloudflare import Cloudflare, secret_of
from tests.web.process import ServerProcess


def test_a_deal_from_the_lobbys_button_outlives_its_first_tunnel(tmp_path, monkeypatch):
    def arrive(link):
        address, _, path = link.partition("/#/")
        (guest := Visitor(browser, address)).go(path)
        return guest

    def play(guest, rounds):
        for _ in range(rounds):
            host.play_card()
            guest.play_card()

    cloudflare = Cloudflare(tmp_path, monkeypatch)
    with (
        ServerProcess(tmp_path / "scopa.db") as server,
        chromium("--ignore-certificate-errors", host_rule=cloudflare.for_a_browser()) as browser,
    ):
        host = Visitor(browser, server.url, DESKTOP)
        host.go(f"tunnel/{secret_of(server)}")
        host.page.wait_for_url(f"{server.url}/#/")
        host.go("new/friends")
        host.page.get_by_label("Name of player 1").fill("Anna")
        host.press("Open the table")
        host.press("Invite someone far away")
        expect(host.find(".far-away")).to_contain_text("Anyone with the address")
        assert not cloudflare.is_running()
        host.press("Open to the internet")
        expect(host.page.get_by_label("The table's link")).to_have_value(re.compile("^https://"))

        guest = arrive(host.page.get_by_label("The table's link").input_value())
        guest.page.get_by_label("Your name").fill("Petru")
        guest.press("Sit down")
        play(guest, 4)
        host.wait(PLAYABLE)  # The guest's last card is through the tunnel.

        cloudflare.crash()
        expect(guest.find(".offline")).to_contain_text("ask your host for a link")
        expect(host.find("dialog[open]")).to_contain_text("has stopped working")
        assert host.violations() == []
        host.press("Open to the internet")
        host.press("A link back for Petru")
        back = arrive(host.page.get_by_label("A link back for Petru").input_value())
        assert back.url != guest.url
        host.page.keyboard.press("Escape")
        play(back, 14)
        for player in (host, back):
            player.wait(SHEET)
        assert host.faults + guest.faults + back.faults == []
