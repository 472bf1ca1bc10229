"""The cards that each question shows. An option with no entry here is asked in words alone."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.cards import ALL_CARDS, DIAMONDS
from scopa.engine.options import Value

Place: TypeAlias = Literal["cards", "table", "hand", "played", "pile"]


class Picture(NamedTuple):
    """Cards are written in notation, with spaces between."""

    rows: Mapping[Place, str] = {}
    takes: Mapping[Value, str] = {}
    """By answer, what the played card takes."""
    numbers: tuple[int, ...] = ()
    """The common answers, where the option is a number."""


PICTURES: dict[str, Picture] = {
    "pack": Picture({"cards": "2D 2H 2S 2C"}),
    "courts": Picture({"cards": "JD QD KD"}),
    "hand_size": Picture({"hand": "4H 7D KS"}, numbers=(3, 4, 9, 10)),
    "table_size": Picture({"table": "AS 3H 6C KD"}, numbers=(4, 0)),
    "redeal": Picture({"table": "5C KD KH KS"}),
    "capture": Picture({"table": "3H 4S 5C 7C", "played": "7D"}, {"sum": "7C", "fifteen": "3H 5C"}),
    "equal_first": Picture({"table": "2H 3S 5C", "played": "5D"}),
    # These two positions ask the same whether a card takes its own value or makes fifteen.
    "fewest_cards": Picture({"table": "AS 3H 4S 5C 6H", "played": "KD"}),
    "must_capture": Picture({"table": "5H KS", "hand": "3D 5C"}),
    "ace_takes_all": Picture(
        {"table": "4H 5C 6S", "played": "AD"}, {"sweep": "4H 5C 6S", "no-sweep": "4H 5C 6S"}
    ),
    "last_sweep": Picture({"table": "5H", "played": "5C"}),
    "opening_fifteen": Picture({"table": "AS 3H 4C 7H"}),
    "primiera": Picture({"pile": "7D 7H 6S AC"}),
    "primiera_cancel": Picture({"pile": "7H 6H 6S AS"}),
    "primiera_all_suits": Picture({"pile": "7D 7H 7S"}),
    "coins": Picture({"pile": "AD 4D 6D KD"}),
    "napola": Picture({"pile": "AD 2D 3D"}),
    "napola_to": Picture({"pile": "AD 2D 3D 4D 5D 6D 7D"}),
    "grande": Picture({"pile": "JD QD KD"}),
    "re_bello": Picture({"pile": "KD"}),
    "all_coins": Picture({"pile": " ".join(card for card in ALL_CARDS if card.suit == DIAMONDS)}),
    "all_sevens": Picture({"pile": "7D 7H 7S 7C"}),
    "few_cards": Picture({"pile": "AH 3S 3C 4H 5S 6C KH KS"}),
    "declarations": Picture({"hand": "AS 3H 4C"}),
    "wild_seven": Picture({"cards": "7H"}),
    "target": Picture(numbers=(11, 16, 21, 31, 51)),
}
