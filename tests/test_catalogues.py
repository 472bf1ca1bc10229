"""The four languages say the same things, and say everything that the code asks of them."""

import ast
import json
from collections import Counter
from pathlib import Path

import pytest

import scopa
from scopa.engine.options import OPTIONS
from scopa.engine.presets import PRESETS
from scopa.i18n import LANGUAGES, catalogue
from scopa.i18n.catalogue import FOLDER
from scopa.i18n.locales import system_language
from scopa.i18n.rule_words import option_sentence
from scopa.i18n.voice import PLACEHOLDER

ENGLISH = catalogue("en")
FORMS = {"", "card", "cards", "name", "rank", "moves", "list", "and"}


def placeholders(entry):
    """Each parameter with its form. A plural form may spell its count out."""
    templates = [entry] if isinstance(entry, str) else [entry["one"], entry["other"], "{count}"]
    return {(name, form.lower()) for name, form in PLACEHOLDER.findall(" ".join(templates))}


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


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_or_placeholder_is_missing(language):
    entries = catalogue(language)
    assert entries.keys() == ENGLISH.keys()
    assert [
        key for key in entries if placeholders(entries[key]) != placeholders(ENGLISH[key])
    ] == []
    assert {form for entry in entries.values() for _, form in placeholders(entry)} <= FORMS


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
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, settings, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert system_language() == language
