"""Reading cards and moves as people type them, in any of our languages."""

from scopa.engine.notation.reading import read_card, read_cards, read_move, read_wild, remarks

__all__ = ["read_card", "read_cards", "read_move", "read_wild", "remarks"]
