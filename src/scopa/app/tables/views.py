"""The cards: those that everyone sees, and a seat's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scopa.app.core.wire import MessageInfo, Reply, message_info
from scopa.app.results.presenters import card_lists, declaration_infos, play_infos
from scopa.app.results.wire import DeclarationInfo, PlayInfo
from scopa.engine.captures import CaptureKind, capture_kind
from scopa.engine.cards import Card, Cards
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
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
    shown: list[list[str]]
    """By seat, the cards that lie face up in its hand."""
    wild_rank: str | None
    """The rank that the wild seven was declared as."""
    declarations: list[DeclarationInfo]


@dataclass(kw_only=True)
class ChoiceInfo(Reply):
    """A move, spelt out."""

    move: str
    card: str
    taken: list[str]
    kind: CaptureKind | None
    """By what right it takes."""


@dataclass(kw_only=True)
class OwnView(Reply):
    hand: list[str]
    moves: list[str]
    """This seat's legal moves, such as `7Dx3H+4S`; none when it is not its turn."""
    choices: list[ChoiceInfo]
    """The same moves, spelt out."""
    blocked: dict[str, MessageInfo]
    """On this seat's turn, why each card without a move may not be played."""


@dataclass(kw_only=True)
class ViewInfo(OwnView, PublicView):
    """The cards. Empty in the lobby; between deals, as the last card left them."""


def view_info(view: View, moves: Sequence[Move], blocked: Mapping[Card, Message]) -> ViewInfo:
    choices = choice_infos(moves, view.table, view.rules_now)
    return ViewInfo(**vars(public_view(view, {})), **vars(own_view(view.hand, choices, blocked)))


def choice_infos(moves: Sequence[Move], table: Cards, rules: Rules) -> list[ChoiceInfo]:
    return [
        ChoiceInfo(
            move=str(move),
            card=move.card,
            taken=list(move.taken),
            kind=capture_kind(*move, table, rules) if move.taken else None,
        )
        for move in moves
    ]


def own_view(
    hand: Sequence[Card], choices: list[ChoiceInfo], blocked: Mapping[Card, Message]
) -> OwnView:
    """Show a hand, with the moves on offer and why its other cards are not."""
    reasons: dict[str, MessageInfo] = {card: message_info(why) for card, why in blocked.items()}
    moves = [each.move for each in choices]
    return OwnView(hand=list(hand), moves=moves, choices=choices, blocked=reasons)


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
        shown=card_lists(view.shown),
        wild_rank=view.wild_rank,
        declarations=declaration_infos(view.declarations),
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
        shown=[[] for _ in range(seating.players)],
        wild_rank=None,
        declarations=[],
    )
