"""The languages say the same things, and say everything that the code asks of them."""

import ast
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import scopa
from scopa.engine.options import OPTIONS
from scopa.engine.presets import PRESETS
from scopa.i18n import LANGUAGES, PACKS, catalogue
from scopa.i18n.catalogue import FOLDER, TERM, written
from scopa.i18n.locales import system_language
from scopa.i18n.rule_words import option_sentence
from scopa.i18n.voice import PLACEHOLDER

ENGLISH = catalogue("en")
FORMS = {"", "card", "the", "cards", "name", "rank", "moves", "list", "and"}


def placeholders(entry):
    """Each parameter with its form. A plural form may spell its count out."""
    templates = [entry] if isinstance(entry, str) else [entry["one"], entry["other"], "{count}"]
    # Notation is the English way to write a card short, and an article is a language's own affair.
    text = " ".join(templates).replace("{card}", "{card:card}").replace(":the}", ":card}")
    found = PLACEHOLDER.findall(text)
    return {(name, form.lower()) for name, form in found}


def keys_in_code():
    """Each literal key given to a refusal, a message or a voice, with the parameters beside it."""
    for file in Path(scopa.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_bytes())):
            if not (isinstance(call, ast.Call) and call.args):
                continue
            name, key = ast.unparse(call.func).rpartition(".")[2], getattr(call.args[0], "value", 0)
            speaks = name in ("say", "message") or name.endswith("Error")
            if speaks and isinstance(key, str) and "." in key and " " not in key:
                yield key, {keyword.arg for keyword in call.keywords}


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_or_placeholder_is_missing(language, pack):
    entries = catalogue(language, pack)
    assert entries.keys() == ENGLISH.keys()
    assert [
        key for key in entries if placeholders(entries[key]) != placeholders(ENGLISH[key])
    ] == []
    assert {form for entry in entries.values() for _, form in placeholders(entry)} <= FORMS


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_spells_out_a_suit_or_a_court(language):
    """They differ by pack, so a sentence takes them from cards.json: {@coins}, {@queen}."""
    own = json.loads((FOLDER / language / "cards.json").read_bytes())
    nouns = [key for key in own if re.match(r"suit\.|coins?(@|$)|(bare|ranks)\.[JQ]", key)]
    spelt = re.compile(rf"[♦♥♠♣]|\b({'|'.join(own[key] for key in nouns)})s?\b", re.IGNORECASE)
    assert spelt.search(catalogue(language)["idea.coins"])

    def words(entry):
        """A template less its terms, its placeholders and the options that it names."""
        return re.sub(r"\w+ = \w+", "", PLACEHOLDER.sub("", TERM.sub("", str(entry))))

    sentences = {key: entry for key, entry in written(language).items() if key not in own}
    assert {key: entry for key, entry in sentences.items() if spelt.search(words(entry))} == {}


@pytest.mark.parametrize(
    ("language", "pack", "courts", "card", "name", "short"),
    [
        ("fr", "french", "8-9-10", "QS", "la dame de pique", "D♠"),
        ("fr", "italian", "8-9-10", "QS", "le cavalier d'épées", "cavalier d'épées"),
        ("co", "corsican", "10-10-10", "JD", "u sbiru di danari", "sbiru di danari"),
        ("en", "corsican", "8-9-10", "JS", "the sbiru of swords", "sbiru of swords"),
        ("it", "french", "8-9-10", "QD", "la donna di quadri", "D♦"),
        ("it", "corsican", "8-9-10", "QH", "la regina di coppe", "regina di coppe"),
        ("it", "italian", "10-10-10", "QH", "il cavallo di coppe", "cavallo di coppe"),
        ("it", "italian", "9-8-10", "QH", "la regina di coppe", "regina di coppe"),
        ("es", "spanish", "9-8-10", "JC", "el caballo de bastos", "caballo de bastos"),
        ("es", "spanish", "8-9-10", "JD", "la sota de oros", "sota de oros"),
        ("en", "spanish", "8-9-10", "7D", "the seven of coins", "7 of coins"),
    ],
)
def test_a_card_is_named_as_its_pack_shows_it(language, pack, courts, card, name, short):
    voice = scopa.Voice(language, pack=pack, courts=courts)
    assert voice.say("web.card.cancelled", card=card).startswith(name + ",")
    assert voice.card(card) == short


def test_sentences_follow_the_pack():
    voice = scopa.Voice("es", pack="spanish")
    assert voice.say("point.settebello") == "Siete de oros"
    assert voice.say("option.courts.9-8-10") == "La reina vale 8; el caballo, 9, y el rey, 10."
    assert voice.say("move.not_in_hand", card="QH") == "El caballo de copas no está en tu mano."
    assert voice.say("ruling.equal", card="JD").startswith("Sota de oros se lleva")


def test_only_french_counts_zero_as_singular():
    said = {each: scopa.Voice(each).say("board.points", count=0) for each in ("fr", "es", "en")}
    assert said == {"fr": "0 point", "es": "0 puntos", "en": "0 points"}
    assert "vide" in scopa.Voice("fr").tell(option_sentence("table_size", 0))


def test_no_key_is_in_two_topics():
    keys = Counter(
        key for file in FOLDER.glob("en/*.json") for key in json.loads(file.read_bytes())
    )
    assert [key for key, uses in keys.items() if uses > 1] == []


def test_the_code_gives_known_keys_all_their_parameters():
    used = list(keys_in_code())
    assert len(used) > 100
    assert [key for key, _ in used if key not in ENGLISH] == []
    needs = {key: {name for name, _ in placeholders(ENGLISH[key])} for key, _ in used}
    assert [key for key, given in used if None not in given and needs[key] - given] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_preset_and_value_has_its_sentence(language):
    voice = scopa.Voice(language)
    sentences = [voice.say(f"preset.{name}.about") for name in PRESETS]
    for name, option in OPTIONS.items():
        sentences += [voice.tell(option_sentence(name, value)) for value in option.values[:10]]
    assert all(sentence.endswith(".") for sentence in sentences)
    assert len(set(sentences)) == len(sentences)


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ({"LANG": "co_FR.UTF-8"}, "co"),
        ({"LANG": "fr_FR", "LC_ALL": "it_IT@euro"}, "it"),
        ({"LANG": "de_DE", "LANGUAGE": "de:fr"}, "fr"),
        ({"LANG": "French_France.1252"}, "fr"),
        ({"LANG": "es_ES.UTF-8"}, "es"),
        ({"LANG": "Spanish_Spain.1252"}, "es"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, settings, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert system_language() == language
