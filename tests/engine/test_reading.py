import pytest

import scopa
from scopa.engine.reading import read_cards, read_move
from scopa.i18n import LANGUAGES
from tests.engine.positions import FAMIGLIA

SEVENS = [
    "7d",
    "7♦",
    "7♦\ufe0f",
    "7♢",
    "♦7",
    "7 ♦",
    "7 d",
    "７Ｄ",
    "7 de carreau",
    "sette di danari",
]
SEVENS += [
    "7 of diamonds",
    "settebello",
    "Sette Bellu",
    "u sette bonu",
    "carta matta",
    "SEPT DE CARREAU",
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "7D") for typed in SEVENS),
        ("V♥", "JH"),
        ("valet de cœur, Dame de Pique; R♣", "JH QS KC"),
        ("valet de coeur", "JH"),
        ("8♦ 9♦ 10♦ 1♦", "JD QD KD AD"),
        ("7C KD", "7C KD"),
        ("as de pique + AS de trèfle", "AS AC"),
        ("AS AD AH", "AS AD AH"),
        ("AS ♦7 ♥ 3", "AS 7D 3H"),
        ("six de trefle et deux de cœur", "6C 2H"),
        ("rè di bastoni, fante di coppe, asso di spade, cavallo d'oro", "KC JH AS QD"),
        ("a donna di cori", "QH"),
        ("7♦3♥", "7D 3H"),
        ("7D\u00a03H\t4S\n", "7D 3H 4S"),
        ("", ""),
    ],
)
def test_cards_as_people_type_them(typed, meant):
    assert " ".join(read_cards(typed, FAMIGLIA)) == meant


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_we_print_reads_back(language):
    voice = scopa.Voice(language)
    names = [voice.say("move.not_in_hand", card=card).partition(" (")[0] for card in FAMIGLIA.cards]
    assert read_cards(", ".join(names), FAMIGLIA) == FAMIGLIA.cards
    assert read_cards(" ".join(map(voice.card, FAMIGLIA.cards)), FAMIGLIA) == FAMIGLIA.cards
    for text in ("QDx4S+5C", "JS"):
        move = read_move(text, FAMIGLIA)
        assert read_move(voice.move(move), FAMIGLIA) == move


def test_a_number_names_the_court_of_that_value():
    assert read_cards("8♦ 9♦", scopa.preset("chkobba")) == ("QD", "JD")


@pytest.mark.parametrize(
    "typed",
    ["7Dx3H+4S", "7dx4s+3h", "7D 3H 4S", "7♦ × 3♥, 4♠", "7♦️x3♥️+4♠️", "settebello prend 3H et 4S"],
)
def test_moves_as_people_type_them(typed):
    assert str(read_move(typed, FAMIGLIA)) == "7Dx3H+4S"


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("2D", "2D.* 36"),
        ("7D 3H settebello", "7D.* twice"),
        ("7D Banane 3H", '"Banane"'),
        ("♥️3 Éa", '"Éa"'),
        ("A 3H", '"A"'),
        ("3H 7 de careau", '"7 de careau"'),
        ("11♦", '"11♦"'),
        ("7", '"7"'),
        ("10♦", "10♦.* every court"),
        ("8♦", "8♦.* every court"),
    ],
)
def test_a_bad_card_is_named(typed, named):
    with pytest.raises(scopa.UnreadableMoveError, match=named):
        read_cards(typed, scopa.preset("adecec"))
