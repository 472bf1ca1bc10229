"""The champion's files."""

import io
import json
import random
import shlex
import zipfile

import numpy as np
import pytest

from scopa import FileError, Match, bots, preset
from scopa.bots import levels, weights
from scopa.engine.seating import Seating

SHIPPED = sorted(weights.SHIPPED.glob("*.npz"))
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


@pytest.mark.parametrize(("name", "seating"), [("italiana", TWO)])
def test_shipped_weights_load_and_play_legally(name, seating):
    rules = preset(name).replace(target=31)
    assert levels.champion_knows(rules, seating)
    assert weights.find(rules, seating).rules == preset(name)
    assert choices("champion:20", rules, seating) != choices("expert:20", rules, seating)


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.name)
def test_a_shipped_file_is_small_holds_no_pickle_and_says_what_made_it(file):
    found = weights.read(file)
    assert file.stat().st_size <= 1_000_000
    assert np.load(file, allow_pickle=False)["weights"].dtype == np.float16
    assert shlex.split(found.command)[:2] == ["scopa", "train"]
    assert found.command.endswith(f"--seed {found.seed}")
    assert weights.shipped(found.rules, found.seating) == found


def test_without_weights_the_champion_is_the_expert():
    rules = preset("escoba")
    assert not levels.champion_knows(rules, TWO)
    assert choices("champion:20", rules, TWO) == choices("expert:20", rules, TWO)


def rezipped(about=None, numbers=None):
    with zipfile.ZipFile(SHIPPED[0]) as old, zipfile.ZipFile(content := io.BytesIO(), "w") as new:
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
        (lambda: SHIPPED[0].read_bytes()[:5000], "not sound weights"),
        (lambda: rezipped({"format": 2}), "format version 2"),
        (lambda: rezipped({"rules": 3}), "not sound weights"),
        (lambda: rezipped({"rules": {"pack": 52}}), "pack"),
        (lambda: rezipped(numbers=saved(np.zeros(7))), "not sound weights"),
        (lambda: rezipped(numbers=saved(np.array([print], object))), "not sound weights"),
        (lambda: rezipped(numbers=saved(np.load(SHIPPED[0])["weights"] * np.nan)), "not sound"),
    ],
)
def test_a_damaged_file_is_named(damage, cause):
    file = weights.own_file(preset("corsa"), TWO)
    file.parent.mkdir(parents=True)
    file.write_bytes(damage())
    with pytest.raises(FileError, match=cause) as refusal:
        bots.create("champion").choose(Match.start("corsa", seed=1).view(0))
    assert file.name in str(refusal.value)
