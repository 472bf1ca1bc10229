"""Rules through the application: named, warned about and found by questions."""

import pytest

from scopa.engine.presets import PRESETS
from tests.phones import Phone

pytestmark = pytest.mark.anyio


async def test_only_rules_that_may_never_end_carry_a_warning(app):
    assert {preset.rules.warning for preset in (await Phone(app).menu()).presets} == {None}
    endless = {"rules": {"base": "a-perdere", "must_capture": "never"}}
    assert (await Phone(app).check_rules(endless)).warning.key == "rules.may_never_end"


@pytest.mark.parametrize("name", PRESETS)
async def test_the_offered_choices_reach_each_preset_in_at_most_eight_answers(app, name):
    ours, answers = PRESETS[name].rules.options(), {}
    while question := (found := await Phone(app).find_rules({"answers": answers})).question:
        (answers[question.option],) = [
            c.value for c in question.choices if c.value == ours[question.option]
        ]
    assert (found.rules.base, found.rules.changes, len(answers) <= 8) == (name, {}, True)
