"""Cards and moves as people type them.

    move = card [takes] [cards] | with card takes cards
         | [takes] cards with card | cards equals card | card equals cards

Every language's words are read always. `language` only settles what two of them use differently.
"""

import re
from functools import lru_cache

from scopa.engine.cards import ALL_CARDS, Card, Cards, in_order, refuse_repeats
from scopa.engine.errors import RulesError, UnreadableMoveError
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.notation import words
from scopa.engine.notation.scanner import RANKS, SUITS, Spelling, scan
from scopa.engine.rules import Rules

_CARD = "[A2-7JQK][DHSC]"
_WRITTEN_MOVE = re.compile(rf"{_CARD}(?:x{_CARD}(?:\+{_CARD}){{0,39}})?")
_SPANISH_COURTS = {"10": "J", "11": "Q", "12": "K"}


def read_cards(text: str, rules: Rules, language: str | None = None) -> Cards:
    """Read a list of cards, in the order typed."""
    cards = tuple(_card(each, rules, language) for each in scan(text) if isinstance(each, Spelling))
    refuse_repeats(cards)
    return cards


def read_card(text: str, rules: Rules, language: str | None = None) -> Card:
    """Read exactly one card."""
    cards = read_cards(text, rules, language)
    if len(cards) != 1:
        raise UnreadableMoveError("card.unknown", text=text)
    return cards[0]


def read_move(text: str, rules: Rules, language: str | None = None) -> Move:
    """Read the played card and the taken ones: `7Dx3H+4S`, or "take 3H 4S with 7D"."""
    in_pack = rules.pack == len(ALL_CARDS) or "2" not in text
    if in_pack and _WRITTEN_MOVE.fullmatch(text):
        return _as_written(text)
    links: list[str] = []
    groups: list[list[Card]] = [[]]
    for token in scan(text):
        if isinstance(token, Spelling):
            groups[-1].append(_card(token, rules, language))
        else:
            links.append(token)
            groups.append([])
    match links, groups:
        case ["takes", "with"], [[], taken, [card]] if taken:
            pass
        case ["with", "takes"], [[], [card], taken] if taken:
            pass
        case ["with" | "equals"], [taken, [card]] if taken:
            pass
        case ["equals"], [[card], taken] if taken:
            pass
        case _ if set(links) <= {"takes"} and groups[0] and groups[-1]:
            card, *taken = (each for group in groups for each in group)
        case _:
            raise UnreadableMoveError("move.not_a_move", text=text.strip())
    refuse_repeats((card, *taken))
    return Move(card, in_order(taken))


def read_wild(text: str, rules: Rules, language: str | None = None) -> str:
    """Read the rank that the wild seven was declared as: `A`, `5`, `queen`, `fante`."""
    if not (rules.wild_seven and rules.declarations):
        raise RulesError("rules.no_wild_seven")
    try:
        return read_card(f"{text}♠", rules, language).rank
    except UnreadableMoveError:
        ranks = list(dict.fromkeys(card.rank for card in rules.cards))
        raise UnreadableMoveError("card.not_a_rank", text=text, ranks=ranks) from None


def remarks(text: str, rules: Rules, language: str | None = None) -> list[Message]:
    """Say where a donna was read as the 9, though an Italian may have meant the 8."""
    if _court_worth(9, rules) != "Q":
        return []
    return [
        message("card.donna", text=each.typed)
        for each in scan(text)
        if isinstance(each, Spelling) and each.rank == words.DONNA
        if each.suit in words.ITALIAN_SUITS and (SUITS[each.suit] == "D" or language is None)
    ]


@lru_cache(maxsize=16_384)
def _as_written(text: str) -> Move:
    """Read the one form that we write, quickly: records hold the same moves again and again."""
    card, *taken = cards = [Card(text[at : at + 2]) for at in range(0, len(text), 3)]
    refuse_repeats(cards)
    return Move(card, in_order(taken))


def _card(spelling: Spelling, rules: Rules, language: str | None) -> Card:
    card = Card(_rank(spelling, rules, language) + SUITS[spelling.suit])
    if card not in rules.cards:
        raise UnreadableMoveError("card.not_in_pack", card=card, pack=rules.pack)
    return card


def _rank(spelling: Spelling, rules: Rules, language: str | None) -> str:
    rank = RANKS[spelling.rank]
    if rank == words.HORSE:
        return _court_worth(9, rules) or "Q"
    if rank == words.DONNA:  # Southern Italian packs call their 8 so, and Corsica its queen.
        southern = words.ITALIAN_SUITS.get(spelling.suit, "D") != "D"
        return "J" if southern and language not in (None, "co") else "Q"
    if rank in _SPANISH_COURTS and _is_spanish(spelling, language):
        return _SPANISH_COURTS[rank]
    if rank in ("11", "12"):
        raise UnreadableMoveError("card.unknown", text=spelling.typed)
    if rank in ("8", "9", "10"):
        if court := _court_worth(int(rank), rules):
            return court
        raise UnreadableMoveError("card.courts_alike", text=spelling.typed)
    return rank


def _court_worth(value: int, rules: Rules) -> str | None:
    courts = [court for court in "JQK" if rules.value(Card(court + "D")) == value]
    return courts[0] if len(courts) == 1 else None


def _is_spanish(spelling: Spelling, language: str | None) -> bool:
    if spelling.suit not in words.SPANISH_SUITS:
        return False
    if spelling.suit not in words.ITALIAN_SUITS or RANKS[spelling.rank] != "10":
        return True
    # Both languages say "oro", and an Italian 10 is the king.
    if {spelling.rank, spelling.of} & words.ITALIAN:
        return False
    return bool(spelling.of) or language not in ("it", "co")
