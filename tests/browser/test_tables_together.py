"""Several browsers at one table."""

import re

import pytest
from playwright.sync_api import expect

from scopa import records
from tests.browser.cable import Cable
from tests.browser.tables import Table, ask
from tests.browser.traffic import Traffic
from tests.browser.visitor import DESKTOP, GO_ON, PLAYABLE, SHEET

NAMES = ["Anna", "<b>Petru</b>", "=1+1", "Ghjuvan'Battì"]


def open_table(host, players=2, target=11):
    host.go(f"new/friends?base=famiglia&target={target}")
    host.page.get_by_role("radio", name=str(players), exact=True).check()
    host.page.get_by_label("Name of player 1").fill(NAMES[0])
    host.press("Open the table")
    return host.page.get_by_label("The table's link").input_value()


def sit_down(guest, name):
    guest.page.get_by_label("Your name").fill(name)
    guest.page.keyboard.press("Enter")
    expect(guest.find(".sit-down")).to_have_count(0)


def follow(visit, link, **options):
    return visit(link.partition("#/")[2], **options)


def test_four_browsers_play_a_team_match_through_every_mishap(visit, server, request):
    cable = Cable(server.port)
    request.addfinalizer(cable.close)
    host = visit(None, size=DESKTOP)
    link = open_table(host, players=4, target=4)
    players = [host, follow(visit, link, url=cable.url), visit("join"), visit(None)]
    players[2].page.get_by_role("textbox").fill(host.find(".code").inner_text())
    players[2].press("Find the table")
    traffic = Traffic(players[3].page)
    players[3].page.goto(link)
    for guest, name in zip(players[1:], NAMES[1:], strict=True):
        sit_down(guest, name)
    expect(host.find(".who strong")).to_have_text(NAMES)
    host.press("Deal the cards")
    table = f"tables/{host.table}"

    def go_offline():
        players[1].context.set_offline(True)
        cable.plugged_in = False
        players[1].wait(".offline")
        expect(host.find('[data-seat="1"] .status')).to_have_text("away")
        cable.plugged_in = True
        players[1].context.set_offline(False)
        expect(host.find(".status")).to_have_count(0)

    def restart():
        server.kill()
        try:
            host.wait(".offline")
        finally:
            server.start()
        for player in players:
            expect(player.find(".offline")).to_have_count(0)

    mishaps = {5: go_offline, 10: players[2].page.reload, 15: restart}
    host.wait(PLAYABLE)
    played = 0
    while (state := ask(server.url, "GET", table))["phase"] != "over":
        if state["phase"] == "sheet":
            for player in players:
                player.find(GO_ON).click()
            expect(host.find(SHEET)).to_have_count(0)
            continue
        mishaps.pop(played, lambda: None)()
        mover = players[state["view"]["turn"]]
        with mover.page.expect_response("**/moves") as reply:
            mover.play_card()
        assert reply.value.ok
        played += 1

    with host.page.expect_download() as download:
        host.press("Download the record")
    match = records.load(download.value.path())
    assert played == sum(len(deal.plays) for deal in match.deals)
    for player in players:
        expect(player.find(".totals b")).to_have_text([str(points) for points in match.score])
        expect(player.find(".shuffle")).to_have_attribute("data-verdict", "mixed")
    traffic.assert_nothing_hidden(match, seat=3)

    for player in players:
        player.press("Play again")
    host.wait(PLAYABLE + ", .to-play")
    assert ask(server.url, "GET", table)["tally"] == [match.winner == 0, match.winner == 1]


def test_a_deal_over_plain_http_under_a_made_up_name(visit, server):
    url = f"http://scopa.test:{server.port}"
    host = visit(None, url=url)
    link = open_table(host)
    missing = "[isSecureContext, crypto.subtle, crypto.randomUUID, navigator.clipboard]"
    assert host.page.evaluate(missing) == [False, None, None, None]
    host.press("Copy")
    expect(host.find(".share")).to_contain_text("Copied")
    guest = follow(visit, link, url=url)
    assert link.startswith(url)
    sit_down(guest, "Petru")
    for _ in range(18):
        host.play_card()
        guest.play_card()
    for player in (host, guest):
        expect(player.find(".shuffle")).to_have_attribute("data-verdict", "mixed")


def test_the_host_moves_frees_and_fills_seats(visit):
    host = visit(None, size=DESKTOP)
    guest = follow(visit, open_table(host, players=4))
    expect(host.find(".advice")).to_contain_text("scopa serve --lan")
    sit_down(guest, "Petru")
    host.page.get_by_label("Who takes seat 2").select_option("human")
    host.press("Go ahead")
    expect(guest.find(".advice").first).to_have_text("The host has freed your seat.")
    sit_down(guest, "Petru")
    host.press("Move up one seat: Petru")
    expect(guest.find(".seat-list li").first).to_contain_text("Team 1 · this device")
    for seat in (3, 4):
        host.page.get_by_label(f"Who takes seat {seat}").select_option("novice")
        expect(host.find(".seat-list li").nth(seat - 1)).to_contain_text("beginner")
    host.page.get_by_role("radio", name="60 s").click()
    expect(guest.page.get_by_text("After 60 seconds, a bot plays the card.")).to_be_visible()
    host.press("Deal the cards")
    guest.wait(".clock")
    guest.play_card()
    host.wait(PLAYABLE)


def test_a_spectator_sees_no_hand_and_hears_the_reactions(visit):
    you = visit()
    table = Table(you).show()
    watcher = visit(f"t/{table.id}")
    expect(watcher.find(".prompt")).to_contain_text("You are watching")
    assert set(watcher.cards("[data-card]")) == set(table.state()["view"]["table"])
    you.press("Say something")
    you.press("Well played")
    expect(watcher.find("[role=log]")).to_contain_text("Anna: Well played!")


def test_a_bot_stands_in_until_the_player_returns_to_the_missed_sheet(visit):
    host = visit(None)
    guest = follow(visit, open_table(host))
    sit_down(guest, "Petru")
    host.play_card()
    guest.wait(PLAYABLE)
    table = guest.table
    keys = ask(host.url, "GET", f"tables/{table}/keys", device=host.device)
    hurry = {"bot_delay_ms": 0}
    ask(host.url, "PATCH", f"tables/{table}/settings", hurry, token=keys["host_token"])
    guest.page.close()
    expect(host.find(".prompt")).to_contain_text("Petru is away")
    host.press("Let a bot play")
    expect(host.find("dialog")).to_contain_text("perhaps the whole match")
    host.press("Let a bot play")
    expect(host.find(".caption")).to_contain_text("A bot, for Petru,")
    for _ in range(17):
        host.play_card()
    host.next_deal()

    guest.open_tab()
    guest.go(f"t/{table}")
    expect(guest.find(f"{SHEET} h2")).to_have_text("Deal 1")
    expect(guest.find(".shuffle")).to_have_attribute("data-verdict", "mixed")
    guest.press("Back to the table")
    expect(host.find(".status")).to_have_count(0)
    host.play_card()
    guest.wait(PLAYABLE)


def test_a_private_link_moves_a_seat_to_another_device(visit):
    old = visit()
    Table(old, ("human", "greedy")).show()
    old.wait(PLAYABLE)
    hand = old.cards(".hand .spot")
    old.press("Menu")
    old.press("Move to another device")
    link = old.page.get_by_label("Your private link").input_value()
    new = follow(visit, link)
    new.wait(PLAYABLE)
    assert new.cards(".hand .spot") == hand
    assert "claim" not in new.page.url
    expect(old.find("dialog")).to_contain_text("Your seat is now on the other device")
    expect(old.find(".hand .spot")).to_have_count(0)
    new.go("")
    new.wait(".resume")
    new.page.goto(link)  # It has been used, and still leads to the table.
    new.wait(PLAYABLE)


def test_a_socket_that_dies_silently_is_replaced(visit):
    you = visit(None)
    sockets = []

    def connect(route):
        sockets.append(route)
        route.connect_to_server().on_message(lambda text: len(sockets) > muted and route.send(text))

    muted = 0
    you.page.clock.install()
    you.page.route_web_socket(re.compile("/events"), connect)
    table = Table(you).show()
    you.play_card()
    expect(you.find(".caption")).to_contain_text("You ")
    muted = len(sockets)
    table.play()
    you.page.clock.run_for(12_000)
    you.wait(PLAYABLE)
    assert len(sockets) > muted


@pytest.mark.parametrize("how", ["closed", "missing"])
def test_the_page_polls_where_its_socket_is_blocked(visit, how):
    you = visit(None)
    if how == "missing":
        you.context.add_init_script("delete window.WebSocket")
    else:
        you.page.route_web_socket(re.compile("/events"), lambda route: route.close())
    table = Table(you).show()
    with you.page.expect_response("**/moves"):
        you.play_card()
    table.play()
    table.ask("POST", "/reactions", {"reaction": "lucky"}, token=table.tokens[1])
    you.wait(".bubble")
    you.wait(PLAYABLE)
    expect(you.find(".offline")).to_have_count(0)


def test_the_last_guest_sees_their_hand_although_two_moves_follow_at_once(visit):
    guest = visit(None, pace="normal")
    opened = ask(guest.url, "POST", "tables", {"seats": ["novice", "novice", "human"]})
    guest.go(f"t/{opened['id']}")

    def answer_late(route):
        reply = route.fetch()
        while ask(guest.url, "GET", f"tables/{opened['id']}")["view"]["turn"] != 2:
            pass
        route.fulfill(response=reply)

    guest.page.route("**/seats", answer_late)
    sit_down(guest, "Petru")
    guest.wait(".board")
    assert guest.find(".board.watching").count() == 0
    expect(guest.find(".hand .spot")).to_have_count(3)


def test_a_phrase_and_the_clock_are_seen_over_a_sheet(visit):
    you = visit(None)
    table = Table(you, target=99)
    table.finish_deal()
    table.change(clock_seconds=600)
    table.show()
    expect(you.find(f"{SHEET} .clock")).to_be_in_viewport()
    table.ask("POST", "/reactions", {"reaction": "well_played"}, token=table.tokens[1])
    expect(you.find(f"{SHEET} .behind")).to_contain_text("Petru 👏 Well played")


def test_a_host_with_no_seat_can_invite_once_play_has_begun(visit):
    host = visit(None)
    opened = ask(host.url, "POST", "tables", {"seats": ["human", "novice"]}, device=host.device)
    ask(host.url, "POST", f"tables/{opened['id']}/seats", {"name": "Petru"})
    host.go(f"t/{opened['id']}")
    host.press("Menu")
    host.press("Invite")
    host.wait("dialog .qr")


def test_a_newcomer_is_not_told_of_a_win_that_is_not_theirs(visit):
    host, newcomer = visit(None), visit(None)
    table = Table(host, target=1)
    won = table.finish_match()["winner"]
    winner = ("Anna", "Petru")[won]
    table.ask("PUT", f"/seats/{won}", {"player": "human"}, token=table.host)
    newcomer.go(f"t/{table.id}")
    expect(newcomer.find(f"{SHEET} h2")).to_have_text(f"{winner} wins the match.")
    sit_down(newcomer, "Maria")
    expect(newcomer.find(".awaiting")).to_contain_text(("Petru", "Anna")[won])
    expect(newcomer.find(f"{SHEET} h2")).to_have_text(f"{winner} wins the match.")
    expect(newcomer.find(".tally")).to_contain_text(f"{winner} 1")
    expect(newcomer.find(".tally")).to_contain_text("You 0")
