"""Filling in a catalogue's templates.

`{name}` is plain text, or a nested message. `{name:form}` says how to word the value:

| Form | Value | English |
| --- | --- | --- |
| `card`, `cards` | a card, several | 7♦; 3♥ and 4♠ |
| `the` | a card | the 7♦ |
| `name`, `rank` | a card | the queen of spades; the queen |
| `Name`, `Rank` | a card | the same, to open a sentence |
| `moves` | moves | 7♦ takes 3♥ + 4♠; 7♦ takes 2♣ + 5♣ |
| `list`, `and` | texts | a, b, c; a, b and c |

Coins, cups, swords and batons have no symbols, so their short form is "7 of coins".
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.i18n.catalogue import PACKS, Entry, capital, catalogue
from scopa.i18n.languages import DECLARED, LANGUAGES

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_SHORT_FORM_ASIDE = re.compile(r" \(\{\w+:card\}\)")
_OPENS_WITH_CARD = re.compile(r"\{\w+:cards?\}.*\.$")
MOST_MOVES_LISTED = 25
_LONGEST_QUOTE = 1000
SUIT_SYMBOLS = {"D": "♦", "H": "♥", "S": "♠", "C": "♣"}


@dataclass(frozen=True)
class Voice:
    """Speaks one language, and names cards as `pack` shows them under the option `courts`.

    Without `symbols` it writes French-suited cards in notation: `QD`, not `D♦`.
    """

    language: str = "en"
    symbols: bool = True
    pack: str = "french"
    courts: str = "8-9-10"

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ScopaError("language.unknown", given=self.language, names=LANGUAGES)
        if self.pack not in PACKS:
            raise ScopaError("pack.unknown", given=self.pack, names=PACKS)

    def say(self, key: str, /, **params: Any) -> str:
        """Word a catalogue entry. The parameter `count` picks the plural form."""
        entry = self._entries[key]
        template = entry if isinstance(entry, str) else self._plural(entry, params["count"])
        if self.pack != "french":
            template = _SHORT_FORM_ASIDE.sub("", template)  # It would repeat the name.
        words = PLACEHOLDER.sub(lambda found: self.word(params[found[1]], found[2]), template)
        return capital(words) if _OPENS_WITH_CARD.match(template) else words

    def tell(self, message: Message) -> str:
        """Word a message, such as a refusal's."""
        return self.say(message.key, **message.params)

    def card(self, card: str) -> str:
        """Write a card short, with this language's letter for a court."""
        rank, suit = card[0], card[1]
        if self.pack != "french":
            return self._of_suit(rank if rank.isdigit() else self.say(f"bare.{rank}"), suit)
        return self.say(f"letter.{rank}") + SUIT_SYMBOLS[suit] if self.symbols else card

    def row(self, cards: Iterable[str]) -> str:
        """Write several cards short."""
        return (" " if self.pack == "french" else ", ").join(map(self.card, cards))

    def move(self, move: Move) -> str:
        """Write a move short."""
        if not move.taken:
            return self.say("move.lay", card=move.card)
        return self.say("move.take", card=move.card, taken=" + ".join(map(self.card, move.taken)))

    def word(self, value: Any, form: str | None) -> str:
        """Word a value as the placeholder `{value:form}` would."""
        match form:
            case None:
                return self.tell(value) if isinstance(value, Message) else _clipped(str(value))
            case "card":
                return self.card(value)
            case "the":
                return re.sub(r"\w+$", "", self.word(value, "rank")) + self.card(value)
            case "cards":
                return self._and([self.card(card) for card in value])
            case "rank":
                return self.say(f"rank.{value[0]}")
            case "name":
                return self._of_suit(self.word(value, "rank"), value[1])
            case "Rank" | "Name":
                return capital(self.word(value, form.lower()))
            case "moves":
                more = ["…"] * (len(value) > MOST_MOVES_LISTED)
                return "; ".join([*map(self.move, value[:MOST_MOVES_LISTED]), *more])
            case "list":
                return ", ".join(self.word(item, None) for item in value)
            case "and":
                return self._and([self.word(item, None) for item in value])
        raise ValueError(f"no such placeholder form: {form}")

    @property
    def _entries(self) -> dict[str, Entry]:
        return catalogue(self.language, self.pack, self.courts)

    def _plural(self, forms: dict[str, str], count: float) -> str:
        if count == 0 and "zero" in forms:
            return forms["zero"]
        # A form that spells "one" out can stand for no other number.
        widely = DECLARED[self.language].singular_below_two and "{count}" in forms["one"]
        return forms["one" if count == 1 or (widely and abs(count) < 2) else "other"]

    def _of_suit(self, rank: str, suit: str) -> str:
        return f"{rank} {self.say(f'of.{suit}')}"

    def _and(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say("list.and", first=", ".join(items[:-1]), last=items[-1])


def _clipped(text: str) -> str:
    """Keep a refusal readable when what it quotes is a whole file."""
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def to_json(value: object) -> Any:
    """Turn a message into `{"key", "params"}` of plain JSON, for a browser to word."""
    if isinstance(value, Message):
        params = {name: to_json(param) for name, param in value.params.items()}
        return {"key": value.key, "params": params}
    if isinstance(value, list | tuple) and not isinstance(value, Move):
        return [to_json(item) for item in value]
    return value if value is None or isinstance(value, int | float) else str(value)
