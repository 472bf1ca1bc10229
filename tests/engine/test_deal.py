import pytest

import scopa
from scopa.engine.dealing import layout
from tests.engine.positions import FAMIGLIA, ITALIANA, cards, deal_at, deck_starting


@pytest.mark.parametrize(("rules", "sweep"), [(FAMIGLIA, True), (ITALIANA, False)])
def test_the_last_card_of_a_deal_sweeps_only_with_last_sweep(rules, sweep):
    assert deal_at(["7D", ""], "7S", rules).play("7D").plays[-1].sweep is sweep


def test_the_last_card_of_an_earlier_round_always_sweeps():
    assert deal_at(["7D", ""], "7S", ITALIANA, rounds_left=(3,)).play("7D").plays[-1].sweep


def test_laying_on_an_empty_table_is_no_sweep():
    assert not deal_at(["7D", "KC"], "").play("7D").plays[-1].sweep


@pytest.mark.parametrize(("table", "sweep"), [("2S 5H", False), ("AS", True)])
def test_an_ace_that_takes_all_without_a_sweep_still_sweeps_a_lone_ace(table, sweep):
    deal = deal_at(["AD", "KC"], table, scopa.preset("scopa-d-assi")).play("AD")
    assert (deal.table, deal.plays[-1].sweep) == ((), sweep)


def test_a_leftover_seven_of_diamonds_counts_once_for_the_last_to_take():
    result = deal_at(["2H", "KC"], "2S 7D").play("2H").play("KC").result()
    assert result.piles == (cards("2H 2S 7D KC"), ())
    assert result.point("settebello").awards == (1, 0)
    assert (result.leftovers, result.last_capturer, result.sweeps) == (cards("7D KC"), 0, (0, 0))


def test_nobody_gets_the_table_if_nobody_took():
    match = scopa.Match.start(FAMIGLIA.replace(must_capture="never"), seed=1)
    while not match.results:
        match = match.play(match.moves[0].card)
    assert match.results[0].totals == (0, 0)
    assert len(match.results[0].leftovers) == 40


@pytest.mark.parametrize(
    ("name", "players", "expected"),
    [
        ("famiglia", 5, (5, (3, 4))),
        ("adecec", 2, (4, (3, 3, 3, 3, 4))),
        ("adecec", 4, (4, (3, 3, 2))),
        ("scopone-10", 6, (4, (6,))),
    ],
)
def test_the_pack_is_shared_out(name, players, expected):
    assert layout(scopa.preset(name), players) == expected


@pytest.mark.parametrize(("opening", "sweeps"), [("AD 2D 5D 7D", 1), ("KD QD 4D 7D", 2)])
def test_the_dealer_takes_an_opening_fifteen(opening, sweeps):
    view = scopa.Match.start("escoba", players=3, decks=[deck_starting(opening)]).view(0)
    assert (view.table, view.piles[2], view.sweeps) == ((), cards(opening), (0, 0, sweeps))


def test_three_kings_are_redealt_to_the_same_players_and_leader():
    def start(redeal, seed):
        return scopa.Match.start(ITALIANA.replace(redeal=redeal), players=4, teams=2, seed=seed)

    def kings(match):
        return sum(card.rank == "K" for card in match.view(0).table)

    seed = next(seed for seed in range(5000) if kings(start("never", seed)) >= 3)
    redealt = start("three-kings", seed)
    assert kings(redealt) < 3
    assert (redealt.turn, redealt.view(0).hand_sizes) == (0, (3, 3, 3, 3))


def test_a_given_deck_is_never_redealt():
    match = scopa.Match.start(ITALIANA, decks=[deck_starting("KD KH KS AD")])
    assert match.view(0).table == cards("AD KD KH KS")


@pytest.mark.parametrize(
    ("deck", "cause"),
    [(FAMIGLIA.cards[1:], "lacks A♦"), (("7D", *FAMIGLIA.cards[1:]), "7D.* twice"), (["ZZ"], "ZZ")],
)
def test_a_deck_must_be_the_pack(deck, cause):
    with pytest.raises(scopa.ScopaError, match=cause):
        scopa.Match.start(FAMIGLIA, decks=[deck])
