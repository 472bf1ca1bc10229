"""Each language's browser starts with its own game and pack, and sees no word of another."""

import re

import pytest
from playwright.sync_api import expect

from scopa import Voice, records
from scopa.i18n import catalogue
from scopa.i18n.voice import PLACEHOLDER
from tests.browser.tables import look_up
from tests.browser.test_keeper import count, give
from tests.browser.visitor import PLAYABLE, SMALL_PHONE

SPANISH = Voice("es", pack="spanish")
NAMES = "A Scopa Zitellu Birbante Smaliziatu Majò Caccaru"
MONTHS = "ene feb mar abr may jun jul ago sep sept oct nov dic"

# Keeps all that is ever shown or read aloud, but for what is marked as another language's.
LISTEN = """() => {
    window.heard = new Set();
    const hear = (node) => {
        const holder = node instanceof Element ? node : node.parentElement;
        if (!holder || holder.closest("script, noscript, body [lang]:not([lang=es])")) return;
        if (node instanceof Text) return heard.add(node.data);
        for (const name of ["aria-label", "alt", "placeholder", "title"]) {
            heard.add(node.getAttribute?.(name) ?? "");
        }
        node.childNodes.forEach(hear);
    };
    new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes) {
            type === "childList" ? addedNodes.forEach(hear) : hear(target);
        }
    }).observe(document, {
        subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"],
    });
}"""


def words(text):
    return set(re.findall(r"\b[^\W\d_]{2,}\b", text.casefold()))


def spanish_words():
    """The catalogue's, less those of sentences that quote a command, a flag or an option."""
    entries = catalogue("es", "spanish").values()
    texts = [
        t for entry in entries for t in ([entry] if isinstance(entry, str) else entry.values())
    ]
    prose = (text for text in texts if not re.search(r"scopa\}? \w|--|\w_\w| = [a-z]", text))
    return words(PLACEHOLDER.sub(" ", " ".join(prose)))


@pytest.mark.parametrize(
    ("locale", "game", "knave", "printed"),
    [
        ("es-MX", "escoba", "la sota de oros", "10"),
        ("it-IT", "italiana", "il fante di denari", "F"),
    ],
)
@pytest.mark.both_hosts
def test_a_browser_starts_with_the_game_and_pack_of_its_language(
    visit, locale, game, knave, printed
):
    you = visit(locale=locale)
    you.find(".play").tap()
    you.wait(PLAYABLE)
    rules = look_up(you, f"tables/{you.table}")["rules"]
    assert (rules["base"], rules["changes"]) == (game, {})
    you.go("ruling")
    you.press(Voice(locale[:2]).say("ruling.pick.hand"))
    jack = you.find('.pack [data-card="JD"]')
    expect(jack).to_have_accessible_name(re.compile(knave, re.IGNORECASE))
    expect(jack).to_have_text(printed)


def keep_deal(you, number, result):
    """Answer the keeper's questions about a deal that was played."""

    def answer(control):
        # By key, since two clicks as quick as these would count as a finger's bounce.
        you.reply_to(lambda: control.press("Enter"), "scores/*/work", "work")
        you.settle()

    you.press(SPANISH.say("keeper.work_out"))
    pile = result.piles[0]
    for point, held in (("cards", len(pile)), ("coins", sum("D" in card for card in pile))):
        expect(you.find(".question h2 small")).to_have_text(SPANISH.say(f"point.{point}"))
        answer(you.page.get_by_role("button", name=str(held), exact=True))
    while not you.find(".worked").count():
        card = you.cards(".owner:not(:has([aria-pressed=true]))")[0]
        answer(you.find(f'.owner[data-card="{card}"] button').nth(0 if card in pile else 1))
    (sweeps,) = (point for point in result.points if point.kind == "sweeps")
    for side, made in enumerate(sweeps.awards):
        more = SPANISH.say("web.more", what=SPANISH.say("seat.number", number=side + 1))
        for _ in range(made):
            answer(you.page.get_by_role("button", name=more))
    you.press(SPANISH.say("keeper.save"))


@pytest.mark.both_hosts
def test_escoba_espanola_is_played_reviewed_and_kept_all_in_spanish(visit):
    you = visit(None, locale="es-ES", game="base=escoba-espanola&target=9")
    you.context.add_init_script(f"({LISTEN})()")
    you.go("")
    you.press(SPANISH.say("web.setup"))
    you.press(SPANISH.say("web.start"))
    you.play_match()
    with you.page.expect_download() as download:
        you.press(SPANISH.say("web.record.download"))
    match = records.load(download.value.path())
    assert match.rules.all_sevens and match.winner is not None

    you.press(SPANISH.say("review.title"))
    you.wait(".outcome")
    expect(you.find(".working")).to_have_count(0)
    expect(you.find(".mistake").first).to_be_attached()

    you.go("matches")
    you.wait(".match strong")
    you.go("score")
    expect(you.find(".rules-line")).to_contain_text("Escoba española")
    you.press(SPANISH.say("keeper.start"))
    for number, result in enumerate(match.results, 1):
        keep_deal(you, number, result)
    expect(you.find(".kept-score .totals dd")).to_have_text(list(map(str, match.score)))

    heard = words(" ".join(you.page.evaluate("[...heard]")))
    assert {"sota", "oros", "escoba", "suerte"} <= heard
    assert heard - spanish_words() - words(NAMES) - words(MONTHS) == set()


@pytest.mark.both_hosts
def test_french_says_what_cancels_a_card_and_keeps_its_punctuation_on_the_line(visit):
    french = Voice("fr")
    you = visit("score", language="fr", size=SMALL_PHONE)
    you.press(french.say("keeper.start"))
    you.press(french.say("keeper.work_out"))
    count(you, "Cartes", 20)
    count(you, "Carreaux", 5)
    give(you, D7=0, H7=0, S7=1, C7=1, D6=1, H6=0, S6=0, C6=0)
    cancelled = you.find("[data-point=primiera] small:has(.chip)")
    expect(cancelled).to_have_text("6 annulé par le 7")
    assert cancelled.locator(".chip").last.get_attribute("aria-label") == "le sept de cœur"
    assert "Des scope\u00a0?" in you.find(".question h2").text_content()
