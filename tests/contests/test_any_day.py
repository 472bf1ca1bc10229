"""Every format, with all that goes wrong in a hall."""

import pytest

from tests.contests.days import a_day

SIZES = [*range(2, 19), 22, 31, 32, 33, 47, 64, 65, 128, 130]
PLANS = {
    "pools": {"format": "pools"},
    "pools and consolation": {"format": "pools", "consolation": True, "tables": 5},
    "knockout": {"format": "knockout", "tables": 3},
    "knockout and consolation": {"format": "knockout", "consolation": True},
    "swiss": {"format": "swiss"},
    "round robin": {"format": "round-robin"},
}


@pytest.mark.parametrize("plan", PLANS)
def test_a_contest_ends_by_its_rules(plan):
    for count in SIZES:
        too_long = plan == "round robin" and 33 < count < 130
        if not too_long and (count >= 6 or "pools" not in plan):
            for seed in range(4 if count < 14 else 1):
                a_day(count, seed, mishaps=min(count, 12) * (seed != 1), **PLANS[plan])


@pytest.mark.parametrize("count", range(3, 13))
def test_a_swiss_of_many_rounds_ends_by_its_rules(count):
    for rounds in range(count // 2, count + count % 2):
        a_day(count, rounds, mishaps=3, format="swiss", rounds=rounds)
