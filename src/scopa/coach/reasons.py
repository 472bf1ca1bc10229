"""Why one move is better than another, in a sentence that is true of the position.

Each function yields facts about the better move that do not hold, or hold less, for its rival.
A fact's weight guesses how many points of the gap it explains; the heaviest is told.
No sentence names an unseen card.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from scopa.coach.effects import Effects
from scopa.engine.captures import FIFTEEN
from scopa.engine.cards import DIAMONDS, SETTEBELLO, SEVEN, Card, Cards, without
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.points import Kind
from scopa.engine.primiera import PRIMIERA_POINTS
from scopa.engine.scoring import match_prize, match_prize_left, prizes
from scopa.engine.view import View

Fault: TypeAlias = Literal[
    "missed_sweep", "gave_sweep", "settebello", "primiera", "coins", "cards",
    "exposed", "took_too_much", "endgame", "planning",
]  # fmt: skip
"""The kind of mistake that playing the rival would be."""

_A_CARD, _A_COIN, _A_TOP_CARD, _A_LESSER_CARD = 0.07, 0.18, 0.36, 0.12
_THE_MATCH = 10.0
_HIGHEST_VALUE = 10
_FEW = 3
_EXPLAINS_ENOUGH = 0.2  # A fact that explains a smaller share of the gap is not the reason.


class Reason(NamedTuple):
    weight: float
    fault: Fault
    words: Message


def why_better(view: View, move: Move, rival: Move, gap: float, exact: bool) -> Reason:
    """Explain why `move` is `gap` points better than `rival`."""
    best = max(facts(view, move, rival), key=lambda reason: reason.weight, default=None)
    if best and best.weight >= _EXPLAINS_ENOUGH * gap:
        return best
    if exact:
        return Reason(gap, "endgame", message("why.solved", count=round(gap), rival=[rival]))
    return Reason(gap, "planning", message("why.played_out", rival=[rival]))


def why_outright(view: View, move: Move, rival: Move) -> Reason | None:
    """Say that `move` wins the match outright, or stops another side doing so, and `rival` not."""
    return next(_outright(Effects(view, move), Effects(view, rival)), None)


def facts(view: View, move: Move, rival: Move) -> list[Reason]:
    """List all that speaks for `move` against `rival`."""
    ours, theirs = Effects(view, move), Effects(view, rival)
    to_win = (_outright, _takes, _guards, _offers_little, _withholds, _prepares)
    sources = (_sheds,) if view.rules.misere else to_win
    return [fact for source in sources for fact in source(ours, theirs) if fact.weight > 0]


def _losing(prize: Card) -> Fault:
    return "settebello" if prize == SETTEBELLO else "coins"


def _takes(ours: Effects, theirs: Effects) -> Iterator[Reason]:
    yield Reason(1.3 * (ours.sweeps - theirs.sweeps), "missed_sweep", message("why.sweep"))
    for prize in ours.prizes:
        if prize in ours.won and prize not in theirs.won:
            weight = 0.6 if prize in theirs.kept else 1.2
            yield Reason(weight, _losing(prize), message("why.prize", card=prize))
    for point in ours.clinched:
        if point not in theirs.clinched:
            yield from _clinches(point, prizes(ours.rules).get(point, ()))
    if ours.ends_the_deal and ours.move.taken and ours.left and not theirs.won:
        yield Reason(0.3, "endgame", message("why.last_capture"))
    if "primiera" in ours.open_points:
        weight = _for_primiera(ours) - _for_primiera(theirs)
        yield Reason(weight, "primiera", message("why.primiera", cards=_primiera_cards(ours)))
    if "coins" in ours.open_points:
        weight = _A_COIN * (len(ours.coins) - len(theirs.coins))
        yield Reason(weight, "coins", message("why.coins", count=len(ours.coins)))
    if "cards" in ours.open_points:
        weight = _A_CARD * (len(ours.won) - len(theirs.won))
        yield Reason(weight, "cards", message("why.cards", count=len(ours.won)))


def _clinches(point: Kind, prize: Cards) -> Iterator[Reason]:
    faults: dict[Kind, Fault] = {
        "cards": "cards", "coins": "coins", "primiera": "primiera", "napola": "coins",
    }  # fmt: skip
    if point in faults:
        yield Reason(0.5, faults[point], message(f"why.clinch.{point}"))
    elif len(prize) != 1:  # One card that is a point by itself has its own sentence.
        fault: Fault = "coins" if {card.suit for card in prize} == {DIAMONDS} else "cards"
        yield Reason(0.9, fault, message("why.clinch.bonus", point=message(f"point.{point}")))


def _outright(ours: Effects, theirs: Effects) -> Iterator[Reason]:
    """Where a side that takes all of some cards wins the match."""
    prize, piles = set(match_prize(ours.rules)), ours.view.piles
    left = set(match_prize_left(piles, ours.rules))
    if prize & {*piles[ours.side]}:
        if left and left <= {*ours.won} and not left <= {*theirs.won}:
            yield Reason(_THE_MATCH, "coins", message("why.outright.wins"))
    elif left < prize and left & {*ours.won} and not left & {*theirs.won}:
        words = message("why.outright.stops", card=min(left & {*ours.won}))
        yield Reason(_THE_MATCH * 0.5 ** len(left), "coins", words)


def _primiera_cards(effects: Effects) -> Cards:
    """Return the cards won that are of the primiera's first ranks."""
    by_points = sorted(PRIMIERA_POINTS, key=PRIMIERA_POINTS.__getitem__, reverse=True)
    ranks = (effects.rules.primiera_ranks or by_points)[:2]
    pile = effects.view.piles[effects.side] + effects.won
    # Beside its suit's top card, a lesser one is often worth nothing.
    return tuple(
        card
        for card in effects.won
        if card.rank == ranks[0]
        or (card.rank in ranks and not {ranks[0] + card.suit, SEVEN + card.suit} & {*pile})
    )


def _for_primiera(effects: Effects) -> float:
    top = effects.top_rank
    return sum(_A_TOP_CARD if c.rank == top else _A_LESSER_CARD for c in _primiera_cards(effects))


def _guards(ours: Effects, theirs: Effects) -> Iterator[Reason]:
    saved = theirs.chance(len(theirs.sweepers)) - ours.chance(len(ours.sweepers))
    if saved > 0 and ours.left:
        yield Reason(1.6 * saved, "gave_sweep", _sweep_words(ours))
    for prize in ours.prizes:
        if prize in ours.left:
            count = len(ours.takers(prize))
            weight = 2 * (theirs.chance(len(theirs.takers(prize))) - ours.chance(count))
            yield Reason(weight, _losing(prize), message("why.prize_safe", card=prize, count=count))
    tops = [card for card in ours.unseen if card.rank == ours.top_rank]
    if ours.left and tops and tops[0] not in ours.replies and tops[0] in theirs.replies:
        prizes = int(SETTEBELLO in tops)
        weight = ours.chance(prizes) + 0.5 * ours.chance(len(tops)) * (
            "primiera" in ours.open_points
        )
        words = message("why.nothing_for", ranks=message(f"ranks.{ours.top_rank}"))
        yield Reason(weight, "settebello" if prizes else "primiera", words)


def _offers_little(ours: Effects, theirs: Effects) -> Iterator[Reason]:
    count, others, unseen = len(ours.replies), len(theirs.replies), len(ours.unseen)
    if ours.left and count < others:
        if count < 2 or 3 * count <= unseen:
            words = message("why.few_takers", count=count, unseen=unseen)
        else:
            words = message("why.fewer_takers", count=count, others=others, rival=[theirs.move])
        yield Reason(0.6 * (theirs.exposure - ours.exposure), "exposed", words)
    if not ours.move.taken and not theirs.move.taken:
        card = ours.move.card
        count, others = len(ours.takers(card)), len(theirs.takers(theirs.move.card))
        if count <= _FEW:
            weight = 4 * _A_CARD * (theirs.chance(others) - ours.chance(count))
            yield Reason(weight, "exposed", message("why.laid_safe", card=card, count=count))


def _sweep_words(ours: Effects) -> Message:
    rules, total = ours.rules, ours.total
    if ours.sweepers:
        return message("why.few_sweepers", total=total, count=len(ours.sweepers))
    wanted = FIFTEEN - total if rules.capture == "fifteen" else total
    needed = [card for card in rules.cards if rules.value(card) == wanted]
    ranks = {card.rank for card in needed}
    if len(ranks) == 1 and not set(needed) & set(ours.unseen):
        gone = not set(needed) & {*ours.kept, *ours.left}
        key = "why.all_gone" if gone else "why.all_seen"
        return message(key, total=total, ranks=message(f"ranks.{needed[0].rank}"))
    if total > _HIGHEST_VALUE and not needed and rules.ace_takes_all == "no":
        return message("why.too_much", total=total)
    return message("why.no_sweeper", total=total)


def _withholds(ours: Effects, theirs: Effects) -> Iterator[Reason]:
    card = theirs.move.card
    if theirs.won or card not in ours.kept or not theirs.takers(card):
        return
    given = () if ours.won else (ours.move.card,)
    weight = (ours.worth((card,)) - ours.worth(given)) * (
        0.5 + theirs.chance(len(theirs.takers(card)))
    )
    words = message("why.keeps", card=card)
    if card in ours.prizes:
        yield Reason(weight, _losing(card), words)
    elif card.rank == ours.top_rank and "primiera" in ours.open_points:
        yield Reason(weight, "primiera", words)
    elif card.suit == DIAMONDS and "coins" in ours.open_points:
        yield Reason(0.8 * weight, "coins", words)


def _prepares(ours: Effects, theirs: Effects) -> Iterator[Reason]:
    if take := ours.next_take:
        other = theirs.next_take
        rival = (other.card, *other.taken) if other else ()
        # What the rival takes at once is no gain for waiting.
        weight = ours.worth(without((take.card, *take.taken), theirs.won)) - ours.worth(rival)
        words = message("why.prepares", card=take.card, cards=take.taken)
        yield Reason(0.45 * weight, "planning", words)


def _sheds(ours: Effects, theirs: Effects) -> Iterator[Reason]:
    """Under `misere`, where every point is a burden."""
    fault: Fault = "took_too_much"
    yield Reason(1.3 * (theirs.sweeps - ours.sweeps), fault, message("why.misere.no_sweep"))
    for prize in ours.prizes:
        if prize in theirs.won and prize not in ours.won:
            yield Reason(1.4, fault, message("why.misere.no_prize", card=prize))
    spared = without(theirs.won, ours.won)
    weight = min(1.0, ours.worth(theirs.won) - ours.worth(ours.won))
    if spared and ours.won:
        yield Reason(weight, fault, message("why.misere.spares", cards=spared))
    elif spared:
        yield Reason(weight, fault, message("why.misere.nothing"))
    elif not ours.won:
        weight = 0.6 * (ours.worth((ours.move.card,)) - ours.worth((theirs.move.card,)))
        if ours.takers(ours.move.card):
            yield Reason(weight, "planning", message("why.misere.sheds", card=ours.move.card))
    if ours.sweepers:
        weight = ours.chance(len(ours.sweepers)) - theirs.chance(len(theirs.sweepers))
        words = message("why.misere.baits", total=ours.total, count=len(ours.sweepers))
        yield Reason(0.5 * weight, "planning", words)
