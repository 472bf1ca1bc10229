"""Cutting typed text into tokens: cards, and the words and signs between them.

    card = rank [of] suit | symbol rank | beautiful rank | rank beautiful | nickname

`words` lists each kind of word, and `reading` says what the tokens mean.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, NoReturn

from scopa.engine.errors import UnreadableMoveError
from scopa.engine.notation import words

RANKS = words.RANK_LETTERS | words.RANK_WORDS
SUITS = words.SUIT_LETTERS | words.SUIT_SYMBOLS | words.SUIT_WORDS
_ROLES = words.ROLES | words.SIGNS
_SEPARATORS = r"\s,;+&.!¡\"«»\[\]()"
_WORD = f"[^{_SEPARATORS}]+"
_LONGEST_TEXT = 4000  # The whole pack in full names is a quarter of this.


class Spelling(NamedTuple):
    """A card as it was typed. Its parts are keys of `RANKS`, `OF` and `SUITS`."""

    typed: str
    rank: str
    of: str
    suit: str


def scan(text: str) -> Iterator[Spelling | str]:
    """Yield each card's spelling, and `takes`, `with` or `equals` for what means so."""
    if len(text) > _LONGEST_TEXT:
        raise UnreadableMoveError("card.unknown", text=text[:20] + "…")
    plain, origins = _plain_text(text)
    at = 0
    while at < len(plain):
        token = _token().match(plain, at) or _article(plain, at, text[origins[at] :])
        if token is None:
            _refuse(text[origins[at] :])
        typed, at = text[origins[at] : origins[token.end()]], token.end()
        if token.lastgroup is None:
            if (role := _ROLES.get(token[0], "filler")) != "filler":
                yield role
            continue
        parts = {name.rstrip("123456"): part for name, part in token.groupdict().items() if part}
        # A nickname has no rank, and what is beautiful has no suit.
        yield Spelling(typed, parts.get("rank", "7"), parts.get("of", ""), parts.get("suit", "d"))


def _plain_text(text: str) -> tuple[str, Sequence[int]]:
    """Return `text` made plain, and where in `text` each letter of that, and its end, came from."""
    if text.isascii():
        return text.lower(), range(len(text) + 1)
    pieces = [_plain(letter) for letter in text]
    return "".join(pieces), [*(at for at, piece in enumerate(pieces) for _ in piece), len(text)]


def _plain(letter: str) -> str:
    """Drop case, accents, and the invisible marks that phones add to suit symbols."""
    parts = unicodedata.normalize("NFKD", letter).casefold().replace("œ", "oe").replace("’", "'")
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def _any_of(choices: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(map(re.escape, choices), key=len, reverse=True))})"


@cache
def _token() -> re.Pattern[str]:
    rank, symbol, of = _any_of(RANKS), _any_of(words.SUIT_SYMBOLS), _any_of([*words.OF, "d"])
    prize = _any_of(word for word in RANKS if RANKS[word] in ("7", "K"))
    coins = _any_of(word for word in words.SUIT_WORDS if SUITS[word] == "D")
    suit, beautiful, gap = _any_of(words.SUIT_WORDS), _any_of(words.BEAUTIFUL), r"[\s-]*"
    end = "(?![a-wyz])"  # An x may follow at once: it opens the taken cards.
    no_article = f"(?!a d{symbol})"  # Corsican's "a D♦" is the queen, and no ace.
    of_coins = f"(?:{gap}{of}{gap}{coins})?"
    nickname = "|".join(name.replace(" ", gap) for name in words.NICKNAMES)
    verbs = _any_of(word for word in words.ROLES if words.ROLES[word] != "filler")
    forms = (
        rf"(?P<nickname>{nickname}){end}",
        rf"(?P<rank1>{rank}){gap}(?:(?P<of>{of}){gap})?(?P<suit1>{suit}){end}",
        # In "AS ♦7" the symbol belongs to the rank after it.
        rf"{no_article}(?P<rank2>{rank})(?!\s+{symbol}[0-9a-wyz]){gap}(?:{of}{gap})?"
        rf"(?P<suit2>{symbol})",
        rf"{no_article}(?P<rank3>{_any_of(words.RANK_LETTERS)}) ?(?P<suit3>[dhsc]){end}",
        rf"(?P<suit4>{symbol})\s*(?P<rank4>{rank})(?!\d){end}",
        rf"(?P<rank5>{prize}){gap}{beautiful}{of_coins}{end}",
        rf"{beautiful}{gap}(?P<rank6>{prize}){of_coins}{end}",
        rf"{_any_of(words.SIGNS)}|{verbs}\b",
        rf"[{_SEPARATORS}]+|{_any_of(words.ELIDED)}|{_any_of(words.ROLES)}(?=\s+\S)",
    )
    return re.compile("|".join(forms))


def _article(plain: str, at: int, typed: str) -> re.Match[str] | None:
    """Match an "a" that is English or Corsican, and no ace that lacks its suit, as in "A 3H"."""
    article = re.compile(r"a\s+").match(plain, at)
    card = article and _token().match(plain, article.end())
    if not (article and card and card.lastgroup):
        return None
    in_words = re.search("[a-z]{3}", card[0])
    in_another_case = typed[0].islower() and not typed[1:].split()[0].islower()
    return article if in_words or in_another_case or card["rank2"] == "d" else None


def _refuse(rest: str) -> NoReturn:
    """Name the words at the start of `rest`, and the part of a card that they lack."""
    found = re.match(rf"({_WORD})(\s+(?:{_any_of(words.OF)}\s+|d['’]){_WORD})?", rest, re.I)
    if found is None:
        raise UnreadableMoveError("card.unknown", text=rest)
    first, suit = "".join(map(_plain, found[1])), found[2]
    if first in RANKS:
        raise UnreadableMoveError("card.bad_suit" if suit else "card.no_suit", text=found[0])
    short = re.fullmatch(r"(\d+)[a-z]+|([a-z])[a-z]", first)
    if short and (short[1] or short[2]) in RANKS and first not in (*words.OF, *_ROLES):
        raise UnreadableMoveError("card.bad_suit", text=found[1])
    raise UnreadableMoveError("card.unknown", text=found[0])
