"""The shape of a knockout: its draw, and who has reached each place of it.

Places are numbered from the top: 1 is the final, and 2p and 2p + 1 feed p. In a bracket of n
slots, places n to 2n - 1 are the slots themselves.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scopa.contests.events import Slots, Stage
from scopa.contests.plan import rounds_to_a_winner
from scopa.contests.state import State

Groups = Sequence[Sequence[int]]


class Node(NamedTuple):
    place: int
    entrants: tuple[int | None, int | None]
    """None while the match that feeds it is undecided, and opposite a bye."""
    number: int | None
    """The match, if it has been announced between these two."""
    winner: int | None
    is_bye: bool


def draw(groups: Groups) -> Slots:
    """Lay out groups, given best first. Mates meet as late as can be, and the best get the byes."""
    count = sum(map(len, groups))
    return _spread(groups, 2 ** rounds_to_a_winner(count)) if count else ()


def byes(slots: Slots) -> list[int]:
    return [each for at, each in _filled(slots) if len(slots) > 1 and slots[at ^ 1] is None]


def walk(state: State, stage: Stage) -> Iterator[Node]:
    """Go through a bracket round by round, from top to bottom."""
    slots = state.brackets[stage].slots
    through = [None] * len(slots) + list(slots)
    for depth in reversed(range(rounds_to_a_winner(len(slots)))):
        for place in range(2**depth, 2 ** (depth + 1)):
            pair = a, b = through[2 * place], through[2 * place + 1]
            number = state.at.get((stage, place))
            if number is not None and state.pairings[number].entrants != pair:
                number = None
            if is_bye := 2 * place >= len(slots) and None in pair:
                through[place] = b if a is None else a
            elif number is not None and number in state.results:
                through[place] = state.results[number].winner
            yield Node(place, pair, number, through[place], is_bye)


def champion(state: State, stage: Stage) -> int | None:
    if stage not in state.brackets or not (slots := state.brackets[stage].slots):
        return None
    return slots[0] if len(slots) == 1 else list(walk(state, stage))[-1].winner


def first_losers(state: State) -> tuple[list[int], bool]:
    """List who lost their first match before the final, and tell whether all have played it."""
    losers: list[int] = []
    untried = {each for _, each in _filled(state.brackets["knockout"].slots)}
    for node in walk(state, "knockout"):
        if node.place == 1 or (node.winner is not None and not node.is_bye):
            beaten = [each for each in node.entrants if each in untried and each != node.winner]
            losers += [each for each in beaten if each is not None and node.place > 1]
            untried.difference_update(node.entrants)
    return losers, not untried


def rounds_reached(state: State) -> list[tuple[int, int]]:
    """By entrant, a key that is less for whoever has gone further."""
    reached = [(3, 0)] * len(state.names)
    second_chance = set(state.brackets.get("consolation", ((),))[0]) - {None}
    for order, stage in enumerate(("knockout", "consolation")):
        if stage not in state.brackets:
            continue
        for node in walk(state, stage):
            for each in node.entrants:
                if each is not None:
                    is_out = node.winner not in (None, each)
                    reached[each] = (order, 2 * node.place.bit_length() + is_out)
        if (winner := champion(state, stage)) is not None:
            reached[winner] = (order, 0)
        if second_chance and state.plan.format == "knockout" and stage == "knockout":
            for each in first_losers(state)[0]:  # Whoever left instead does not rank above it.
                reached[each] = (2, 0)
    return reached


def with_entrant(state: State, stage: Stage, slots: Slots, entrant: int) -> Slots | None:
    """Find room for one more against someone who has not played there, or return None."""
    waiting = {each: at for at, each in _filled(slots)}
    announced = set()
    for (where, _), number in state.at.items():
        for each in state.pairings[number].entrants if where == stage else ():
            announced.add(each)
            if number in state.results:
                waiting.pop(each, None)
    if not (holders := byes(slots)) and waiting:
        # A full bracket gains a round, in which all the others have a bye.
        slots = tuple(slot for each in slots for slot in (each, None))
        holders, waiting = list(waiting), {each: 2 * at for each, at in waiting.items()}
    if not (free := [each for each in holders if each in waiting]):
        return None
    at = waiting[min(reversed(free), key=announced.__contains__)] ^ 1
    return (*slots[:at], entrant, *slots[at + 1 :])


def redrawn(state: State, stage: Stage, groups: Groups) -> Slots:
    """Fit the draw to other entrants, moving as few as can be. Failing that, draw afresh."""
    slots: Slots | None = state.brackets[stage].slots
    wanted = [each for group in groups for each in group]
    assert slots is not None
    pool_of = {each: at for at, pool in enumerate(state.pools) for each in pool}
    joining = sorted(set(wanted).difference(slots), key=lambda each: (pool_of.get(each), each))
    leaving = sorted(
        {each for _, each in _filled(slots)}.difference(wanted),
        key=lambda each: (pool_of.get(each), each),
    )
    replacing = dict.fromkeys(leaving) | dict(zip(leaving, joining, strict=False))
    slots = tuple(None if each is None else replacing.get(each, each) for each in slots)
    for entrant in joining[len(leaving) :]:
        if (slots := with_entrant(state, stage, slots, entrant)) is None:
            return draw(groups)
    has_gap = any(slots[at] is slots[at + 1] is None for at in range(0, len(slots) - 1, 2))
    return draw(groups) if has_gap or len(slots) >= 2 * len(wanted) else slots


def _filled(slots: Slots) -> list[tuple[int, int]]:
    return [(at, each) for at, each in enumerate(slots) if each is not None]


def _spread(groups: Groups, size: int) -> Slots:
    if size <= 2:
        return (*(each for group in groups for each in group), None)[:size]
    halves: tuple[list[list[tuple[int, int]]], ...] = ([], [])
    counts = [0, 0]
    for order, group in enumerate(groups):
        snaking = (order + 1) // 2 % 2
        first = snaking if counts[0] == counts[1] else counts.index(min(counts))
        for turn, half in enumerate((first, 1 - first)):
            if mates := group[turn::2]:
                halves[half].append([(turn, each) for each in mates])
                counts[half] += len(mates)
    # Within a half, those who led their group are seeded above those who did not.
    seeded = [sorted(half, key=lambda mates: mates[0][0]) for half in halves]
    top, bottom = ([[each for _, each in mates] for mates in half] for half in seeded)
    return _spread(top, size // 2) + _spread(bottom, size // 2)
