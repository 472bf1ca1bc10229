import random
import subprocess
import sys

import pytest

import scopa
from scopa import records
from scopa.engine.presets import PRESETS
from tests.command_line import run
from tests.strategies import play_at_random


def test_moves():
    ran = run("moves", "--hand", "7D 3H", "--table", "4S 3C", "--json")
    assert ran.json()["moves"] == ["7Dx3C+4S", "3Hx3C"]
    assert run("moves", "--hand", "settebello", "--table", "", "--json").json()["moves"] == ["7D"]


def test_moves_rules_on_one_move():
    position = ["moves", "--hand", "dame de pique", "--table", "QH 7S 2C", "--move"]
    assert "an equal card comes before a sum" in run(*position, "QS 7S 2C").out
    assert run(*position, "QS QH", "--json").json()["allowed"] is True


@pytest.mark.parametrize(
    ("flags", "hand", "table", "move"),
    [
        ("--rules italiana --lang it", "donna di coppe", "5D 3S 4C", "JHx3S+5D"),
        ("--rules italiana --lang co", "donna di coppe", "5D 3S 4C", "QHx4C+5D"),
        ("--rules escoba", "10 de oro", "7D 5D", "JDx7D"),
        ("--rules chkobba", "cavalier de carreau", "5H 4S 3C", "JDx4S+5H"),
    ],
)
def test_moves_reads_courts_as_their_players_mean_them(flags, hand, table, move):
    ran = run("moves", *flags.split(), "--hand", hand, "--table", table, "--json")
    assert ran.json()["moves"] == [move]


def test_moves_says_how_it_read_the_cards():
    ran = run("moves", "--hand", "donna di denari", "--lang", "it", "--cards", "italian")
    assert "letta come il 9" in ran.out and "cavallo di denari" in ran.out
    asked = ["--hand", "7D", "--table", "3H 4S", "--move", "take 3H 4S with 7D", "--json"]
    assert run("moves", *asked).json()["allowed"] is True


def test_score():
    piles = ["score", "--pile", "7D 6H", "--pile", "7S 7C AH", "--sweeps", "1,0"]
    assert run(*piles, "--json").json()["totals"] == [3, 2]
    assert "2 (7♠ 7♣)" in run(*piles).out
    empty = run("score", "--pile", "", "--pile", "6H", "--set", "primiera=7", "--json")
    assert empty.json()["totals"] == [0, 1]


def test_the_sheet_says_which_card_cancels_another():
    piles = ["score", "--pile", "7H 6H AH 7D", "--pile", "7S 7C", "--lang", "fr"]
    said = run(*piles, "--set", "primiera_cancel=higher").out
    assert "6♥ annulé par le 7♥" in said and "A♥ annulé par le 7♥" in said


def test_rules_are_listed_explained_and_written(tmp_path):
    listed = run("rules").out
    assert all(name in listed for name in PRESETS)
    assert "Tutte e figure valenu 10." in run("rules", "adecec", "--lang", "co").out
    run("rules", "adecec", "--set", "Target=31", "--write", tmp_path / "ours.toml")
    assert records.load_rules(tmp_path / "ours.toml") == scopa.preset("adecec").replace(target=31)
    assert "ADECEC (target=31)" in run("rules", tmp_path / "ours.toml").out


def test_a_rule_file_is_explained_for_the_pack(tmp_path):
    run("rules", "escoba", "--lang", "es", "--write", tmp_path / "casa.toml")
    assert "El bando con más oros" in (tmp_path / "casa.toml").read_text("utf-8")


def test_replay_opens_the_hands_of_finished_deals_only(tmp_path):
    match = play_at_random(scopa.Match.start(seed=1), random.Random(1), 38)
    records.save(match, tmp_path / "match.json")
    first, second = run("replay", tmp_path / "match.json").out.split("Deal 2")
    assert (first.count("  Player 2: "), second.count("  Player 2: ")) == (36, 0)
    summary = run("replay", tmp_path / "match.json", "--json").json()
    assert (summary["score"], summary["winner"]) == (list(match.score), None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("moves --hand 7D --table 7d", "twice"),
        ("moves --hand 2D --rules adecec", "36"),
        ("moves --hand zz --lang=fr", "n'est pas une carte"),
        ("moves --hand zz --lang fr", "7♦, D♠"),
        ("moves --hand JH,JH --lang it --cards italian --rules chkobba", "Il cavallo di coppe"),
        ("moves --hand 7D --lang de", "co, fr, it, en, es"),
        ("moves --hand 7D --cards tarot", "corsican, italian"),
        ("moves --hand 7D --set target", "option=value"),
        ("moves --hand 7D --rules famila", "famiglia"),
        ("moves --hand 7D --rules gone.toml", "gone.toml"),
        ("moves", "--hand"),
        ("score --pile 7D", "once for each side"),
        ("score --pile 7D --pile 7D", "twice"),
        ("score --pile 7D --pile 6D --sweeps 1", "--sweeps"),
        ("score --pile 7D --pile 6D --sweeps 1,-1", "--sweeps"),
        ("play --name \u3164", "a name"),
        ("play --players 7", "2 to 6"),
        ("play --players two", "--players"),
        ("play --players 5 --teams 2", "equal size"),
        ("play --bot gredy", "greedy"),
        ("play --players 2 --humans 3", "--players"),
        ("play --save no/such/folder.json", "cannot be written"),
        ("replay .", "cannot be read"),
        ("plya", "play"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(arguments, cause):
    ran = run(*arguments.split())
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err


def test_simple_commands_import_nothing_heavy():
    script = (
        "import sys; from scopa import cli\n"
        "cli.run(['moves', '--hand', '7D'])\n"
        "cli.run(['play', '--bot', 'greedy']); cli.run(['--help'])\n"
        "sys.exit(str({'numba', 'numpy', 'fastapi', 'sqlalchemy'} & set(sys.modules)))"
    )
    ran = subprocess.run([sys.executable, "-c", script], input="", capture_output=True, text=True)
    assert ran.stderr.strip() == "set()"
