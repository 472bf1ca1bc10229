import pytest

import scopa
from scopa.engine.captures import captures
from scopa.engine.cards import without
from tests.engine.positions import FAMIGLIA, ITALIANA, cards, deal_at, moves


def test_a_nine_has_two_captures():
    assert moves("QD", "AH 3H 4S 5C 7S") == ["QDxAH+3H+5C", "QDx4S+5C"]


def test_taken_cards_may_come_in_any_order():
    deal = deal_at(["7D", "KC"], "3H 4S QH")
    shuffled = scopa.Move(scopa.Card("7D"), ("4S", "3H"))
    assert deal.play("7Dx4S+3H") == deal.play("7Dx3H+4S") == deal.play(shuffled)
    assert str(deal.play("7Dx4S+3H").plays[-1].move) == "7Dx3H+4S"


def test_a_bare_card_is_laid_where_that_is_legal_and_else_takes():
    never = FAMIGLIA.replace(must_capture="never")
    assert deal_at(["7D", "KC"], "7H", never).play("7D").table == cards("7D 7H")
    assert deal_at(["7D", "KC"], "7H").play("7D").table == ()


def test_the_fullest_table_gives_a_king_1698_captures():
    table = without(FAMIGLIA.cards, cards("KD KH KS KC"))
    assert len(set(captures(scopa.Card("KD"), table, FAMIGLIA))) == 1698


@pytest.mark.parametrize(
    ("options", "hand", "table", "move", "reason"),
    [
        (
            {},
            "QD",
            "QH 7S 2C",
            "QDx7S+2C",
            "The queen must take the queen: an equal card comes before a sum.",
        ),
        ({}, "7D 2H", "7S", "2H", "You cannot lay a card while your 7♦ can take."),
        ({}, "7D", "7S", "7H", "The seven of hearts (7♥) is not in your hand."),
        ({}, "7D", "7S", "7Dx7C", "The seven of clubs (7♣) is not on the table."),
        ({}, "7D", "2S 4S", "7Dx2S+4S", "7♦ is worth 7, but 2♠ and 4♠ add up to 6."),
        ({}, "7D", "2S", "7Dx2S", "7♦ is worth 7, but 2♠ is worth 2."),
        ({}, "7D", "7S", scopa.Move("7D"), "You cannot lay 7♦: a card that can take must take."),
        ({"capture": "fifteen"}, "7D", "7S", "7Dx7S", "7♦ and 7♠ add up to 14, not 15."),
        (
            {"ace_takes_all": "sweep"},
            "AD",
            "2S 4S",
            "ADx2S",
            "A♦ takes the whole table: here the ace takes all.",
        ),
        (
            {"fewest_cards": True},
            "7D",
            "AS 2S 4S 3S",
            "7DxAS+2S+4S",
            "7♦ must take as few cards as it can: here, 2.",
        ),
    ],
)
def test_a_refused_move_says_why(options, hand, table, move, reason):
    with pytest.raises(scopa.IllegalMoveError) as refusal:
        deal_at([hand, "KC"], table, FAMIGLIA.replace(**options)).play(move)
    assert str(refusal.value) == reason


def test_an_ambiguous_move_lists_the_choices():
    with pytest.raises(scopa.AmbiguousMoveError, match=r"7♦ takes 2♣ \+ 5♣; 7♦ takes 3♥ \+ 4♠"):
        deal_at(["7D", "KC"], "3H 4S 2C 5C").play("7D")


@pytest.mark.parametrize(
    "move", [None, 7, ["7D"], scopa.Move("7D", None), scopa.Move(7), "", "x7S", "7Dx"]
)
def test_what_is_no_move_is_unreadable(move):
    with pytest.raises(scopa.UnreadableMoveError):
        deal_at(["7D", "KC"], "7S", ITALIANA).play(move)
