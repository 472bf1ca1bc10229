"""The champion's files."""

import io
import itertools
import json
import random
import re
import zipfile
from pathlib import Path

import numpy as np
import pytest

from scopa import FileError, Match, bots, preset
from scopa.bots import levels, weight_lookup, weights
from scopa.bots.analysis import analyse
from scopa.engine.seating import Seating

FIRST = Path(__file__).with_name("weights-v1.npz")  # It never changes.
TWO, PAIRS = Seating(2), Seating(4, teams=2)
TRAINED = [
    ("famiglia", TWO),
    ("italiana", TWO),
    ("adecec", TWO),
    ("famiglia", PAIRS),
    ("scopone", PAIRS),
    ("scopone-10", PAIRS),
    ("adecec", PAIRS),
    ("escoba", TWO),
    ("cirulla", TWO),
    ("cirulla", PAIRS),
    ("famiglia", Seating(3)),
    ("famiglia", Seating(4)),
    ("italiana", Seating(3)),
]


def choices(name, rules, seating):
    match, rng, made = (
        Match.start(rules, seating.players, seating.teams, 1),
        random.Random(1),
        [],
    )
    for _ in range(70):
        made.append(bots.create(name, 1).choose(match.view(match.turn)))
        assert made[-1] in match.moves
        match = match.play(rng.choice(match.moves))
    return made


def install(content, rules="corsa", seating=TWO):
    file = weight_lookup.own_file(preset(rules) if isinstance(rules, str) else rules, seating)
    file.parent.mkdir(parents=True)
    file.write_bytes(content)
    return file


def test_weights_of_version_1_load_and_play_legally_to_any_target():
    install(FIRST.read_bytes())
    rules = preset("corsa").replace(target=31)
    assert weight_lookup.find(rules, TWO).deals == 0
    assert not levels.champion_knows(rules, Seating(5))
    assert choices("champion:20", rules, TWO) != choices("expert:20", rules, TWO)


def test_a_users_weights_come_before_shipped_ones():
    rules = preset("corsa")
    assert weight_lookup.find(rules, TWO).deals > 0
    install(rezipped({"seed": 5}))
    assert weight_lookup.find(rules, TWO).seed == 5


@pytest.mark.parametrize(
    ("rules", "seating", "about", "is_used"),
    [
        (preset("scopone"), PAIRS, {}, False),
        (preset("scopone").replace(napola=True), PAIRS, {}, False),
        (preset("scopone"), PAIRS, {"edition": 2}, True),
        (preset("escoba").replace(target=31), TWO, {}, False),
        (preset("quindici"), TWO, {}, True),
        (preset("famiglia"), TWO, {}, True),
    ],
)
def test_a_users_weights_give_way_to_a_newer_net_for_their_game(
    rules, seating, about, is_used, caplog
):
    game = {"rules": rules.options(), "players": seating.players, "teams": seating.teams}
    file = install(content := rezipped(game | about), rules, seating)
    for _ in range(2):
        assert (weight_lookup.find(rules, seating).source == str(file)) == is_used
    assert [file.name in line for line in caplog.messages] == ([] if is_used else [True])
    assert file.read_bytes() == content


def test_every_shipped_file_is_one_of_the_trained_games():
    assert sorted(file.name for file in weight_lookup.SHIPPED.iterdir()) == sorted(
        f"{name}-{seating.players}{'-alone' * (seating == Seating(4))}.npz"
        for name, seating in TRAINED
    )
    assert max(file.stat().st_size for file in weight_lookup.SHIPPED.iterdir()) <= 1_000_000


@pytest.mark.parametrize(("name", "seating"), TRAINED)
def test_shipped_weights_name_what_made_them_and_play_legally(name, seating):
    rules = preset(name)
    found = weight_lookup.find(rules, seating)
    assert (found.rules, found.seating) == (rules, seating)
    last = found.command.split(" && ")[-1]
    assert last.startswith(f"scopa train --rules {name} --players {seating.players} ")
    assert sum(map(int, re.findall(r"--deals (\d+)", found.command))) == found.deals
    assert f"--seed {found.seed} " in f"{last} "
    assert choices("champion:20", rules, seating) != choices("expert:20", rules, seating)


@pytest.mark.parametrize(
    ("rules", "seating", "lender"),
    [
        (preset("famiglia").replace(target=21, napola=True), TWO, "famiglia"),
        (preset("adecec").replace(coins="four"), TWO, "adecec"),
        (preset("adecec").replace(courts="8-9-10"), TWO, "famiglia"),
        (preset("corsa"), TWO, "italiana"),
        (preset("italiana"), PAIRS, "famiglia"),
        (preset("famiglia").replace(hand_size=9), PAIRS, "scopone"),
        (preset("scientifico"), PAIRS, "scopone-10"),
        (preset("corsa"), PAIRS, "famiglia"),
        (preset("quindici"), TWO, "escoba"),
        (preset("a-perdere"), TWO, None),
        (preset("italiana"), Seating(4), "famiglia"),
        (preset("famiglia"), Seating(5), None),
    ],
)
def test_the_nearest_weights_are_borrowed_only_where_they_help(rules, seating, lender):
    found = weight_lookup.find(rules, seating)
    assert (found and found.rules) == (lender and preset(lender))


def test_without_weights_the_champion_is_the_expert():
    rules = preset("a-perdere")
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
        (lambda: rezipped({"format": 99}), "format version 99"),
        (lambda: rezipped({"rules": 3}), "not sound weights"),
        (lambda: rezipped({"rules": {"pack": 52}}), "pack"),
        (lambda: rezipped(numbers=saved(np.zeros(7))), "not sound weights"),
        (lambda: rezipped(numbers=saved(np.array([print], object))), "not sound weights"),
        (lambda: rezipped(numbers=saved(np.load(FIRST)["weights"] * np.nan)), "not sound"),
    ],
)
def test_a_damaged_file_gives_way_to_the_shipped_weights_with_one_log_line(damage, cause, caplog):
    view = Match.start("corsa", seed=1).view(0)
    usual, file = analyse(view, effort=8), install(damage())
    assert analyse(view, effort=8) == analyse(view, effort=8) == usual
    (line,) = caplog.messages
    assert cause in line
    assert file.name in line


def test_no_flipped_bit_in_a_header_is_more_than_a_refusal(tmp_path):
    sound, file, refused = FIRST.read_bytes(), tmp_path / "flipped.npz", 0
    with zipfile.ZipFile(FIRST) as archive:
        starts = [member.header_offset for member in archive.infolist()]
        places = [at + n for at in starts for n in range(41)]
        places += range(archive.start_dir, len(sound))
    expected = weights.read(FIRST)
    for place, bit in itertools.product(places, range(8)):
        file.write_bytes(sound[:place] + bytes([sound[place] ^ 1 << bit]) + sound[place + 1 :])
        try:
            assert weights.read(file) == expected
        except FileError:
            refused += 1
    assert refused > 500
