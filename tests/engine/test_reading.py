import pytest

import scopa
from scopa.engine.notation import read_cards, read_move, remarks
from tests.engine.positions import FAMIGLIA

SEVENS = [
    "7d",
    "7♦",
    "7♦️",
    "7♢",
    "♦7",
    "7 ♦",
    "7 d",
    "７Ｄ",
    "7 de carreau",
    "sette di danari",
    "7 of diamonds",
    "settebello",
    "Sette Bellu",
    "u sette bonu",
    "carta matta",
    "SEPT DE CARREAU",
    "7bello",
    "il 7 bello",
    "le beau sept",
    "sept d'or",
    "sept d’or",
    "siete de oros",
    "sette bello di denari",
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
        ("un roi de pique, un de pique, une dame de cœur", "KS AS QH"),
        ("a king of spades, an ace of clubs and a 7♦", "KS AC 7D"),
        ("un'asso di coppe e una regina di spade", "AH QS"),
        ("sota de oros, caballo de copas, rey de bastos y as de espadas", "JD QH KC AS"),
        ("a D♦, 7 d ♥, 3d♠", "QD 7H 3S"),
        ("7♦3♥", "7D 3H"),
        ("7D\u00a03H\t4S\n", "7D 3H 4S"),
        ("", ""),
    ],
)
def test_cards_as_people_type_them(typed, meant):
    assert " ".join(read_cards(typed, FAMIGLIA)) == meant


@pytest.mark.parametrize(
    ("typed", "preset", "language", "meant"),
    [
        ("donna di coppe, donna di spade, donna di bastoni", "italiana", "it", "JH JS JC"),
        ("donna di coppe", "italiana", "en", "JH"),
        ("a donna di coppe", "italiana", "co", "QH"),
        ("donna di coppe", "italiana", None, "QH"),
        ("donna di denari, donna di cuori, donna ♠", "italiana", "it", "QD QH QS"),
        ("10 de oro, 11 de copas, 12 de bastos, 10 espadas", "escoba", None, "JD QH KC JS"),
        ("10 de oros, doce de copas", "adecec", "es", "JD KH"),
        ("10 d'oro, 10 di coppe, 10 of swords", "escoba", "es", "KD KH KS"),
        ("10 oro", "italiana", "it", "KD"),
        ("10 oro, 12 oro", "escoba", "es", "JD KD"),
        ("cavalier de carreau, knight of cups, caballo de bastos", "chkobba", None, "JD JH JC"),
        ("cavallo di spade", "italiana", "it", "QS"),
        ("cavallu di spade", "adecec", "co", "QS"),
    ],
)
def test_a_court_follows_the_rules_and_the_language(typed, preset, language, meant):
    assert " ".join(read_cards(typed, scopa.preset(preset), language)) == meant


@pytest.mark.parametrize(
    ("typed", "language", "remarked"),
    [
        ("donna di denari", "it", True),
        ("Donna d'ori", "co", True),
        ("donna di coppe", None, True),
        ("donna di coppe", "it", False),
        ("a donna di danari", "co", False),
        ("donna di quadri", "it", False),
    ],
)
def test_a_donna_that_may_have_been_the_8_is_remarked_on(typed, language, remarked):
    said = [f'"{typed}" was read as the 9. The 8 is "fante".'] * remarked
    assert list(map(str, remarks(typed, FAMIGLIA, language))) == said


def test_a_number_names_the_court_of_that_value():
    assert read_cards("8♦ 9♦", scopa.preset("chkobba")) == ("QD", "JD")


@pytest.mark.parametrize(
    "typed",
    [
        *("7Dx3H+4S", "7dx4s+3h", "7D 3H 4S", "7♦ × 3♥, 4♠", "7♦️x3♥️+4♠️", "3♥+4♠=7♦", "7D = 3H+4S"),
        "settebello prend 3H et 4S",
        "take 3H 4S with 7D",
        "Avec le beau sept, je prends le 3 de cœur et le 4 de pique.",
        "prendo il tre di coppe e il quattro di spade col settebello",
        "chjappu u trè di coppe è u quatru di spade cù u sette bonu",
        "me llevo el 3 de copas y el 4 de espadas con el 7 de oros",
    ],
)
def test_moves_as_people_type_them(typed):
    assert str(read_move(typed, FAMIGLIA)) == "7Dx3H+4S"


@pytest.mark.parametrize(
    "typed", ["", "take 3H 4S", "7D takes", "with 7D", "take 3H with 7D 4S", "3H+4S=5C+2D"]
)
def test_half_a_move_is_refused(typed):
    with pytest.raises(scopa.UnreadableMoveError, match="is not a move"):
        read_move(typed, FAMIGLIA)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("2D", "2D.* 36"),
        ("7D 3H settebello", "7D.* twice"),
        ("7D Banane 3H", '"Banane"'),
        ("♥️3 Éa", '"Éa"'),
        ("A 3H", '"A" lacks its suit'),
        ("A 6", '"A" lacks its suit'),
        ("un roi", '"roi" lacks its suit'),
        ("3b", '"3b" has no suit.* D .diamonds., H .hearts., S .spades. and C .clubs.'),
        ("3H 7 de careau", '"7 de careau"'),
        ("11♦", '"11♦"'),
        ("7", '"7" lacks its suit'),
        ("10♦", "10♦.* every court"),
        ("8♦", "8♦.* every court"),
    ],
)
def test_a_bad_card_is_named(typed, named):
    with pytest.raises(scopa.UnreadableMoveError, match=named):
        read_cards(typed, scopa.preset("adecec"))
