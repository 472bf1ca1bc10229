"""Filling in a catalogue's templates.

`{name}` is plain text, or a nested message. `{name:form}` says how to word the value:

| Form | Value | English |
| --- | --- | --- |
| `card`, `cards` | a card, several | 7♦; 3♥ and 4♠ |
| `name`, `rank` | a card | the queen of spades; the queen |
| `Name`, `Rank` | a card | the same, to open a sentence |
| `moves` | moves | 7♦ takes 3♥ + 4♠; 7♦ takes 2♣ + 5♣ |
| `list`, `and` | texts | a, b, c; a, b and c |
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.i18n.catalogue import LANGUAGES, catalogue

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
MOST_MOVES_LISTED = 25
_LONGEST_QUOTE = 1000
SUIT_SYMBOLS = {"D": "♦", "H": "♥", "S": "♠", "C": "♣"}


@dataclass(frozen=True)
class Voice:
    """Speaks one language. Without `symbols` it writes cards in notation: `QD`, not `D♦`."""

    language: str = "en"
    symbols: bool = True

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ScopaError("language.unknown", given=self.language, names=LANGUAGES)

    def say(self, key: str, /, **params: Any) -> str:
        """Word a catalogue entry. The parameter `count` picks the plural form."""
        entry = catalogue(self.language)[key]
        if not isinstance(entry, str):
            count = params["count"]
            plural = "zero" if count == 0 else "one" if count == 1 else "other"
            entry = entry.get(plural, entry["other"])
        return PLACEHOLDER.sub(lambda found: self._word(params[found[1]], found[2]), entry)

    def tell(self, message: Message) -> str:
        """Word a message, such as a refusal's."""
        return self.say(message.key, **message.params)

    def card(self, card: str) -> str:
        """Write a card short, with this language's letter for a court."""
        rank, suit = card[0], card[1]
        return self.say(f"letter.{rank}") + SUIT_SYMBOLS[suit] if self.symbols else card

    def move(self, move: Move) -> str:
        """Write a move short."""
        if not move.taken:
            return self.say("move.lay", card=move.card)
        return self.say("move.take", card=move.card, taken=" + ".join(map(self.card, move.taken)))

    def _word(self, value: Any, form: str | None) -> str:
        match form:
            case None:
                return self.tell(value) if isinstance(value, Message) else _clipped(str(value))
            case "card":
                return self.card(value)
            case "cards":
                return self._and([self.card(card) for card in value])
            case "rank":
                return self.say(f"rank.{value[0]}")
            case "name":
                suit = self.say(f"suit.{value[1]}")
                return self.say("card.name", rank=self._word(value, "rank"), suit=suit)
            case "Rank" | "Name":
                words = self._word(value, form.lower())
                return words[0].upper() + words[1:]
            case "moves":
                more = ["…"] * (len(value) > MOST_MOVES_LISTED)
                return "; ".join([*map(self.move, value[:MOST_MOVES_LISTED]), *more])
            case "list":
                return ", ".join(self._word(item, None) for item in value)
            case "and":
                return self._and([self._word(item, None) for item in value])
        raise ValueError(f"no such placeholder form: {form}")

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
