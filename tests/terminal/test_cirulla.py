"""Cirulla at the prompt."""

import scopa
from scopa import records
from tests.command_line import run
from tests.engine.positions import deck_starting

MOVES = ("moves", "--rules", "cirulla", "--hand", "7H", "--table", "KD 5S 2C")


def test_moves_are_listed_for_a_declared_wild_seven():
    assert run(*MOVES, "--json").json()["moves"] == ["7Hx2C+5S"]
    assert run(*MOVES, "--json", "--wild", "a").json()["moves"] == ["7Hx2C+5S+KD"]
    assert run(*MOVES, "--json", "--wild", "10").json()["moves"] == ["7HxKD", "7Hx5S"]
    said = run(*MOVES, "--wild", "re", "--lang", "it").out
    assert all(words in said for words in ("vale come il re", "(carta uguale)", "(quindici)"))


def test_a_wild_rank_that_cannot_be_is_refused():
    assert "not a rank" in run(*MOVES, "--wild", "X").err
    assert "no wild seven" in run("moves", "--hand", "7H", "--wild", "A").err


def test_piles_are_scored_with_their_declarations():
    piles = ("--pile", "JD QD KD", "--pile", "AH", "--declared", "0,13")
    points = run("score", "--rules", "cirulla", *piles, "--json").json()["points"]
    assert (points["grande"], points["declarations"]) == ([5, 0], [0, 13])
    assert "no declarations" in run("score", *piles).err


def test_a_declaration_is_announced_and_its_hand_stays_in_sight(tmp_path):
    match = scopa.Match.start("cirulla", decks=[deck_starting("KD QH JS 6C 2D 5D KS 4S 4H 7H")])
    seats = (records.Player("Anna"), records.Player(bot="greedy"))
    records.write(records.Record(match, seats), tmp_path / "match.json")
    said = run("play", "--resume", tmp_path / "match.json", typed="q\n").out
    assert "Birbante knocks: Decino (4♥ 4♠ 7♥), 10 points.\n7♥ plays as the four." in said
    assert all(words in said for words in ("Birbante, face up", "10 declared", "=4"))
