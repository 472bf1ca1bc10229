"""Scopa as an OpenSpiel game."""

import pickle
import random
import runpy
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import scopa
from scopa import Match, ScopaError, preset
from scopa.arena import compare
from scopa.engine.dealing import needs_redeal
from scopa.engine.presets import PRESETS
from scopa.engine.scoring import margin

pyspiel = pytest.importorskip("pyspiel")
spiel = pytest.importorskip("scopa.openspiel")

EXAMPLES = Path(__file__).parents[2] / "examples"
GAMES = [
    {},
    {"rules": "famiglia", "players": 3, "teams": 0},
    {"rules": "scopone-10"},
    {"rules": "cirulla"},
    {"rules": "cirulla", "players": 4, "leader": 3},
    {"rules": "corsa", "players": 5, "options": "misere:true redeal:three-alike primiera:7-6-A"},
    {"rules": "escoba-espanola", "players": 6, "teams": 3},
]


def step(state, rng):
    if state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def played(rules, plays, seed=1, **seating):
    match, rng = Match.start(rules, seed=seed, **seating), random.Random(seed)
    for _ in range(plays):
        match = match.play(rng.choice(match.moves))
    return match


def leaves(state, is_leaf, chance=1.0):
    if is_leaf(state):
        yield state, chance
        return
    ways = state.chance_outcomes() if state.is_chance_node() else None
    for action, share in ways or [(action, 1) for action in state.legal_actions()]:
        yield from leaves(state.child(action), is_leaf, chance * share)


@pytest.mark.parametrize("parameters", GAMES, ids=str)
def test_it_passes_openspiels_own_checks_with_serialisation(parameters):
    game = pyspiel.load_game("scopa", parameters)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    state = game.new_initial_state()
    for _ in range(30):
        step(state, random.Random(1))
    again, later = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert (again.start, later.position) == (game.start, state.position)
    assert str(pickle.loads(pickle.dumps(state)).clone()) == str(state)
    assert pickle.loads(pickle.dumps(game)).new_initial_state().position == game.start


@pytest.mark.parametrize("name", PRESETS)
def test_each_move_has_one_spelling_and_a_deal_pays_what_the_engine_scores(name):
    match, rng = Match.start(name, seed=3), random.Random(3)
    state = spiel.load(name).state_at(match.deal)
    while not match.results:
        first = state
        ends = [end for end, _ in leaves(state, lambda s: s is not first and not s.position.picked)]  # noqa: B023
        moves = [end.position.deal.plays[-1].move for end in ends]
        assert Counter(moves) == Counter(match.moves)
        assert state.view(match.turn) == match.view(match.turn)
        state, match = ends[place := rng.randrange(len(ends))], match.play(moves[place])
        while state.is_chance_node():
            state.apply_action(state.position.next_towards(match.deal))
    sign, sides = -1 if match.rules.misere else 1, map(match.seating.side, range(6))
    assert state.returns() == [sign * margin(match.score, s) for s in sides][: state.num_players()]


@pytest.mark.parametrize("redeal", ["never", "three-alike", "two-aces"])
def test_every_opening_table_that_stands_is_as_likely(redeal):
    rules = preset("corsa").replace(table_size=3, redeal=redeal)
    start = spiel.load(rules, 3).new_initial_state()
    found = {s.position.dealt: p for s, p in leaves(start, lambda s: len(s.history()) == 3)}
    tables = [cards for cards in combinations(rules.cards, 3) if not needs_redeal(cards, rules, 3)]
    assert found == pytest.approx(dict.fromkeys(tables, 1 / len(tables)))


def test_an_ending_deals_every_pair_of_hands_once_from_the_rounds_start():
    match = played(preset().replace(hand_size=2), 29, first_leader=1)
    game = pyspiel.load_game(str(spiel.ending(match)))
    found = list(leaves(game.new_initial_state(), lambda state: not state.is_chance_node()))
    assert len({state.position.deal.hands for state, _ in found}) == len(found) == 28 * 15
    assert [chance for _, chance in found] == pytest.approx([1 / 420] * 420)
    assert {(s.view(1).plays, s.current_player()) for s, _ in found} == {(match.deal.plays[:28], 1)}
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("parameters", GAMES, ids=str)
def test_resampling_moves_the_hidden_cards_and_nothing_that_a_seat_knows(parameters):
    game, rng, moved = pyspiel.load_game("scopa", parameters), random.Random(2), 0
    state = game.new_initial_state()
    while not state.is_terminal():
        step(state, rng)
        if rng.random() < 0.7 and not state.position.picked:
            continue
        seat = rng.randrange(game.num_players())
        other = state.resample_from_infostate(seat, rng.random)
        for kind in ("information_state", "observation"):
            for asked in (f"{kind}_string", f"{kind}_tensor"):
                assert getattr(other, asked)(seat) == getattr(state, asked)(seat)
        assert other.legal_actions(seat) == state.legal_actions(seat) or state.is_chance_node()
        moved += other.position.dealt != state.position.dealt
    assert moved > 5


def test_an_open_hand_is_in_every_information_state():
    match = next(m for seed in range(99) if (m := played("cirulla", 0, seed)).view(0).shown[1])
    state = spiel.state_of(match)
    assert f"shown 1 {' '.join(match.deal.hands[1])}" in state.information_state_string(0)
    for _ in range(5):
        guess = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(0.0, 1.0))
        assert guess.view(1).hand == match.deal.hands[1]


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"rules": "famigla"}, "Did you mean famiglia"),
        ({"options": "napola"}, "name:value"),
        ({"options": "pack:52"}, "pack"),
        ({"players": 7}, "7"),
        ({"leader": 2}, "seat"),
        ({"opening": "AD 2D 3D"}, "4 cards of the opening table"),
        ({"opening": "AD 2D 3D 4D", "moves": "KD"}, "whole rounds"),
        ({"opening": "KH KD QH QD", "moves": "AD 2D 3DxKH 4D 5D 6D"}, "is worth 10"),
    ],
)
def test_bad_parameters_are_named(parameters, cause):
    with pytest.raises(ScopaError, match=cause):
        pyspiel.load_game("scopa", parameters)


def test_the_example_of_ismcts_plays_in_the_arena_and_sees_no_hidden_card():
    make = runpy.run_path(EXAMPLES / "openspiel_ismcts.py")["bot"]
    assert len(compare(make(1, simulations=3), "random", rules="cirulla", pairs=1)) == 2
    view = played("italiana", 20).view(0)
    views = [Match.sample(view, seed).view(0) for seed in range(3)]
    assert len({make(1, simulations=9).choose(each) for each in views}) == 1


def test_the_example_of_cfr_converges():
    first, last = runpy.run_path(EXAMPLES / "openspiel_cfr.py")["solve"](iterations=5)
    assert 0 <= last < first / 4


def test_a_state_from_a_match_is_that_match():
    match = played("famiglia", 50, players=3)
    view = spiel.state_of(match).view(match.turn)
    assert scopa.bots.create("greedy").choose(view) in match.moves
    assert (view.leader, view.plays, view.hand) == (
        1,
        match.deal.plays,
        match.view(match.turn).hand,
    )
