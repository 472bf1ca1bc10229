"""Cards drawn as small boxes."""

from rich.text import Text

from scopa.engine.cards import Card, Cards
from scopa.engine.rules import Rules
from scopa.i18n import Voice
from scopa.terminal.screen import Screen

_INDENT = "  "
_MARGINS = 3  # A card's two sides, and the gap that follows it.


def draw_cards(screen: Screen, cards: Cards, rules: Rules) -> None:
    """Draw cards side by side, in as many rows as the screen needs."""
    width = 4 if screen.voice.pack == "french" else 8
    across = max(1, (screen.console.width - len(_INDENT)) // (width + _MARGINS))
    for start in range(0, len(cards), across):
        boxes = [_box(screen, card, rules, width) for card in cards[start : start + across]]
        for slices in zip(*boxes, strict=True):
            screen.show(Text(_INDENT) + Text(" ").join(slices))


def _box(screen: Screen, card: Card, rules: Rules, width: int) -> list[Text]:
    corners, edge, side = ("╭╮╰╯", "─", "│") if screen.voice.symbols else ("++++", "-", "|")
    top, bottom = (Text(corners[at] + edge * width + corners[at + 1]) for at in (0, 2))
    ink = "bold #c81e1e" if card.suit in "DH" else "bold #111111"
    value = "" if card.rank.isdigit() else str(rules.value(card))
    if rules.rank(card) != card.rank:
        value = f"={rules.value(card)}"
    face = [*(line.ljust(width) for line in _name(screen.voice, card)), value.rjust(width)]
    inside = [Text.assemble(side, (line, f"{ink} on #fffaf0"), side) for line in face]
    return [top, *inside, bottom]


def _name(voice: Voice, card: Card) -> list[str]:
    if voice.pack == "french":
        return [voice.card(card)]
    return [voice.card(card).split()[0], voice.say(f"suit.{card.suit}")]
