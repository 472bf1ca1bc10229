import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scopa
from scopa import records
from scopa.engine.options import OPTIONS
from scopa.i18n import LANGUAGES
from tests.records.savings import NAMES, any_saving
from tests.strategies import any_rules

OURS = scopa.preset("adecec").replace(must_capture="never", target=31, re_bello=True)


def read(text):
    return records.rules_from_bytes(text.encode(), "ours.toml").rules


@given(any_rules, st.sampled_from(NAMES) | st.text(max_size=20), st.sampled_from(LANGUAGES))
def test_written_rules_are_strict_toml_and_read_back(rules, name, language):
    text = records.rules_to_text(rules, name, language)
    assert tomllib.loads(text)["version"] == max(option.since for option in OPTIONS.values())
    assert records.rules_from_bytes(text.encode(), "file") == (rules, name)


@any_saving
def test_a_rule_file_opens_however_it_was_saved(saved):
    data = saved(records.rules_to_text(OURS, NAMES[0], "fr"))
    assert records.rules_from_bytes(data, "file") == (OURS, NAMES[0])


@pytest.mark.parametrize(
    "text",
    [
        'Base = "ADECEC"\nMust-Capture = "Never"\ntarget = "31"\nre_bello = "yes"',
        "base = adecec\nmust capture: never  # ours\ntarget = 31\nre_bello = True",
        "base = “adecec”\nmust_capture\u00a0= « never »\ntarget = 31.0\nre_bello = 1",
    ],
)
def test_options_as_people_type_them(text):
    assert read(text) == OURS


def test_the_base_is_famiglia_unless_named():
    assert read("target = 21") == scopa.preset("famiglia").replace(target=21)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('must_captur = "never"', "Did you mean must_capture"),
        ('base = "adecec"\nnapola = true', "Napola.*40 cards"),
        ("target = 11\nTarget = 21", "target is given twice"),
        ('base = "corsa"\nBase = "adecec"', "base is given twice"),
        ('\nbase = "famiglia', "not valid TOML"),
        ("version = 99", "version 99"),
        ("target = " + "[\n" * 5000, "nested"),
        ("a." * 500_000 + "a = 1", "nested"),
        ("#" * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_rule_file_is_named_with_its_cause(text, cause):
    with pytest.raises(scopa.FileError, match=rf"^ours\.toml: .*{cause}"):
        read(text)


@pytest.mark.parametrize(
    "name", ["çΩc", "e§çÃgf“Ãè", "🃏🃏 ♦♦♦ §§§ ¤¤", "charset=cp1252 é", "É" * 8]
)
def test_a_name_that_looks_like_a_wrong_encoding_reads_back(name):
    assert records.rules_from_bytes(f'name = "{name}"'.encode(), "file").name == name


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_short_file_keeps_its_accents_in_each_encoding_that_version_1_read(encoding):
    for name in ("Dumè", "Nuñez", "Œuf €", "à", "ÀÈ", "§", "Ça", "Éa ü", "’", "Cocò «u Rossu»"):
        assert records.rules_from_bytes(f'name = "{name}"\n'.encode(encoding), "").name == name
