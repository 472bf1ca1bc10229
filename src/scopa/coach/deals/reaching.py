"""Whether a deal can reach a typed position, and at which of its moments."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from scopa.coach.deals.position import Moment, Position, cards_in_piles, moments
from scopa.engine.captures import FIFTEEN, first_capture
from scopa.engine.cards import ACE, WILD_SEVEN, Cards, refuse_repeats, without
from scopa.engine.deal import opening_sweeps
from scopa.engine.dealing import layout, needs_redeal
from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message, message
from scopa.engine.rules import Rules
from scopa.engine.scoring import match_winner
from scopa.engine.seating import Seating

SMALLEST_CAPTURE = 2


def possible_moments(position: Position) -> list[Moment]:
    """Return the moments that fit, earliest first, or raise why none does."""
    refuse_repeats(position.listed)
    _check_figures(position)
    _check_table(position)
    for side, pile in enumerate(position.piles):
        if position.whole_piles and not can_be_a_pile(pile, position.rules):
            key = "position.pile_of_one" if len(pile) == 1 else "position.pile_no_captures"
            raise ScopaError(key, pile=pile_name(side, position.seating))
    fitting = _by_the_count(position)
    faults = [_fault_at(position, moment) for moment in fitting]
    if found := [moment for moment, fault in zip(fitting, faults, strict=True) if not fault]:
        return found
    assert faults[-1]
    raise ScopaError(faults[-1].key, **faults[-1].params)


def _check_figures(position: Position) -> None:
    rules, sides = position.rules, position.seating.sides
    if not position.hand:
        raise ScopaError("position.no_hand")
    by_side = position.piles, position.sweeps, position.declared, position.score
    if any(len(each) != sides for each in by_side):
        raise ScopaError("position.sides", sides=sides)
    if position.last_capturer not in (None, *range(sides)):
        raise ScopaError("position.no_such_side", given=position.last_capturer, last=sides - 1)
    if len(position.shown) != position.seating.players:
        raise ScopaError("position.seats", others=position.seating.players - 1)
    if not rules.declarations and (any(position.shown) or any(position.declared)):
        raise ScopaError("position.no_declarations")
    if match_winner(position.score, rules) is not None:
        raise ScopaError("position.match_over", target=rules.target)


def _check_table(position: Position) -> None:
    """Where a card must take, only the opening cards can lie beside what they would take."""
    rules = replace(position.rules, ace_takes_all="no").with_wild(position.wild_rank)
    table, opening = position.table, layout(rules, position.seating.players).table
    while len(table) > opening and rules.must_capture != "never":
        laid = (card for card in table if not first_capture(card, without(table, (card,)), rules))
        if (card := next(laid, None)) is None:
            raise ScopaError("position.table", cards=table)
        table = without(table, (card,))


def _by_the_count(position: Position) -> list[Moment]:
    """Return the moments at which the hand, the table, the piles and the stock add up."""
    every, held = moments(position.rules, position.seating.players), len(position.hand)
    if not (found := [moment for moment in every if moment.hand_sizes[0] == held]):
        raise ScopaError("position.long_hand", most=max(each.round_size for each in every))
    if position.stock is not None:
        stocks = list(dict.fromkeys(moment.stock for moment in found))
        if not (found := [moment for moment in found if moment.stock == position.stock]):
            raise ScopaError("position.stock", given=position.stock, held=held, stocks=stocks)
    known, counts = sum(map(len, position.piles)), [cards_in_piles(position, m) for m in found]
    if max(counts) < known:
        raise ScopaError("position.too_many", held=held, most=max(counts) + len(position.table))
    if position.whole_piles and known not in counts:
        nearest = sorted((n for n in counts if n >= 0), key=lambda n: abs(n - known))[:2]
        raise ScopaError("position.count", given=known, counts=sorted(nearest))
    return [
        moment
        for moment, count in zip(found, counts, strict=True)
        if count == known or (count > known and not position.whole_piles)
    ]


def _fault_at(position: Position, moment: Moment) -> Message | None:
    rules, seating, table = position.rules, position.seating, position.table
    for seat, cards in enumerate(position.shown):
        if seat and cards and len(cards) != moment.hand_sizes[seat]:
            return message("position.shown", count=moment.hand_sizes[seat])
    in_piles, least = cards_in_piles(position, moment), least_piles(position)
    if in_piles and not table and position.last_capturer not in (None, seating.sides - 1):
        return message("position.swept_by")
    if not moment.plays and (opening_sweeps(table, rules) or _needs_redeal(position)):
        return message("position.opening")
    turns = captures_allowed(position, moment)
    for side in range(seating.sides):
        room = len(position.piles[side]) if position.whole_piles else in_piles
        if position.sweeps[side] > min(turns[side], room // SMALLEST_CAPTURE):
            return message(
                "position.sweeps",
                pile=pile_name(side, position.seating),
                count=position.sweeps[side],
            )
        if least[side] > room * bool(turns[side]):
            return message("position.not_taken", pile=pile_name(side, position.seating))
    if sum(least) > in_piles or 0 < in_piles < SMALLEST_CAPTURE or (in_piles and not any(turns)):
        return message("position.unaccounted")
    return None


def _needs_redeal(position: Position) -> bool:
    return bool(position.table) and needs_redeal(
        position.table, position.rules, position.seating.players
    )


def least_piles(position: Position) -> list[int]:
    """By side, the fewest cards that its pile can hold."""
    return [
        max(len(pile), SMALLEST_CAPTURE * max(sweeps, bool(pile), side == position.last_capturer))
        for side, (pile, sweeps) in enumerate(zip(position.piles, position.sweeps, strict=True))
    ]


def captures_allowed(position: Position, moment: Moment) -> list[int]:
    """By side, how often it can have taken. A dealer's opening table counts for two sweeps."""
    seating = position.seating
    turns = Counter(seating.side(moment.leader + play) for play in range(moment.plays))
    if position.rules.opening_fifteen and (moment.plays or not position.table):
        turns[seating.side(moment.leader - 1)] += 2
    return [turns[side] for side in range(seating.sides)]


def can_be_a_pile(cards: Cards, rules: Rules) -> bool:
    """Tell whether cards fall into captures, each a card with what it may take."""
    if len(cards) < SMALLEST_CAPTURE:
        return not cards
    takes_any = rules.ace_takes_all != "no" and any(card.rank == ACE for card in cards)
    if takes_any or (rules.wild_seven and WILD_SEVEN in cards):
        return True
    values = tuple(sorted(map(rules.value, cards), reverse=True))
    if not rules.takes_sums:  # An opening table of 30 need not fall into two fifteens.
        return not sum(values) % FIFTEEN and (rules.opening_fifteen or _splits(values, False, True))
    if rules.takes_fifteens:
        return rules.opening_fifteen or _splits(values, True, True)
    return not sum(values) % 2 and _splits(values, True, False)


@lru_cache(maxsize=20_000)
def _splits(values: tuple[int, ...], sums: bool, fifteens: bool) -> bool:
    """`values` go highest first. The highest of a sum is the card that takes, or its equal."""
    if not values:
        return True
    wanted = [values[0]] * sums + [FIFTEEN - values[0]] * fifteens
    rests = (rest for total in wanted for rest in _less(values[1:], total))
    return any(_splits(rest, sums, fifteens) for rest in rests)


def _less(values: tuple[int, ...], total: int) -> Iterator[tuple[int, ...]]:
    """Yield what is left after each way of removing values that add up to `total`."""
    if not total:
        yield values
    for place, value in enumerate(values):
        if value <= total and value not in values[:place]:
            yield from (values[:place] + r for r in _less(values[place + 1 :], total - value))


def pile_name(side: int, seating: Seating) -> Message:
    if side and seating.sides > 2:
        return message("position.pile.rival", number=side)
    return message("position.pile.theirs" if side else "position.pile.yours")
