"""Find my family's game: the questions reach the rules, and their pictures are true."""

import pytest
from hypothesis import given, settings

from scopa import Move, RulesError, preset
from scopa.engine.cards import in_order
from scopa.engine.moves import legal_moves
from scopa.engine.options import OPTIONS
from scopa.engine.presets import differences
from scopa.finder.interview import find
from scopa.finder.pictures import PICTURES
from scopa.i18n.rule_words import options_that_matter
from tests.coach.positions import cards
from tests.strategies import any_rules


def interview(ours, details=False):
    """Answer as a family that plays `ours` would."""
    answers = {}
    while question := (found := find(answers)).telling or (details and next(iter(found.open), 0)):
        answers[question.option] = getattr(ours, question.option)
        if OPTIONS[question.option].kind in ("switch", "choice") or not details:
            assert answers[question.option] in question.choices
    return found.rules, answers


@settings(max_examples=6)
@given(any_rules)
def test_the_details_reach_any_rules(ours):
    rules, _ = interview(ours, details=True)
    assert options_that_matter(rules) == options_that_matter(ours)


def test_a_light_change_does_not_lead_to_another_game():
    ours = preset("famiglia").replace(target=21, re_bello=True)
    assert interview(ours)[0] == preset("famiglia").replace(target=21)
    assert differences(interview(ours, True)[0], "famiglia") == {"re_bello": True, "target": 21}


def test_a_family_that_knows_nothing_still_gets_a_game():
    answers = {}
    while question := find(answers).telling:
        answers[question.option] = None
    assert (len(answers), find(answers).rules) == (8, preset("famiglia"))


def test_what_cannot_be_played_is_neither_offered_nor_taken():
    left = {each.option: each.choices for each in find({"pack": "36", "misere": "true"}).open}
    assert ("napola" in left, left["all_coins"]) == (False, ("no", "point"))
    with pytest.raises(RulesError, match="40 cards"):
        find({"pack": 36, "napola": True})
    with pytest.raises(RulesError, match="Did you mean pack"):
        find({"pak": None})


def moves(option, value, **others):
    rows = PICTURES[option].rows
    rules = preset("italiana").replace(**{option: value}, **others)
    hand = cards(rows.get("played") or rows["hand"])
    return legal_moves(hand, in_order(cards(rows["table"])), rules)


@pytest.mark.parametrize("option", [name for name, picture in PICTURES.items() if picture.takes])
def test_a_pictured_answer_is_the_only_legal_move(option):
    picture = PICTURES[option]
    for value in set(OPTIONS[option].values) - {"sum-or-fifteen"}:  # It allows both pictures.
        taken = cards(picture.takes.get(value, ""))
        assert moves(option, value) == (Move(picture.rows["played"], taken),)


@pytest.mark.parametrize("capture", ["sum", "fifteen"])
def test_the_positions_ask_the_same_under_both_ways_to_take(capture):
    def laid(value):
        return [m.card for m in moves("must_capture", value, capture=capture) if not m.taken]

    def sizes(value):
        return {len(move.taken) for move in moves("fewest_cards", value, capture=capture)}

    assert (laid("hand"), laid("card"), laid("never")) == ([], ["3D"], ["3D", "5C"])
    assert sizes(True) < sizes(False)
    assert moves("ace_takes_all", "no", capture=capture) == (Move("AD"),)


def test_the_duty_to_take_and_the_target_are_always_asked():
    answers = {"pack": 36, "courts": "8-9-10"}
    while question := find(answers).telling:
        answers[question.option] = question.choices[0]
    assert {"must_capture", "target"} <= answers.keys()
