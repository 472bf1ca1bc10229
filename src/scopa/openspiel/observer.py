"""What a seat knows, as text and as numbers. Both are made from a `View` alone."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pyspiel

from scopa.engine.cards import ALL_CARDS, RANKS, Card, Cards
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.openspiel.position import Position

_CARDS = len(ALL_CARDS)


class Observer:
    """With perfect recall, it adds the order of play to the position."""

    def __init__(self, seating: Seating, kind: Any) -> None:
        players, sides = seating.players, seating.sides
        self._seating, self._private, self._public = seating, kind.private_info, kind.public_info
        self._recalls = kind.perfect_recall
        shapes: dict[str, tuple[int, ...]] = {"seat": (players,)}
        if self._private != pyspiel.PrivateInfoType.NONE:
            shapes |= {"hands": (len(self._seats(0)), _CARDS), "picked": (2, _CARDS)}
        if self._public:
            shapes |= {"table": (_CARDS,), "piles": (sides, _CARDS), "shown": (players, _CARDS)}
            shapes |= {"turn": (players,), "dealer": (players,), "wild_rank": (len(RANKS),)}
            shapes |= {"sweeps": (sides,), "declared": (sides,), "last_capturer": (sides,)}
        if self._public and self._recalls:
            shapes |= {"played_at": (_CARDS,), "taken_at": (_CARDS,)}
        ends = np.cumsum([np.prod(shape) for shape in shapes.values()])
        self.tensor = np.zeros(ends[-1], np.float32)
        parts = zip(shapes.items(), np.split(self.tensor, ends[:-1]), strict=True)
        self.dict = {name: part.reshape(shape) for (name, shape), part in parts}

    def set_from(self, state: Any, player: int) -> None:
        """Fill `tensor`, of which `dict` names the parts."""
        parts, position = self.dict, state.position
        self.tensor.fill(0)
        parts["seat"][player] = 1
        if position.deal is None:
            return
        for row, seat in enumerate(self._seats(player)):
            _mark(parts["hands"][row], View.of(position.deal, seat).hand)
        for number, card in enumerate(self._picked(position, player)):
            parts["picked"][min(number, 1), card.order] = 1
        if self._public:
            self._set_public(View.of(position.deal, None))

    def string_from(self, state: Any, player: int) -> str:
        """Return the same as text."""
        position = state.position
        if position.deal is None:
            return f"seat {player}"
        view = View.of(position.deal, None)
        parts: dict[str, Iterable[object]] = {"seat": [player]}
        parts |= {f"hand {seat}": View.of(position.deal, seat).hand for seat in self._seats(player)}
        parts["picked"] = self._picked(position, player)
        if self._public:
            parts |= _by_number("shown", view.shown)
            parts |= _history(view) if self._recalls else _position(view)
        texts = {name: " ".join(map(str, values)) for name, values in parts.items()}
        return "; ".join(f"{name} {text}" for name, text in texts.items() if text)

    def _seats(self, player: int) -> range:
        if self._private == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return range(self._seating.players)
        return range(player, player + (self._private == pyspiel.PrivateInfoType.SINGLE_PLAYER))

    def _picked(self, position: Position, player: int) -> Cards:
        """The others learn of a move only when it is whole."""
        is_own = position.deal and position.deal.turn in self._seats(player)
        return tuple(ALL_CARDS[order] for order in position.picked if is_own)

    def _set_public(self, view: View) -> None:
        parts = self.dict
        _mark(parts["table"], view.table)
        for rows, groups in ((parts["piles"], view.piles), (parts["shown"], view.shown)):
            for row, cards in zip(rows, groups, strict=True):
                _mark(row, cards)
        parts["turn"][view.turn] = parts["dealer"][view.dealer] = 1
        parts["wild_rank"][:] = [rank == view.wild_rank for rank in RANKS]
        parts["last_capturer"][:] = np.arange(view.seating.sides) == view.last_capturer
        parts["sweeps"][:], parts["declared"][:] = np.divide((view.sweeps, view.declared), _CARDS)
        for number, (_, (card, taken), _) in enumerate(view.plays if self._recalls else (), 1):
            _mark(parts["played_at"], [card], number / _CARDS)
            _mark(parts["taken_at"], taken, number / _CARDS)


def _history(view: View) -> Mapping[str, Iterable[object]]:
    return {"opening": view.opening, "moves": [play.move for play in view.plays]}


def _position(view: View) -> Mapping[str, Iterable[object]]:
    return {
        "turn": [view.turn],
        "table": view.table,
        **_by_number("pile", view.piles),
        "sweeps": view.sweeps,
        "declared": view.declared if any(view.declared) else (),
        "wild": view.wild_rank or (),
        "last capturer": () if view.last_capturer is None else [view.last_capturer],
    }


def _by_number(name: str, groups: Iterable[Cards]) -> Mapping[str, Cards]:
    return {f"{name} {number}": cards for number, cards in enumerate(groups)}


def _mark(row: Any, cards: Iterable[Card], value: float = 1) -> None:
    row[[card.order for card in cards]] = value
