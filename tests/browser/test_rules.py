"""Choosing house rules, keeping them and passing them on."""

import pytest
from playwright.sync_api import expect

from scopa import Match, preset, records
from scopa.engine.options import OPTIONS
from scopa.i18n import Voice
from scopa.i18n.rule_words import option_sentence
from tests.browser.tables import look_up
from tests.browser.test_keeper import count, give, slate, start
from tests.browser.visitor import DESKTOP, PLAYABLE
from tests.lopsided import play_lopsided

NAME = """Ghjuvan'Battì "u Rossu" <b>"""
OURS = preset("famiglia").replace(must_capture="never", target=21, re_bello=True).options()


def rules_in_play(you):
    you.press("Deal the cards")
    you.wait(PLAYABLE)
    rules = look_up(you, f"tables/{you.table}")["rules"]
    return rules["name"], rules["options"]


@pytest.mark.both_hosts
def test_a_family_names_keeps_and_passes_on_its_rules(visit):
    you = visit("new", size=DESKTOP)
    you.press("Change the rules")
    you.page.get_by_role("group", name="Having to take").get_by_label("Never").check()
    you.page.get_by_role("switch", name="King of diamonds").check()
    you.page.get_by_label("Match length", exact=True).fill("21")
    you.page.get_by_label("Name your rules").fill(NAME)
    you.press("Keep")
    expect(you.find(".kept strong")).to_have_text(NAME)
    with you.page.expect_download() as download:
        you.press("Download")
    you.press("Share a link")
    link = you.find("dialog input").input_value()

    you.page.reload()
    you.find(".kept input").check()
    assert rules_in_play(you) == (NAME, OURS)
    you.press("The rules")
    expect(you.find("dialog h2")).to_have_text(NAME)
    expect(you.find("dialog")).to_contain_text("The match is played to 21 points.")

    by_link = visit(link.partition("#/")[2])
    assert rules_in_play(by_link) == (NAME, OURS)

    by_file = visit("new")
    by_file.find("input[type=file]").set_input_files(download.value.path())
    expect(by_file.page.get_by_label("Name your rules")).to_have_value(NAME)
    assert rules_in_play(by_file) == (NAME, OURS)


@pytest.mark.both_hosts
def test_every_house_rule_has_a_control_and_the_engines_sentence(visit):
    you = visit("new", language="co", pack="french")
    you.find(".fold summary").last.click()
    voice = Voice("co")
    expect(you.find(".house-rules .field")).to_have_count(len(OPTIONS))
    for name, value in preset("famiglia").options().items():
        if preset("famiglia").matters(name):  # The others say instead that they have no effect.
            sentence = voice.tell(option_sentence(name, value))
            expect(you.find(".house-rules")).to_contain_text(sentence)


@pytest.mark.both_hosts
def test_rules_that_cannot_work_or_may_never_end_say_why(visit):
    you = visit("new")
    you.page.get_by_role("radio", name="ADECEC").check()
    you.press("Change the rules")
    you.page.get_by_role("switch", name="Napola").check()
    expect(you.find(".problem")).to_contain_text("Turn it off, or play with 40 cards")
    you.page.get_by_role("switch", name="Napola").uncheck()
    expect(you.find(".problem")).to_have_count(0)

    you.go("new?base=a-perdere&must_capture=never")
    expect(you.find(".page-foot .warning")).to_contain_text("may never end")
    you.page.get_by_role("radio", name="Famiglia").check()
    expect(you.find(".warning")).to_have_count(0)

    you.go("new?must_captur=never")
    expect(you.find(".problem")).to_contain_text("Did you mean must_capture?")


@pytest.mark.both_hosts
def test_kept_rules_are_replaced_or_erased_only_after_a_question(visit):
    you = visit("new")

    def kept():
        listed = look_up(you, "device/rules")
        return [each["rules"]["base"] for each in listed]

    def keep(name):
        you.page.get_by_label("Name your rules").fill(name)
        you.press("Keep")

    keep("Ours")
    you.wait(".kept")
    you.page.get_by_role("radio", name="ADECEC").check()
    keep(" OURS")
    expect(you.find("dialog h2")).to_have_text("Replace Ours?")
    you.press("Cancel")
    assert kept() == ["famiglia"]
    keep(" OURS")
    you.page.get_by_role("button", name="Replace").click()
    expect(you.find(".kept strong")).to_have_text("OURS")
    you.press("Delete OURS")
    expect(you.find("dialog h2")).to_have_text("Delete OURS")
    assert kept() == ["adecec"]
    you.press("Erase")
    expect(you.find(".kept")).to_have_count(0)
    assert kept() == []


@pytest.mark.both_hosts
def test_what_is_ticked_is_what_is_dealt(visit):
    you = visit("new?base=famiglia&target=21")
    ticked = you.find(".game:has(:checked) strong")
    expect(ticked).to_have_text("Famiglia, our way")
    assert rules_in_play(you)[1]["target"] == 21
    you.go("new")
    expect(ticked).to_have_text("Famiglia, our way")
    you.find(".game input").first.check()
    expect(ticked).to_have_text("Famiglia")
    assert rules_in_play(you) == (None, preset("famiglia").options())


@pytest.mark.both_hosts
def test_the_keeper_scores_each_bonus_and_all_the_coins_win(visit):
    you = visit("score")
    you.press("Change")
    you.press("Other games")
    you.page.get_by_role("radio", name="Escoba española").check()
    you.press("Change the rules")
    you.page.get_by_role("group", name="All the diamonds").get_by_label("The match").check()
    you.press("Done")
    expect(you.find("dialog")).to_have_count(0)
    start(you, "Anna", "Petru")
    count(you, "Cards", 32)
    count(you, "Diamonds", 10)
    give(you, H7=0, S7=0, C7=0)
    for kind in ("all_sevens", "few_cards"):
        expect(you.find(f'[data-point="{kind}"] .award')).to_have_text("Anna +1")
    you.press("Write it down")
    expect(slate(you)).to_have_text(["6", "0"])
    expect(you.find(".kept-score").first).to_contain_text(
        "took all the diamonds, and that wins the match"
    )
    expect(you.find(".winner")).to_contain_text("Anna")


@pytest.mark.both_hosts
def test_a_record_that_names_nobody_shows_its_bonuses_and_why_it_ended(visit, tmp_path):
    rules = preset("escoba-espanola").replace(all_coins="match", must_capture="never")
    records.save(play_lopsided(Match.start(rules, seed=1)), tmp_path / "match.json")
    you = visit("matches")
    you.find("input[type=file]").set_input_files(tmp_path / "match.json")
    you.wait(".board")
    while not you.find("dialog.bill").count():
        you.page.keyboard.press("ArrowRight")
    expect(you.find("dialog.bill .advice")).to_contain_text("that wins the match")
    expect(you.find('[data-point="few_cards"] .award')).to_have_text("Player 1 +1")
