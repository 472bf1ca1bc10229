"""Setting a deal for the lesson, under any rules: card by card, so that each step can be shown."""

import random
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from scopa.engine.captures import takers
from scopa.engine.cards import ACE, SETTEBELLO, SEVEN, Cards, in_order, without
from scopa.engine.deal import Deal, opening_sweeps
from scopa.engine.dealing import deck_from, layout
from scopa.engine.errors import IllegalMoveError, RulesError
from scopa.engine.moves import Move
from scopa.engine.presets import nearest_preset, preset
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.tables import lesson

_FOR_TWO = Seating(2)
_TRIES, _MOVES_A_TRY = 150, 250
_FULLEST_TABLE = 5


class SetDeal(NamedTuple):
    deck: Cards
    prelude: tuple[str, ...]
    """The moves that are skipped."""


class _Draft(NamedTuple):
    moves: tuple[Move, ...]
    table: Cards
    unplayed: Cards
    barred: tuple[Cards, Cards] = ((), ())
    """By seat, the cards that it cannot hold in this round, since it laid one beside them."""


def teachable(rules: Rules) -> Rules:
    """Return these rules, or the nearest game's if they leave no room for every step."""
    with suppress(RulesError):
        set_deal(rules)
        return rules
    return preset(nearest_preset(rules))


@lru_cache(64)
def set_deal(rules: Rules) -> SetDeal:
    for seed in range(_TRIES):
        rng = random.Random(seed)
        pack = sorted(rules.cards, key=lambda card: (card.rank == SEVEN, rng.random()))
        opening = in_order(pack[: layout(rules, 2).table])
        if not opening_sweeps(opening, rules) and (moves := _search(opening, rules, rng)):
            deck = deck_from(rules, _FOR_TWO, 0, opening, [move.card for move in moves])
            prelude = moves[: -2 * len(lesson.topics(rules))]
            with suppress(IllegalMoveError):  # A declared wild seven may have changed its rank.
                if _ends_well(Deal.start(rules, _FOR_TWO, deck), moves, len(prelude)):
                    return SetDeal(deck, tuple(map(str, prelude)))
    raise RulesError("lesson.fixed")


def _search(opening: Cards, rules: Rules, rng: random.Random) -> tuple[Move, ...]:
    stack = [iter([_Draft((), opening, without(rules.cards, opening))])]
    for _ in range(_MOVES_A_TRY):
        if (draft := next(stack[-1], None)) is None:
            stack.pop()
            if not stack:
                break
        elif not draft.unplayed:
            return draft.moves
        else:
            stack.append(_next_drafts(draft, rules, rng))
    return ()


def _next_drafts(draft: _Draft, rules: Rules, rng: random.Random) -> Iterator[_Draft]:
    moves, table, unplayed, barred = draft
    steps, seat = lesson.topics(rules), len(moves) % 2
    step = len(steps) - (len(unplayed) + 1) // 2
    topic = steps[step] if step >= 0 and seat == lesson.LEARNER else None
    ends_round = len(moves) + 1 in accumulate(2 * size for size in layout(rules, 2).rounds)
    is_bait = seat != lesson.LEARNER and step == steps.index("settebello") - 1
    saved = {card for card in unplayed if card.rank == SEVEN and step < steps.index("coins")}
    aces = [card for card in unplayed if card.rank == ACE]
    last_ace = aces if len(aces) == 1 and "ace" in steps[max(0, step) :] and topic != "ace" else []
    for card in sorted(unplayed, key=lambda card: (card in saved, rng.random())):
        if card in (*barred[seat], *last_ace) or (card == SETTEBELLO) != is_bait:
            continue
        if not (move := lesson.move_for(topic, card, table, rules)):
            continue
        after = without(table, move.taken) if move.taken else in_order((*table, card))
        if len(after) > max(_FULLEST_TABLE, len(table) - 1) or not (after or topic or step < -1):
            continue
        bound = takers(unplayed, table, rules) if rules.must_capture == "hand" else ()
        own = barred[seat] if move.taken else (*barred[seat], *bound)
        both = ((), ()) if ends_round else (barred[0], own) if seat else (own, barred[1])
        yield _Draft((*moves, move), after, without(unplayed, (card,)), both)


def _ends_well(deal: Deal, moves: tuple[Move, ...], skipped: int) -> bool:
    """Tell whether the lesson calls for these moves, and the learner then has the most points."""
    for number, move in enumerate(moves):
        if number >= skipped and lesson.next_move(deal) != move:
            return False
        deal = deal.play(move)
    ours, theirs = deal.result().totals
    return ours > theirs
