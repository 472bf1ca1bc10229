import random
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, seed_test

import scopa
from scopa.env import actions, env
from tests.engine.positions import deck_starting
from tests.strategies import any_rules, matches, seatings, seeds, with_hidden_cards_shuffled

# PettingZoo warns about any masked environment that is not one of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation|Action mask|Environment:UserWarning")

GAMES = [
    {},
    {"rules": "adecec", "players": 4, "teams": 2},
    {"rules": "cirulla"},
    {"rules": "corsa", "players": 3},
    {"rules": "escoba", "players": 6, "teams": 3, "whole_match": True, "render_mode": "ansi"},
]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_pettingzoos_own_checks(game):
    api_test(env(**game), num_cycles=100)
    seed_test(lambda: env(**game), num_cycles=100)


@given(matches(most_moves=20))
def test_the_actions_reach_every_legal_move_and_no_dead_end(match):
    def reached(picked):
        candidates = actions.matching(match.moves, picked)
        if picked and len(candidates) == 1:
            return set(candidates)
        following = actions.allowed(match.moves, picked)
        assert following
        rising = [action for action in following if len(picked) < 2 or action > picked[-1]]
        return set().union(*(reached((*picked, action)) for action in rising))

    assert reached(()) == set(match.moves)


@settings(max_examples=25)
@given(any_rules, seatings, seeds)
def test_an_episode_pays_each_seat_its_sides_margin(rules, seating, seed):
    game, chance, paid = env(rules, seating.players, seating.teams), random.Random(seed), {}
    game.reset(seed=seed)
    for agent in game.agent_iter():
        seen, paid[agent], over, _, _ = game.last()
        assert game.observation_space(agent).contains(seen)
        game.step(None if over else chance.choice(np.flatnonzero(seen["action_mask"])))
    ours, *theirs = game.unwrapped.view("player_0").score
    lead = ours - sum(theirs) / len(theirs)
    assert paid["player_0"] == pytest.approx(-lead if rules.misere else lead)
    assert sum(paid.values()) == pytest.approx(0)


def test_hidden_cards_and_a_half_made_move_show_in_no_other_observation():
    match = scopa.Match.start(decks=[deck_starting("3H 4S 2C 5C 7D AH KS")])
    games = [env(), env()]
    for game, dealt in zip(
        games, (match, with_hidden_cards_shuffled(match, 1, random.Random(1))), strict=True
    ):
        game.reset(options={"decks": [dealt.deal.setup.deck]})
    games[0].step(scopa.Card("7D").order)
    assert games[0].agent_selection == "player_0"
    np.testing.assert_equal(games[0].observe("player_1"), games[1].observe("player_1"))


def test_a_masked_action_is_refused():
    game = env()
    game.reset(seed=1)
    with pytest.raises(scopa.IllegalMoveError, match="40 is masked"):
        game.step(actions.LAY)


def test_a_missing_extra_names_the_command_that_installs_it():
    script = "import sys; sys.modules['pettingzoo'] = None; from scopa.env import Batch, env"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[env]"' in ran.stderr
