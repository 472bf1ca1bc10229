"""A profile that outlives its storage, moves to another device, is backed up and is erased."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PLAYABLE


def start_a_match(you):
    you.press("Play")
    you.wait(PLAYABLE)
    return you.cards(".hand [data-card]")


def resume(you):
    you.find(".resume").click()
    you.wait(PLAYABLE)
    return you.cards(".hand [data-card]")


def test_a_profile_returns_after_its_storage_is_wiped(visit):
    you = visit()
    hand = start_a_match(you)
    you.go("")
    you.page.evaluate("localStorage.clear()")
    you.page.reload()
    assert resume(you) == hand
    assert you.device not in you.page.evaluate("JSON.stringify([localStorage, document.cookie])")


def test_a_link_brings_a_profile_to_another_device_until_it_is_revoked(visit):
    you = visit()
    hand = start_a_match(you)
    you.go("profile")
    you.press("Make my link")
    path = you.find(".share input").input_value().partition("#/")[2]
    assert you.violations() == []
    tablet = visit(path)
    tablet.press("Use this profile here")
    assert resume(tablet) == hand
    you.press("Revoke the link")
    you.wait("dialog[open]")
    you.press("Revoke the link")
    expect(you.find(".share")).to_have_count(0)
    stranger = visit(path)
    stranger.press("Use this profile here")
    expect(stranger.find(".problem")).to_contain_text("revoked")


@pytest.mark.both_hosts
def test_what_was_erased_comes_back_from_its_backup_once(visit, tmp_path):
    you = visit(name="Anna")
    hand = start_a_match(you)
    you.go("profile")
    with you.page.expect_download() as download:
        you.press("Download my data")
    download.value.save_as(file := tmp_path / "backup.json")
    you.press("Erase my data")
    you.wait("dialog[open]")
    you.press("Erase my data")
    you.wait(".home .play")
    assert you.find(".resume").count() == 0
    assert "Anna" not in you.page.evaluate("JSON.stringify(localStorage)")
    you.go("profile")
    for said in ("unfinished match was added", "here already"):
        you.find("input[type=file]").set_input_files(file)
        expect(you.find(".panel [role=status]")).to_contain_text(said)
    assert "Anna" in you.page.evaluate("JSON.stringify(localStorage)")
    you.go("")
    assert resume(you) == hand
