"""`scopa train`, from self-play to a champion that uses the result."""

import itertools
import shlex
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from scopa import preset
from scopa.bots import levels, training, trial, weights
from scopa.engine.seating import Seating
from tests.arena.cluster import cluster
from tests.command_line import run

TWO = Seating(2)
RULES = preset("chkobba").replace(re_bello=True)
TINY = ("train", "--rules", "chkobba", "--set", "re_bello=true", "--pairs", 30, "--workers", 1)


@pytest.fixture
def verdicts(monkeypatch):
    """Stand in for the trials, which a tiny net would not pass. Fill it with their margins."""
    given = []
    monkeypatch.setattr(trial, "margins", lambda *_: [given.pop(0)] * 30)
    monkeypatch.setattr(training, "_STEPS_A_TASK", 4)
    return given


def test_a_tiny_net_is_tried_and_not_kept():
    ran = run(*TINY, "--deals", 200, "--json")
    assert (ran.code, '"kept": false' in ran.out, "Not kept" in ran.err) == (1, True, True)
    assert "Against expert" in ran.err
    assert not levels.champion_knows(RULES, TWO)


@pytest.mark.parametrize(
    ("name", "seating"), [("famiglia", Seating(4, 2)), ("a-perdere", Seating(3))]
)
def test_self_play_teaches_a_random_net_to_play_better(name, seating):
    course = training.Course(preset(name), seating, deals=2000, tasks=1)
    spoilt = training.start(course)
    spoilt.memory[0] = np.random.default_rng(0).normal(0, 0.3, spoilt.memory[0].shape)
    with ThreadPoolExecutor(1) as executor:
        (learnt,) = training.train(course, spoilt, executor)
        duel = trial.Trial(learnt.weights(course, ""), spoilt.weights(course, ""), searching=False)
        assert trial.Verdict.of(list(trial.margins(duel, 100, executor))).low > 0


def test_kept_weights_are_used_and_their_command_makes_them_again(verdicts, tmp_path):
    verdicts += [0.2] * 4
    assert run(*TINY, "--deals", 300, "--seed", 4, "--json").json()["kept"]
    assert levels.champion_knows(RULES.replace(target=11), TWO)
    file = weights.own_file(RULES, TWO)
    assert list(file.parent.iterdir()) == [file]
    assert file.stat().st_size <= 1_000_000
    assert np.load(file, allow_pickle=False)["weights"].dtype == np.float16
    again = shlex.split(weights.read(file).command)[1:]
    assert run(*again, "--workers", 1, "--output", tmp_path / "again.npz").code == 0
    assert (tmp_path / "again.npz").read_bytes() == file.read_bytes()


def test_a_net_that_judges_well_but_loses_to_expert_is_not_kept(verdicts):
    verdicts += [0.2, -0.01]
    assert run(*TINY, "--deals", 50).code == 1
    assert not levels.champion_knows(RULES, TWO)


def test_better_weights_are_not_replaced(verdicts):
    verdicts += [0.2, 0.2, 0.2, 0.2, -0.1, 0.2, 0.2, 0.1]
    for seed, code, holder in ((1, 0, 1), (2, 1, 1), (3, 0, 3)):
        assert run(*TINY, "--deals", 50, "--seed", seed).code == code
        assert weights.find(RULES, TWO).seed == holder


def test_an_interrupted_run_goes_on_to_the_same_weights(verdicts, monkeypatch, tmp_path):
    verdicts += [0.2] * 4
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
    course = training.Course(RULES, TWO, deals=100)
    course.checkpoint_file.parent.mkdir(parents=True)
    whole = training.start(course)._replace(generation=1).to_bytes()
    for content, generation in ((whole, 1), (whole[:999], 0), (b"", 0), (b"text", 0)):
        course.checkpoint_file.write_bytes(content)
        assert training.resume(course).generation == generation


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
