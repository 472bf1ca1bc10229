import random
import re

import scopa
from tests.strategies import with_hidden_cards_shuffled

MATCH = scopa.Match.start("famiglia", 4, 2, seed=1)


def drawn(thing):
    """The cards in its picture, with `?` for one face down."""
    return re.findall(r'title="(.*?)"', thing._repr_html_())


def test_a_card_and_a_move_draw_their_cards():
    assert "7&diams;" in scopa.Card("7D")._repr_html_()
    assert drawn(scopa.Move(scopa.Card("7D"), (scopa.Card("3H"), scopa.Card("4S")))) == [
        "7D",
        "3H",
        "4S",
    ]


def test_a_view_draws_only_what_its_seat_knows():
    view = MATCH.view(1)
    assert drawn(view) == [*view.table, *"???", *view.hand, *"??????"]
    other = with_hidden_cards_shuffled(MATCH, 1, random.Random(1))
    assert other.view(1)._repr_html_() == view._repr_html_()
    assert "Seat 0, to play: 0 points" in view._repr_html_()
    assert drawn(MATCH.view(None)) == [*view.table, *"?" * 12]


def test_a_match_draws_every_hand_and_its_final_score():
    hands = [card for seat in range(4) for card in MATCH.view(seat).hand]
    assert drawn(MATCH) == [*MATCH.view(0).table, *hands]
    match = MATCH
    while match.winner is None:
        match = match.play(match.moves[0])
    assert f"Seat 1: {match.score[1]} points" in match._repr_html_()
    assert "to play" not in match._repr_html_()
