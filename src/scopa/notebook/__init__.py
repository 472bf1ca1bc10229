"""Cards and positions as HTML, which a notebook shows in place of their `repr`.

Styles are inline, since notebooks drop style sheets. No text here comes from a user.
"""

from collections.abc import Iterable, Mapping

from scopa.engine.cards import Card, Cards
from scopa.engine.match import Match
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.view import View

_SUITS = {"D": "&diams;", "H": "&hearts;", "S": "&spades;", "C": "&clubs;"}
_CARD = (
    "display:inline-block;width:2.3em;margin:.15em;border:1px solid #777;border-radius:.3em;"
    "font:bold 1.1em/3 sans-serif;text-align:center"
)
_BACK = f'<span style="{_CARD};background:#2f5d8a" title="?">&nbsp;</span>'
_CLOTH = "margin:.3em 0;padding:.5em;border-radius:.5em;background:#23603f;color:#fff"


def register() -> None:
    """Give the engine's values the method by which a notebook asks for their picture."""
    pictures = {Card: _card_html, Move: _move_html, View: _view_html, Match: _match_html}
    for kind, draw in pictures.items():
        kind._repr_html_ = draw  # type: ignore[attr-defined]


def _card_html(card: Card) -> str:
    """Draw a card's face."""
    style = f"{_CARD};background:#fff;color:{'#b71c1c' if card.suit in 'DH' else '#111'}"
    return f'<span style="{style}" title="{card}">{card.rank}{_SUITS[card.suit]}</span>'


def _move_html(move: Move) -> str:
    """Draw the played card, and what it takes."""
    return _card_html(move.card) + (f" &times; {_faces(move.taken)}" if move.taken else "")


def _view_html(view: View) -> str:
    return _position_html(view, {view.seat: view.hand})


def _match_html(match: Match) -> str:
    return _position_html(match.view(None), dict(enumerate(match.deal.hands)))


def _position_html(view: View, hands: Mapping[int | None, Cards]) -> str:
    """Draw what everyone sees. A hand that is neither in `hands` nor declared lies face down."""
    stock = message("board.stock", count=view.stock) if view.stock else message("board.last_round")
    title = message("board.table" if view.table else "board.table_empty", stock=stock)
    rows = [f'<div style="{_CLOTH}">{title}<br>{_faces(view.table)}</div>']
    for seat, size in enumerate(view.hand_sizes):
        label = message(
            "notebook.turn" if seat == view.turn and size else "notebook.seat", seat=seat
        )
        cards = _faces(hands.get(seat, view.shown[seat])) or _BACK * size
        rows.append(f"<div>{cards} {_standing(view, seat, label)}</div>")
    return f"<div>{''.join(rows)}</div>"


def _standing(view: View, seat: int, label: Message) -> Message:
    side = view.seating.side(seat)
    tally = [
        message("board.points", count=view.score[side]),
        message("board.cards", count=len(view.piles[side])),
        message("board.sweeps", count=view.sweeps[side]),
    ]
    return message("board.side", name=label, tally=tally)


def _faces(cards: Iterable[Card]) -> str:
    return "".join(map(_card_html, cards))
