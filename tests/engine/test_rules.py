import dataclasses
import pickle
import re
import sys
from pathlib import Path

import pytest

import scopa
from scopa.engine.options import OPTIONS
from scopa.engine.presets import PRESETS
from scopa.engine.rules import stored_options, stored_rules
from scopa.engine.seating import Seating
from tests.engine.positions import FAMIGLIA


def test_every_field_of_the_rules_is_a_declared_option():
    assert [field.name for field in dataclasses.fields(scopa.Rules)] == list(OPTIONS)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"napola": True, "pack": 36}, ["Napola", "40 cards"]),
        ({"all_coins": "match", "misere": True}, ["lowest score wins", "Playing to lose"]),
        ({"lead": 3}, ["lead", "1, 2"]),
        ({"opening_fifteen": True}, ["captures that make fifteen", "Turn it off"]),
        ({"primiera": "7-2", "pack": 36}, ["primiera", "40 cards"]),
        ({"primiera": "7-6-7"}, ["primiera", "7 twice"]),
        ({"primiera": "7-8"}, ["primiera", "7-8"]),
        ({"target": 0}, ["target", "1 to 999"]),
        ({"target": True}, ["target", "True"]),
        ({"hand_size": 2.5}, ["hand_size", "2.5"]),
        ({"last_sweep": "maybe"}, ["last_sweep", "true, false"]),
        ({"must_captur": "never"}, ["Did you mean must_capture"]),
    ],
)
def test_rules_that_cannot_work_are_refused_with_their_cause(options, words):
    with pytest.raises(scopa.RulesError) as refusal:
        FAMIGLIA.replace(**options)
    assert all(word in str(refusal.value) for word in words)


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("primiera", 7, "7"),
        ("primiera", "7, 6, a", "7-6-A"),
        ("primiera", [7, 6, "A"], "7-6-A"),
        ("target", " 21 ", 21),
        ("target", 21.0, 21),
        ("pack", "36", 36),
        ("redeal", "Three Kings", "three-kings"),
        ("ace_takes_all", False, "no"),
        ("re_bello", "Oui", True),
    ],
)
def test_a_value_is_read_by_its_option(name, given, value):
    assert repr(getattr(FAMIGLIA.replace(**{name: given}), name)) == repr(value)


def test_a_preset_is_found_as_people_write_it():
    assert scopa.preset("Scopa d’assi") == scopa.preset("scopa-d-assi")
    with pytest.raises(scopa.RulesError, match="Did you mean famiglia"):
        scopa.preset("famille")


@pytest.mark.parametrize(("players", "teams"), [(1, 0), (7, 0), (4, 1), (4, 3), (5, 2), ("2", 0)])
def test_an_impossible_seating_is_refused(players, teams):
    with pytest.raises(scopa.RulesError):
        scopa.Match.start(players=players, teams=teams)


def test_custom_fills_in_the_seating():
    assert PRESETS["scopone"].seating() == PRESETS["adecec"].seating(4) == Seating(4, 2)
    assert PRESETS["famiglia"].seating(4) == PRESETS["adecec"].seating(4, 0) == Seating(4)


def test_a_match_is_seated_by_custom_unless_told_otherwise():
    assert scopa.Match.start("scopone").seating == Seating(4, 2)
    assert scopa.Match.start("scopone", 2).seating == scopa.Match.start().seating == Seating(2)
    ours = scopa.preset("scopone").replace(target=16)
    assert scopa.Match.start(ours, "customary").seating == Seating(4, 2)
    assert scopa.Match.start("famiglia", "customary", teams=2).seating == Seating(4, 2)


def test_the_lead_passes_on_from_the_first_leader():
    match = scopa.Match.start(FAMIGLIA.replace(target=99), players=3, first_leader=2)
    while len(match.results) < 2:
        match = match.play(match.moves[0])
    assert ([deal.setup.leader for deal in match.deals], match.first_leader) == ([2, 0, 1], 2)


def test_a_wrong_argument_is_refused_with_its_real_cause():
    with pytest.raises(scopa.UnreadableMoveError, match="in capitals"):
        scopa.Card("7d")
    with pytest.raises(scopa.RulesError, match="whole number, such as 0, and not as '0'"):
        scopa.Match.start().view("0")


@pytest.mark.parametrize("name", PRESETS)
def test_stored_options_give_their_rules_back(name):
    assert stored_rules(stored_options(scopa.preset(name))) == scopa.preset(name)


def test_matches_and_refusals_cross_between_processes():
    match = scopa.Match.start(seed=1)
    copy = pickle.loads(pickle.dumps(match))
    assert copy.play(copy.moves[0]) == match.play(match.moves[0])
    error = pickle.loads(pickle.dumps(scopa.IllegalMoveError("move.not_in_hand", card="7D")))
    assert (type(error), "7♦" in str(error)) == (scopa.IllegalMoveError, True)


def test_the_engine_imports_only_itself_and_the_standard_library():
    files = Path(scopa.engine.__file__).parent.glob("*.py")
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    imported = set(
        re.findall(
            r"^ *(?:from|import) (scopa\.engine|\w+)[\w.]*(?: import |$)", source, re.MULTILINE
        )
    )
    assert imported - sys.stdlib_module_names == {"scopa.engine"}
