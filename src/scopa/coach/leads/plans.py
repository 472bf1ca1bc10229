"""What a move prepares, read from the lines that the search played after it."""

from collections.abc import Iterator

from scopa.coach.branch import Branch
from scopa.coach.ideas import idea_behind
from scopa.coach.leads.reason import (
    INDIRECT,
    MOST_CARDS_NAMED,
    MOST_RANKS_NAMED,
    PLAIN,
    VAGUE,
    Gains,
    Prices,
    Reason,
)
from scopa.coach.phrases import any_of
from scopa.coach.replies import still_out
from scopa.engine.captures import captures
from scopa.engine.cards import Card, Cards, without
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move

_IN_ANY_CASE = 0.25  # A capture that can wait frees the turn for another.


def plans(better: Branch, worse: Branch, prices: Prices) -> Iterator[Reason]:
    seating = better.view.seating
    if seating.players < better.trace.length:
        yield from _next_turn(better, worse, prices)
    if seating.sides < min(seating.players, better.trace.length):
        yield from _for_the_partner(better, worse, prices)
    yield from _keeps_for_later(better, worse, prices)
    yield from _sweeps_to_come(better, worse)
    chance, lesser = better.trace.last_capture, worse.trace.last_capture
    if better.is_clear(chance, lesser):
        gains: Gains = dict.fromkeys(prices.counting, chance - lesser)
        kept = without((worse.move.card,), (better.move.card,))
        words = message("lead.last.kept" if kept else "lead.last.chance")
        yield Reason("last_capture", words, gains, kept=kept, clarity=INDIRECT if kept else VAGUE)


def _next_turn(better: Branch, worse: Branch, prices: Prices) -> Iterator[Reason]:
    """A card in hand has a capture in sight."""
    view, turn = better.view, better.view.seating.players
    for move, swept, share in better.captures_at(turn):
        card, taken = move
        gap = share - _share(worse, turn, move)
        if not (
            card in view.hand
            and len(taken) <= MOST_CARDS_NAMED
            and taken in captures(card, better.table, better.rules)
            and better.is_clear(share, share - gap)
        ):
            continue
        rest, kept = without(better.table, taken), (card, *taken)
        if not swept:
            gains = _gained(better, worse, kept, gap, prices)
            words = message("lead.plan", cards=taken)
            yield Reason("setup", words, gains, kept=kept, clarity=PLAIN)
        elif turn == 2 and 0 < len(rest) <= MOST_CARDS_NAMED and better.danger(better.takers(rest)):
            words = message("lead.plan.sweep", cards=rest)
            yield Reason("sweeps", words, {"sweeps": share}, kept=kept)


def _for_the_partner(better: Branch, worse: Branch, prices: Prices) -> Iterator[Reason]:
    turn = better.view.seating.sides
    sweeps, fewer = better.sweeps_at(turn), worse.sweeps_at(turn)
    if better.is_clear(sweeps, fewer):
        yield Reason("partner", message("lead.partner.sweep"), {"sweeps": sweeps - fewer})
    for card in better.table:
        chance, lesser = (
            sum(share for move, _, share in each.captures_at(turn) if card in move.taken)
            for each in (better, worse)
        )
        if better.is_clear(chance, lesser):
            gains = _gained(better, worse, (card,), chance - lesser, prices)
            yield Reason("partner", message("lead.partner", card=card), gains, clarity=INDIRECT)


def _keeps_for_later(better: Branch, worse: Branch, prices: Prices) -> Iterator[Reason]:
    """The card that the worse move spends is the likelier to win something if it waits."""
    card, view = worse.move.card, better.view
    if card == better.move.card:
        return
    turns = range(view.seating.players, better.trace.length, view.seating.players)
    later = [each for turn in turns for each in better.captures_at(turn) if each[0].card == card]
    sweeps = sum(share for _, swept, share in later if swept)
    if better.is_clear(sweeps, 0):
        yield Reason(
            "setup", message("lead.later.sweep"), {"sweeps": sweeps}, kept=(card,), clarity=INDIRECT
        )
    won = [(each, share) for move, _, share in later for each in (card, *move.taken)]
    if not worse.won and (use := _use_of(card, better, later)):
        yield Reason("setup", use, prices.of(won), kept=(card,), clarity=2 * VAGUE)
    for target in better.table:
        kind = prices.dearest(target)
        chance = sum(share for move, _, share in later if target in move.taken)
        if kind and better.is_clear(chance, 0):
            gains = _gained(better, worse, (target,), chance, prices)
            words = message("lead.later.card", card=target)
            yield Reason(idea_behind(kind), words, gains, kept=(card, target), clarity=INDIRECT)


def _use_of(card: Card, better: Branch, later: list[tuple[Move, bool, float]]) -> Message | None:
    """Say what a card in hand is waiting for."""
    view, rules = better.view, better.rules
    prey = tuple(other for other in still_out(view) if captures(card, (other,), rules))
    singles = sum(share for move, _, share in later if set(move.taken) <= set(prey))
    spent = [other for other in still_out(view) if captures(better.move.card, (other,), rules)]
    is_telling = len(prey) > len(spent) and len(better.ranks(prey)) <= MOST_RANKS_NAMED
    if is_telling and better.is_clear(singles, 0):
        return message("lead.later.prey", count=len(prey), what=any_of(better.ranks(prey)))
    return None


def _sweeps_to_come(better: Branch, worse: Branch) -> Iterator[Reason]:
    sides, turns = better.view.seating.sides, range(2, better.trace.length)
    for ours in True, False:
        chance, other = (
            sum(each.sweeps_at(turn) for turn in turns if (turn % sides == 0) == ours)
            for each in (better, worse)
        )
        if (gain := chance - other if ours else other - chance) > 0:
            words = message("lead.sweeps.ours" if ours else "lead.sweeps.theirs")
            yield Reason("sweeps" if ours else "guard", words, {"sweeps": gain}, clarity=VAGUE)


def _share(branch: Branch, turn: int, move: Move) -> float:
    return sum(share for each, _, share in branch.captures_at(turn) if each == move)


def _gained(better: Branch, worse: Branch, cards: Cards, gap: float, prices: Prices) -> Gains:
    """Price cards by how far they change sides in the end, more than by how soon they are won."""
    shifts = ((card, better.lead_in(card) - worse.lead_in(card)) for card in cards)
    return prices.of((card, max(_IN_ANY_CASE * gap, min(gap, shift))) for card, shift in shifts)
