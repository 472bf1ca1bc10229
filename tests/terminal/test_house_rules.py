"""The bonuses, the ends of a match and the warning, as the terminal tells them."""

import scopa
from scopa import records
from scopa.engine.cards import without
from tests.command_line import run
from tests.lopsided import play_lopsided

POOR = "AH 3S 3C 4H 5S 6C KH KS"
RICH = " ".join(without(scopa.preset().cards, tuple(POOR.split())))


def test_score_counts_each_bonus():
    piles = ("score", "--rules", "escoba-espanola", "--pile", POOR, "--pile", RICH)
    points = run(*piles, "--json").json()["points"]
    assert [points[kind] for kind in ("all_coins", "all_sevens", "few_cards")] == [[0, 1]] * 3
    assert "wins the match" not in run(*piles).out
    assert "wins the match" in run(*piles, "--set", "all_coins=match").out


def test_a_replay_says_that_all_the_coins_won(tmp_path):
    rules = scopa.preset("italiana").replace(all_coins="match", target=999)
    records.save(play_lopsided(scopa.Match.start(rules, seed=1), 1), tmp_path / "match.json")
    assert run("replay", tmp_path / "match.json").out.count("that wins the match") == 1


def test_rules_that_may_never_end_come_with_a_warning(tmp_path):
    for command in (["rules"], ["play", "--save", tmp_path / "match.json"]):
        assert "never end" not in run(*command, "--rules", "a-perdere").out
        endless = run(*command, "--rules", "a-perdere", "--set", "must_capture=never")
        assert "may never end" in endless.out
