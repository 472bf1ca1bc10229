"""Cards and moves as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from scopa.engine import card_words as words
from scopa.engine.cards import Card, Cards, in_order, refuse_repeats
from scopa.engine.errors import UnreadableMoveError
from scopa.engine.moves import Move
from scopa.engine.rules import Rules

_RANKS = words.RANK_LETTERS | words.RANK_WORDS
_SUITS = words.SUIT_LETTERS | words.SUIT_SYMBOLS | words.SUIT_WORDS
_NICKNAMES = {name.replace(" ", ""): card for name, card in words.NICKNAMES.items()}
_SEPARATORS = r"\s,;+&.\"\[\]()"
_LONGEST_TEXT = 4000  # The whole pack in full names is a quarter of this.


def read_cards(text: str, rules: Rules) -> Cards:
    """Read a list of cards, in the order typed."""
    cards = tuple(card for card in _scan(text, rules) if card)
    refuse_repeats(cards)
    return cards


def read_card(text: str, rules: Rules) -> Card:
    """Read exactly one card."""
    cards = read_cards(text, rules)
    if len(cards) != 1:
        raise UnreadableMoveError("card.unknown", text=text)
    return cards[0]


def read_move(text: str, rules: Rules) -> Move:
    """Read the played card and then the taken ones, with or without an `x` between."""
    found = list(_scan(text, rules))
    cards = [card for card in found if card]
    if not cards or not found[0] or not found[-1]:
        raise UnreadableMoveError("move.not_a_move", text=text.strip())
    refuse_repeats(cards)
    return Move(cards[0], in_order(cards[1:]))


def _any_of(choices: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(map(re.escape, choices), key=len, reverse=True))})"


@cache
def _token() -> re.Pattern[str]:
    rank, symbol = _any_of(_RANKS), _any_of(words.SUIT_SYMBOLS)
    of = rf"[\s-]*(?:{_any_of(words.OF.split())}[\s-]*)?"
    end = "(?![a-wyz])"  # An x may follow at once: it opens the taken cards.
    nickname = "|".join(name.replace(" ", r"[\s-]*") for name in words.NICKNAMES)
    forms = (
        rf"(?P<nickname>{nickname}){end}",
        rf"(?P<rank1>{rank}){of}(?P<suit1>{_any_of(words.SUIT_WORDS)}){end}",
        # In "AS ♦7" the symbol belongs to the rank after it.
        rf"(?P<rank2>{rank})(?!\s+{symbol}[0-9a-wyz]){of}(?P<suit2>{symbol})",
        rf"(?P<rank3>{_any_of(words.RANK_LETTERS)}) ?(?P<suit3>[dhsc]){end}",
        rf"(?P<suit4>{symbol})\s*(?P<rank4>{rank})(?!\d){end}",
        rf"(?P<takes>[x×*:]|->|{_any_of(words.TAKES.split())}\b)",
        rf"[{_SEPARATORS}]+|l'|{_any_of(words.FILLERS.split())}\s+(?=\S)",
        r"a\s+(?=donna|carta)",  # Corsican's article. Any other lone A is an ace without a suit.
    )
    return re.compile("|".join(forms))


def _plain(letter: str) -> str:
    """Drop case, accents, and the invisible marks that phones add to suit symbols."""
    parts = unicodedata.normalize("NFKD", letter).casefold().replace("œ", "oe").replace("’", "'")
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def _scan(text: str, rules: Rules) -> Iterator[Card | None]:
    """Yield each card, and None for each word that means "takes"."""
    if len(text) > _LONGEST_TEXT:
        raise UnreadableMoveError("card.unknown", text=text[:20] + "…")
    pieces = list(text.lower()) if text.isascii() else [_plain(letter) for letter in text]
    plain, at = "".join(pieces), 0
    while at < len(plain):
        token = _token().match(plain, at)
        if token is None:
            typed_at = [index for index, piece in enumerate(pieces) for _ in piece][at]
            raise UnreadableMoveError("card.unknown", text=_stray_words(text[typed_at:]))
        at = token.end()
        parts = {name.rstrip("1234"): part for name, part in token.groupdict().items() if part}
        if "nickname" in parts:
            yield Card(_NICKNAMES[re.sub(r"[\s-]", "", parts["nickname"])])
        elif "rank" in parts:
            yield _card(_RANKS[parts["rank"]], _SUITS[parts["suit"]], token[0], rules)
        elif "takes" in parts:
            yield None


def _stray_words(rest: str) -> str:
    """Return the first word of `rest`, or all three of a misspelt "7 de careau"."""
    word = f"[^{_SEPARATORS}]+"
    found = re.match(rf"{word}(?:\s+{_any_of(words.OF.split())}\s+{word})?", rest, re.IGNORECASE)
    return found[0] if found else rest


def _card(rank: str, suit: str, typed: str, rules: Rules) -> Card:
    if rank in ("8", "9", "10"):
        courts = [court for court in "JQK" if rules.value(Card(court + suit)) == int(rank)]
        if len(courts) != 1:
            raise UnreadableMoveError("card.courts_alike", text=typed.upper())
        rank = courts[0]
    card = Card(rank + suit)
    if card not in rules.cards:
        raise UnreadableMoveError("card.not_in_pack", card=card, pack=rules.pack)
    return card
