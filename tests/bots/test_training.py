"""`scopa train`, from self-play to a champion that uses the result."""

import itertools
import shlex
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from scopa import preset
from scopa.arena import trial
from scopa.arena.outcomes import Outcome
from scopa.bots import levels, training, weight_lookup, weights
from scopa.engine.seating import Seating
from tests.arena.cluster import cluster
from tests.command_line import run

TWO = Seating(2)
RULES = preset("quindici").replace(misere=True)  # No shipped net is lent to it.
GAME = ("--rules", "quindici", "--set", "misere=true", "--workers", 1)
TINY = ("train", *GAME, "--pairs", 30)


@pytest.fixture
def verdicts(monkeypatch):
    """Stand in for the trials, which a tiny net would not pass. Fill it with their margins."""
    given = []

    def played(duels, decks, executor):
        # Over 30 decks, this spread gives an interval of about 0.1 each way.
        mean = given.pop(0) * (-1 if duels[0].rules.misere else 1)
        return [(0, n, Outcome(mean + 0.26 * (-1) ** n, 1, 0, ())) for n in decks]

    monkeypatch.setattr(trial, "run", played)
    monkeypatch.setattr(training, "_STEPS_A_TASK", 4)
    return given


def test_a_tiny_net_is_tried_and_not_kept():
    ran = run(*TINY, "--deals", 200, "--json")
    assert (ran.code, '"kept": false' in ran.out, "Not kept" in ran.err) == (1, True, True)
    assert "Trial against expert" in ran.err
    assert not levels.champion_knows(RULES, TWO)


@pytest.mark.parametrize(
    ("name", "seating"), [("famiglia", Seating(4, 2)), ("a-perdere", Seating(3))]
)
def test_self_play_teaches_a_random_net_to_play_better(name, seating):
    plan = training.TrainingPlan(preset(name), seating, deals=10_000, tasks=1)
    spoilt = training.start(plan)
    spoilt.memory[0] = np.random.default_rng(0).normal(0, 0.3, spoilt.memory[0].shape)
    with ThreadPoolExecutor(1) as executor:
        *_, learnt = training.train(plan, spoilt, executor)
        duel = trial.against_holder(learnt.weights(plan, ""), spoilt.weights(plan, ""))
        *_, tally = trial.play(duel, 100, executor)
    assert trial.verdict(tally).low > 0


def test_kept_weights_are_used_and_their_command_makes_them_again(verdicts, tmp_path):
    verdicts += [0.2] * 2
    assert run(*TINY, "--deals", 300, "--seed", 4, "--json").json()["kept"]
    assert levels.champion_knows(RULES.replace(target=11), TWO)
    file = weight_lookup.own_file(RULES, TWO)
    assert list(file.parent.iterdir()) == [file]
    assert file.stat().st_size <= 1_000_000
    assert np.load(file, allow_pickle=False)["weights"].dtype == np.float16
    again = shlex.split(weights.read(file).command)[1:]
    assert run(*again, "--workers", 1, "--output", tmp_path / "again.npz").code == 0
    assert (tmp_path / "again.npz").read_bytes() == file.read_bytes()


def test_training_goes_on_from_a_file(verdicts, tmp_path):
    verdicts.append(0.2)
    first, file = weight_lookup.SHIPPED / "italiana-2.npz", tmp_path / "more.npz"
    assert run(*TINY, "--deals", 16, "--start", first, "--output", file).code == 0
    before, after = (np.frombuffer(weights.read(each).net(), np.float32) for each in (first, file))
    assert 0 < abs(after - before).max() < 0.05
    assert weights.read(file).deals == weights.read(first).deals + 16
    assert weights.read(file).command.startswith(f"{weights.read(first).command} --output ")
    missing = run(*TINY, "--start", tmp_path / "none.npz")
    assert (missing.code, "none.npz" in missing.err) == (2, True)


@pytest.mark.parametrize("margin", [-0.2, 0.05])
def test_a_net_whose_lead_over_expert_may_be_luck_is_not_kept(verdicts, margin):
    verdicts.append(margin)
    assert run(*TINY, "--deals", 50).code == 1
    assert not levels.champion_knows(RULES, TWO)


@pytest.mark.parametrize(("margin", "decks"), [(0.2, 250), (-0.2, 250), (0.02, 2000), (0, 4000)])
def test_a_trial_goes_on_until_the_winner_is_plain(verdicts, margin, decks):
    verdicts += [margin] * 5
    plan = training.TrainingPlan(RULES, TWO, deals=1)
    duel = trial.against_expert(training.start(plan).weights(plan, ""))
    *_, tally = trial.play(duel, None, None)
    assert trial.verdict(tally).decks == decks


def test_the_trial_is_the_arenas_duel():
    plan = training.TrainingPlan(RULES, TWO, deals=1, seed=3)
    progress = training.start(plan)
    progress.memory[0] = np.random.default_rng(0).normal(0, 0.1, progress.memory[0].shape)
    candidate = progress.weights(plan, "")
    with ThreadPoolExecutor(1) as executor:
        *_, tally = trial.play(trial.against_expert(candidate), 4, executor)
    weight_lookup.own_file(RULES, TWO).parent.mkdir(parents=True)
    weight_lookup.own_file(RULES, TWO).write_bytes(candidate.to_bytes())
    ran = run("arena", "champion", "expert", *GAME, "--pairs", 4, "--seed", 3, "--json")
    assert ran.json()["interval"] == list(tally.margin().interval)


def test_better_weights_are_not_replaced(verdicts):
    verdicts += [0.2, -0.01, 0.01, 0.2]
    for seed, code, holder in ((1, 0, 1), (2, 1, 1), (3, 0, 3)):
        assert run(*TINY, "--deals", 50, "--seed", seed).code == code
        assert weight_lookup.find(RULES, TWO).seed == holder


@pytest.mark.parametrize(
    ("margins", "goes_on", "is_kept"),
    [([-0.1], True, False), ([0.1, 0.2], True, True), ([0.1, -0.1], False, False)],
)
def test_weights_set_aside_return_by_a_trial_and_are_not_lost_to_worse(
    verdicts, margins, goes_on, is_kept
):
    rules, file = preset("escoba"), weight_lookup.own_file(preset("escoba"), TWO)
    old = replace(weight_lookup.shipped(rules, TWO), edition=1, seed=9)
    file.parent.mkdir(parents=True)
    file.write_bytes(old.to_bytes())
    verdicts += margins
    flags = ("--rules", "escoba", "--workers", 1, "--pairs", 30, "--deals", 1)
    ran = run("train", *flags, *(("--start", file) if goes_on else ()))
    assert (ran.code == 0, verdicts) == (is_kept, [])
    assert (weight_lookup.find(rules, TWO).source == str(file)) == is_kept
    assert (weights.read(file) == old) != is_kept


def test_an_interrupted_run_goes_on_to_the_same_weights(verdicts, monkeypatch, tmp_path):
    verdicts += [0.2] * 2
    flags = (*TINY, "--deals", 600, "--output")
    run(*flags, tmp_path / "whole.npz")
    calls, usual = itertools.count(), training.self_play

    def interrupted(*given):
        if next(calls) == 5:
            raise KeyboardInterrupt
        return usual(*given)

    monkeypatch.setattr(training, "self_play", interrupted)
    assert run(*flags, tmp_path / "parts.npz").code == 130
    assert not (tmp_path / "parts.npz").exists()
    assert "Going on from deal" in run(*flags, tmp_path / "parts.npz").out
    assert (tmp_path / "parts.npz").read_bytes() == (tmp_path / "whole.npz").read_bytes()


def test_a_damaged_checkpoint_starts_the_course_again():
    plan = training.TrainingPlan(RULES, TWO, deals=100)
    plan.checkpoint_file.parent.mkdir(parents=True)
    whole = training.start(plan)._replace(generation=1).to_bytes()
    for content, generation in ((whole, 1), (whole[:999], 0), (b"", 0), (b"text", 0)):
        plan.checkpoint_file.write_bytes(content)
        assert training.resume(plan).generation == generation


def test_new_options_leave_the_names_that_version_1_gave_to_files():
    plan = training.TrainingPlan(preset("famiglia"), TWO, deals=1000)
    assert plan.checkpoint_file.name == "cd7ec8fb14bb3aab.checkpoint"
    assert weight_lookup.own_file(plan.rules, TWO).name == "2-55ba900e.npz"


def test_a_file_that_cannot_be_written_is_refused_before_any_work(tmp_path):
    ran = run(*TINY, "--output", tmp_path)
    assert (ran.code, "cannot be written" in ran.err, ran.out) == (2, True, "")


def test_a_cluster_gives_the_local_result(scratch_home, tmp_path):
    def learnt(*flags):
        ran = run(*TINY, "--deals", 300, "--tasks", 3, "--json", *flags)
        (checkpoint,) = scratch_home.glob("weights/*.checkpoint")
        memory = np.load(checkpoint)["memory"].tobytes()
        checkpoint.unlink()
        return ran.out, memory

    local = learnt()
    with cluster(tmp_path) as (address, _):
        assert learnt("--scheduler", address) == local


def test_a_checkpoint_of_the_first_release_is_resumed():
    plan = training.TrainingPlan(RULES, TWO, deals=100_000)
    first = weight_lookup.SHIPPED / "italiana-2.npz"
    memory = np.stack([np.load(first)["weights"].astype(np.float32)] * 3)
    plan.checkpoint_file.parent.mkdir(parents=True)
    plan.checkpoint_file.write_bytes(training.Progress(7, memory).to_bytes())
    resumed = training.resume(plan)
    assert resumed.generation == 7
    assert resumed.memory[0].tobytes() == bytes(weights.read(first).net())
