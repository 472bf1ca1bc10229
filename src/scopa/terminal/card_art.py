"""Cards drawn as small boxes."""

from rich.text import Text

from scopa.engine.cards import Card, Cards
from scopa.engine.rules import Rules
from scopa.terminal.screen import Screen

_CARD_WIDTH = 7  # With the gap that follows it.
_INDENT = "  "


def draw_cards(screen: Screen, cards: Cards, rules: Rules) -> None:
    """Draw cards side by side, in as many rows as the screen needs."""
    across = max(1, (screen.console.width - len(_INDENT)) // _CARD_WIDTH)
    for start in range(0, len(cards), across):
        boxes = [_box(screen, card, rules) for card in cards[start : start + across]]
        for slices in zip(*boxes, strict=True):
            screen.show(Text(_INDENT) + Text(" ").join(slices))


def _box(screen: Screen, card: Card, rules: Rules) -> list[Text]:
    top, side, bottom = (
        ("╭────╮", "│", "╰────╯") if screen.voice.symbols else ("+----+", "|", "+----+")
    )
    ink = "bold #c81e1e" if card.suit in "DH" else "bold #111111"
    value = "" if card.rank.isdigit() else str(rules.value(card))
    face = (f"{screen.voice.card(card):<4}", f"{value:>4}")
    inside = [Text.assemble(side, (line, f"{ink} on #fffaf0"), side) for line in face]
    return [Text(top), *inside, Text(bottom)]
