"""Three bots or more, and the arena from Python."""

import pytest

import scopa
from scopa.arena import BotFaultError, compare
from tests.arena import odd_bots
from tests.arena.test_arena import ODD, arena
from tests.command_line import run

BOTS = ("random", "greedy", "novice")
FEW = ("--pairs", 12, "--seed", 3, "--workers", 1)


@pytest.mark.parametrize("game", [(), ("--players", 3), ("--rules", "a-perdere")], ids=str)
def test_a_bots_margin_is_the_mean_of_its_duels(game):
    result = arena(*BOTS, *FEW, *game)
    for row in result["table"]:
        duels = [arena(row["name"], other, *FEW, *game) for other in BOTS if other != row["name"]]
        low, high = row["interval"]
        assert low < row["margin"] < high
        # A bot's seed follows its place in the duel, so only the first's duels are the same.
        if row["name"] == BOTS[0] or "--players" in game:
            assert row["margin"] == pytest.approx(sum(duel["margin"] for duel in duels) / 2)
    margins = [row["margin"] for row in result["table"]]
    assert margins == sorted(margins, reverse=not result["lower_is_better"])
    assert result["table"][0]["name"] == "greedy"
    if "--players" not in game:
        assert sum(margins) == pytest.approx(0)
        assert (len(result["pairings"]), result["deals"]) == (3, 72)


def test_whole_matches_share_out_the_wins():
    table = arena(*BOTS, "--pairs", 3, "--workers", 1, "--matches")["table"]
    assert sum(row["matches_won"] for row in table) == pytest.approx(1.5)


def test_python_gives_the_commands_table_from_names_or_objects():
    printed = arena(*BOTS, *FEW)["table"]
    table = compare("random", scopa.bots.create("greedy"), "novice", pairs=12, seed=3)
    assert [(row.margin, [*row.interval]) for row in table] == [
        (row["margin"], row["interval"]) for row in printed
    ]
    lines = run("arena", *BOTS, *FEW).out.splitlines()[2:11:3]
    assert [line.split(" points")[0] for line in lines] == [
        f"{row['name']}: {row['margin']:+.3f}" for row in printed
    ]


def test_python_gets_the_position_in_which_a_bot_failed():
    with pytest.raises(BotFaultError, match=r"Crasher failed on deck 0.*ZeroDivision") as failure:
        compare("random", odd_bots.Crasher(), pairs=1)
    assert len(failure.value.fault.match.view(None).plays) == 7


@pytest.mark.parametrize(
    ("bot", "options", "cause"),
    [
        (odd_bots.Cheat, {}, "is not a bot"),
        ("gredy", {}, "Did you mean greedy"),
        ("greedy", {"pairs": 0}, "pairs must be"),
        ("greedy", {"workers": "2"}, "workers must be"),
    ],
)
def test_python_refuses_what_makes_no_duel(bot, options, cause):
    with pytest.raises(scopa.ScopaError, match=cause):
        compare("random", bot, **options)


def test_ctrl_c_prints_the_decks_that_every_pair_has_played(monkeypatch):
    monkeypatch.setattr(odd_bots.Interrupter, "moves", 0)
    ran = run("arena", f"{ODD}:Interrupter", "random", "novice", "--pairs", 99, "--workers", 1)
    assert (ran.code, ran.err) == (130, "Stopped after 5 of 99 decks.\n")
    assert ran.out.count("points a deal") == 3
