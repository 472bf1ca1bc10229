"""Positions, scores and whole deals whose results come from a separate referee."""

import json
from pathlib import Path

import pytest

import scopa
from scopa.engine.cards import in_order
from scopa.engine.moves import legal_moves
from scopa.engine.notation import read_cards
from scopa.engine.scoring import score_piles


def cases(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text().splitlines()
    return pytest.mark.parametrize(
        "case", list(map(json.loads, lines)), ids=range(1, len(lines) + 1)
    )


def rules_of(case):
    return scopa.preset(case["rules"]).replace(**case["set"])


@cases("moves")
def test_legal_moves(case):
    rules = rules_of(case)
    hand, table = (in_order(read_cards(case[key], rules)) for key in ("hand", "table"))
    assert sorted(map(str, legal_moves(hand, table, rules))) == sorted(case["moves"])


@cases("scores")
def test_scores(case):
    rules = rules_of(case)
    piles = [read_cards(pile, rules) for pile in case["piles"]]
    assert list(score_piles(piles, case["sweeps"], rules).totals) == case["totals"]


@cases("deals")
def test_whole_deals(case):
    assert list(result_of(case).totals) == case["totals"]


@cases("cirulla")
def test_whole_deals_with_declarations(case):
    result = result_of(case)
    declared = [point.awards for point in result.points if point.kind == "declarations"]
    assert list(declared[0] if declared else [0] * len(result.totals)) == case["declared"]
    assert list(result.totals) == case["totals"]


def result_of(case):
    decks = [case["deck"].split()]
    match = scopa.Match.start(rules_of(case), case["players"], case["teams"], decks=decks)
    for move, choices in zip(case["moves"].split(), case["choices"], strict=True):
        assert len(match.moves) == choices
        match = match.play(move)
    return match.results[0]
