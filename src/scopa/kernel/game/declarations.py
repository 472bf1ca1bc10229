"""What a new hand of three cards declares."""

from scopa.engine.declarations import ALIKE_POINTS, LOW_POINTS, MOST_IN_A_LOW_HAND
from scopa.kernel.compiler.intrinsics import lowest
from scopa.kernel.compiler.jit import inner
from scopa.kernel.game.bits import NIBBLE, SUITS
from scopa.kernel.game.captures import PLAIN, WILD_ACE
from scopa.kernel.game.moves import total_value
from scopa.kernel.game.variant import Variant

ANY_HAND = -1
"""Stands for the cards that a seat has played, where its silence tells nothing of the rest."""


@inner
def declaration(variant: Variant, hand: int) -> tuple[int, int]:
    """Return a hand's points, and the state's `wild` if they come by the wild seven."""
    wild = hand & variant.wild_card
    others = hand ^ wild
    rank = lowest(others) // SUITS
    if not others & ~(NIBBLE << SUITS * rank):
        return ALIKE_POINTS, WILD_ACE + rank if wild else PLAIN
    if total_value(variant.captures[PLAIN], others) + (wild != 0) <= MOST_IN_A_LOW_HAND:
        return LOW_POINTS, WILD_ACE if wild else PLAIN
    return 0, PLAIN


@inner
def would_have_declared(variant: Variant, hand: int, played: int) -> bool:
    """Tell whether a seat that declared nothing, and has since `played`, cannot hold `hand`."""
    return played != ANY_HAND and declaration(variant, hand | played)[0] > 0
