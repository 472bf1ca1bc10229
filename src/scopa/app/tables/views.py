"""The cards: those that everyone sees, and a seat's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scopa.app.core.wire import MessageInfo, Reply, message_info
from scopa.app.results.presenters import play_infos
from scopa.app.results.wire import PlayInfo
from scopa.engine.cards import Card
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.records.record import Proxy


@dataclass(kw_only=True)
class PublicView(Reply):
    turn: int | None
    """None when no card is due."""
    table: list[str]
    dealer: int | None
    hand_sizes: list[int]
    stock: int
    opening: list[str]
    opening_sweeps: int
    """When not 0, the dealer took the opening table."""
    plays: list[PlayInfo]
    """This deal so far. With `opening`, it gives every table since the deal began."""
    pile_sizes: list[int]
    sweeps: list[int]
    score: list[int]
    """The match's points by side, from finished deals."""


@dataclass(kw_only=True)
class OwnView(Reply):
    hand: list[str]
    moves: list[str]
    """This seat's legal moves, such as `7Dx3H+4S`; none when it is not its turn."""
    blocked: dict[str, MessageInfo]
    """On this seat's turn, why each card without a move may not be played."""


@dataclass(kw_only=True)
class ViewInfo(OwnView, PublicView):
    """The cards. Empty in the lobby; between deals, as the last card left them."""


def view_info(view: View, moves: Sequence[Move], blocked: Mapping[Card, Message]) -> ViewInfo:
    return ViewInfo(**vars(public_view(view, {})), **vars(own_view(view.hand, moves, blocked)))


def own_view(
    hand: Sequence[Card], moves: Sequence[Move], blocked: Mapping[Card, Message]
) -> OwnView:
    """Show a hand, with the moves on offer and why its other cards are not."""
    reasons: dict[str, MessageInfo] = {card: message_info(why) for card, why in blocked.items()}
    return OwnView(hand=list(hand), moves=[str(move) for move in moves], blocked=reasons)


def public_view(view: View, marks: Mapping[int, Proxy]) -> PublicView:
    return PublicView(
        turn=view.turn if any(view.hand_sizes) else None,
        table=list(view.table),
        dealer=view.dealer,
        hand_sizes=list(view.hand_sizes),
        stock=view.stock,
        opening=list(view.opening),
        opening_sweeps=view.opening_sweeps,
        plays=play_infos(view.plays, marks),
        pile_sizes=[len(pile) for pile in view.piles],
        sweeps=list(view.sweeps),
        score=list(view.score),
    )


def no_cards(seating: Seating) -> PublicView:
    by_side = [0] * seating.sides
    return PublicView(
        turn=None,
        table=[],
        dealer=None,
        hand_sizes=[0] * seating.players,
        stock=0,
        opening=[],
        opening_sweeps=0,
        plays=[],
        pile_sizes=by_side,
        sweeps=by_side,
        score=by_side,
    )
