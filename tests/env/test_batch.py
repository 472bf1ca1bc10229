"""`Batch` against `env`, which is its specification."""

import numpy as np
import pytest
from hypothesis import given, settings

import scopa
from scopa.env import Batch, PolicyBot, encode, env
from tests.strategies import any_rules, like_cirulla, seatings, seeds


def random_actions(step, rng):
    return (step.action_mask * (1 + rng.random(step.action_mask.shape))).argmax(axis=1)


def compare(rules, players, teams, seed, size=2, deals=2):
    """Give one `env` each game's decks and actions, and return how many moves took several."""
    batch, rng = Batch(rules, players, teams, size, seed), np.random.default_rng(seed % 2**32)
    games = [env(rules, players, teams) for _ in range(size)]
    step, fresh, ended, half_made = batch.reset(), [True] * size, 0, 0
    assert not (step.done.any() or step.rewards.any())
    while ended < deals * size:
        for number, game in enumerate(games):
            if fresh[number]:
                game.reset(options={"decks": [batch.match(number).deal.setup.deck]})
            seen = game.observe(game.agent_selection)
            assert game.agent_selection == f"player_{step.turn[number]}"
            assert np.array_equal(step.observation[number], seen["observation"])
            assert np.array_equal(step.action_mask[number], seen["action_mask"])
        actions, turns = random_actions(step, rng), step.turn
        step = batch.step(actions)
        for number, game in enumerate(games):
            game.step(actions[number])
            assert step.done[number] == game.terminations["player_0"]
            assert list(step.rewards[number]) == pytest.approx(list(game.rewards.values()))
        fresh, ended = step.done, ended + step.done.sum()
        half_made += (step.turn == turns).sum()
    return half_made


@settings(max_examples=30)
@given(any_rules | like_cirulla, seatings, seeds)
def test_it_equals_env_step_for_step_under_any_rules(rules, seating, seed):
    compare(rules, seating.players, seating.teams, seed)


@pytest.mark.parametrize("name", ["famiglia", "escoba", "a-perdere", "asso-pigliatutto", "cirulla"])
def test_it_equals_env_where_moves_take_several_actions(name):
    assert compare(scopa.preset(name).replace(must_capture="never"), 2, 0, seed=1) > 10


def test_a_seed_repeats_the_decks_and_no_two_games_share_one():
    def decks(batch, seed=None):
        batch.reset(seed)
        return [batch.match(game).deal.setup.deck for game in range(batch.size)]

    batch = Batch(size=50, seed=1)
    first = decks(batch)
    assert first == decks(Batch(size=50, seed=1)) == decks(Batch(size=50), seed=1)
    assert len({*first, *decks(batch), *decks(Batch(size=50, seed=2))}) == 150


def test_a_game_can_be_had_as_a_match_and_steps_can_be_kept():
    batch, rng = Batch("scopone", size=3, seed=1), np.random.default_rng(1)
    step = first = batch.reset()
    kept = first.observation.copy()
    for _ in range(20):
        step = batch.step(random_actions(step, rng).tolist())
    match = batch.match(2)
    hand = [card.order for card in match.view(match.turn).hand]
    assert (match.turn, hand) == (step.turn[2], list(np.flatnonzero(step.observation[2, :40])))
    assert np.array_equal(first.observation, kept)


@pytest.mark.parametrize("action", [40, 41, 64 + 3, -1, 2**62])
def test_a_masked_action_is_refused_and_changes_no_game(action):
    batch = Batch(size=3, seed=1)
    actions = batch.reset().action_mask.argmax(axis=1)
    with pytest.raises(scopa.IllegalMoveError, match=f"{action} is masked in game 2"):
        batch.step([*actions[:2], action])
    assert batch.match(0).view(0).plays == ()
    batch.step(actions)


@pytest.mark.parametrize("actions", [[1, 2], [[1, 2, 3]], [1.0, 2.0, 3.0], "abc", None])
def test_what_is_not_an_action_for_each_game_is_refused(actions):
    batch = Batch(size=3)
    with pytest.raises(scopa.ScopaError, match=r"call reset\(\) first"):
        batch.step(actions)
    batch.reset()
    with pytest.raises(scopa.IllegalMoveError, match="each of the 3 games"):
        batch.step(actions)


@pytest.mark.parametrize("size", [0, -1, 10**9, 2.5, "8"])
def test_a_bad_size_is_refused(size):
    with pytest.raises(scopa.RulesError, match="size must be a whole number from 1"):
        Batch(size=size)


def test_a_policy_plays_the_same_as_a_bot_and_in_a_batch():
    weights = np.random.default_rng(1).random((413, 41))

    def policy(observation, mask):
        return ((observation @ weights) ** 9 % 1 + mask).argmax(axis=-1)

    batch = Batch(scopa.preset("escoba").replace(must_capture="never"), size=1, seed=1)
    step, match = batch.reset(), batch.match(0)
    assert np.array_equal(encode(match.view(0)), step.observation[0])
    for _ in range(35):
        match = match.play(PolicyBot(policy).choose(match.view(match.turn)))
        while step.turn[0] != match.turn:
            step = batch.step([policy(step.observation[0], step.action_mask[0])])
        assert batch.match(0) == match
    with pytest.raises(scopa.IllegalMoveError, match="40 is masked"):
        PolicyBot(lambda *_: 40).choose(scopa.Match.start("italiana", seed=1).view(0))
