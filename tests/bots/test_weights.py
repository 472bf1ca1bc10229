"""The champion's files."""

import io
import json
import random
import zipfile
from pathlib import Path

import numpy as np
import pytest

from scopa import FileError, Match, bots, preset
from scopa.bots import levels, weights
from scopa.engine.seating import Seating

FIRST = Path(__file__).with_name("weights-v1.npz")  # It never changes.
TWO = Seating(2)


def choices(name, rules, seating):
    match, chance, made = (
        Match.start(rules, seating.players, seating.teams, 1),
        random.Random(1),
        [],
    )
    for _ in range(70):
        made.append(bots.create(name, 1).choose(match.view(match.turn)))
        assert made[-1] in match.moves
        match = match.play(chance.choice(match.moves))
    return made


def install(content):
    file = weights.own_file(preset("corsa"), TWO)
    file.parent.mkdir(parents=True)
    file.write_bytes(content)
    return file


def test_weights_of_version_1_load_and_play_legally_to_any_target():
    install(FIRST.read_bytes())
    rules = preset("corsa").replace(target=31)
    assert levels.champion_knows(rules, TWO)
    assert not levels.champion_knows(rules, Seating(3))
    assert choices("champion:20", rules, TWO) != choices("expert:20", rules, TWO)


def test_a_users_weights_come_before_shipped_ones(tmp_path, monkeypatch):
    rules = preset("corsa")
    monkeypatch.setattr(weights, "SHIPPED", tmp_path)
    (tmp_path / weights.own_file(rules, TWO).name).write_bytes(FIRST.read_bytes())
    assert weights.find(rules, TWO).seed == 0
    install(rezipped({"seed": 5}))
    assert weights.find(rules, TWO).seed == 5


def test_without_weights_the_champion_is_the_expert():
    rules = preset("escoba")
    assert not levels.champion_knows(rules, TWO)
    assert choices("champion:20", rules, TWO) == choices("expert:20", rules, TWO)


def rezipped(about=None, numbers=None):
    with zipfile.ZipFile(FIRST) as old, zipfile.ZipFile(content := io.BytesIO(), "w") as new:
        new.writestr("about.json", json.dumps(json.loads(old.read("about.json")) | (about or {})))
        new.writestr("weights.npy", numbers or old.read("weights.npy"))
    return content.getvalue()


def saved(array):
    np.save(content := io.BytesIO(), array)
    return content.getvalue()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda: b"", "not sound weights"),
        (lambda: FIRST.read_bytes()[:500], "not sound weights"),
        (lambda: rezipped({"format": 2}), "format version 2"),
        (lambda: rezipped({"rules": 3}), "not sound weights"),
        (lambda: rezipped({"rules": {"pack": 52}}), "pack"),
        (lambda: rezipped(numbers=saved(np.zeros(7))), "not sound weights"),
        (lambda: rezipped(numbers=saved(np.array([print], object))), "not sound weights"),
        (lambda: rezipped(numbers=saved(np.load(FIRST)["weights"] * np.nan)), "not sound"),
    ],
)
def test_a_damaged_file_is_named(damage, cause):
    file = install(damage())
    with pytest.raises(FileError, match=cause) as refusal:
        bots.create("champion").choose(Match.start("corsa", seed=1).view(0))
    assert file.name in str(refusal.value)
