"""The customs of Scopone, which decide between moves that are too close to call."""

import math
from types import SimpleNamespace

import pytest

from scopa import Match, preset
from scopa.bots.customs import HEAD_START, head_starts
from scopa.kernel import best_move
from tests.bots.positions import stacked

TABLE, HAND = "2H 3H 6S 6C", "5D 6D 4H 4S 7C AC KC QC JC"


def favoured(view):
    starts = dict(zip(map(str, view.moves), head_starts(view), strict=True))
    return {move: round(start / HEAD_START) for move, start in starts.items()}


def test_the_leaders_side_unpairs_and_lays_from_a_pair():
    view = stacked(preset("scopone"), TABLE, HAND, players=4, teams=2).view(0)
    starts = favoured(view)
    assert starts["5Dx2H+3H"] > starts["6Dx6S"]
    assert starts["4H"] > starts["7C"]


def test_the_dealers_side_lays_from_a_pair_and_is_free_to_unpair():
    leaders = "KD KH KS QD QH QS JD JH 7S"
    match = stacked(preset("scopone"), TABLE, leaders, HAND, players=4, teams=2).play("KD")
    starts = favoured(match.view(1))
    assert {move for move, start in starts.items() if start} == {"4H", "4S"}


@pytest.mark.parametrize("game", [("famiglia", 4, 2), ("scopone", 4, 0), ("italiana", 2, 0)])
def test_other_games_have_none(game):
    assert not any(head_starts(Match.start(*game, seed=1).view(0)))


@pytest.mark.parametrize(("lead", "chosen"), [(HEAD_START / 2, 1), (2 * HEAD_START, 0)])
def test_a_custom_decides_only_a_close_call(lead, chosen):
    values = [lead, 0.0]
    search = SimpleNamespace(
        match_at_stake=False,
        solve=lambda nodes, wins: None,
        static_values=lambda: values,
        sample=lambda places, guesses, wins: ([[values[p]] * guesses for p in places], []),
    )
    assert best_move(search, 100, math.inf, lambda: True, [0.0, HEAD_START]) == chosen
