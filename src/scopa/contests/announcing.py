"""What follows from a step: draws, pairings, forfeits and calls to the tables."""

from itertools import count

from scopa.contests import brackets, ranking, round_robin, swiss
from scopa.contests.brackets import Groups
from scopa.contests.errors import ContestError
from scopa.contests.events import BracketDrawn, Called, Decided, Reopened, Stage, Unpaired
from scopa.contests.state import BRACKETS, State

THROUGH_FROM_A_POOL = 2


def start(state: State) -> None:
    if state.plan.format == "knockout":
        slots = brackets.draw([[each] for each in state.in_drawn_order()])
        state.apply(BracketDrawn("knockout", slots))
    elif state.plan.format != "swiss":
        round_robin.start(state)


def admit(state: State, entrant: int) -> None:
    """Find a late entrant's matches. A Swiss pairs them with its next round."""
    if state.plan.format == "knockout":
        drawn = state.brackets["knockout"].slots
        if (slots := brackets.with_entrant(state, "knockout", drawn, entrant)) is None:
            raise ContestError("contests.too_late")
        state.apply(BracketDrawn("knockout", slots))
    elif state.plan.format != "swiss":
        round_robin.admit(state, entrant)
    elif state.ended or state.round == state.plan.rounds:
        raise ContestError("contests.too_late")


def reopen(state: State, entrant: int) -> None:
    """Give back the matches that an entrant lost by leaving, unless their stage is closed."""
    for number, result in list(state.results.items()):
        pairing = state.pairings[number]
        if result.by_withdrawal and entrant in pairing.entrants and result.winner != entrant:
            closed = {"pools": bool(state.brackets), "swiss": pairing.place < state.round}
            if not closed.get(pairing.stage):
                state.apply(Reopened(number))


def follow(state: State, revising: bool) -> None:
    """Announce all that can be. Only a step that is `revising` may change a draw."""
    _forfeit_for_those_who_left(state)
    if state.plan.format == "swiss" and state.all_played and swiss.rounds_left(state):
        swiss.pair_round(state)
    for stage in BRACKETS if state.plan.has_bracket else ():
        if revising or stage not in state.brackets:
            _draw(state, stage)
        _advance(state, stage)
    _call(state)


def _forfeit_for_those_who_left(state: State) -> None:
    for entrant in state.left:  # Of two who have left, the one who stayed longer wins.
        for number in state.agenda.get(entrant, ()):
            (opponent,) = set(state.pairings[number].entrants) - {entrant}
            state.apply(Decided(number, opponent, by_withdrawal=True))


def _draw(state: State, stage: Stage) -> None:
    if stage == "knockout" and not state.pools:
        return
    groups, drawn = _qualified(state, stage), state.brackets.get(stage)
    if groups is None:
        slots = None
    else:
        slots = brackets.redrawn(state, stage, groups) if drawn else brackets.draw(groups)
    if slots != (drawn.slots if drawn else None):
        state.apply(BracketDrawn(stage, slots))


def _qualified(state: State, stage: Stage) -> Groups | None:
    """Return who plays in a bracket, with pool mates together, or None until that is known."""
    if stage == "consolation" and not state.plan.consolation:
        return None
    if not state.pools:
        losers, known = brackets.first_losers(state)
        if not known:
            return None
        rested = brackets.byes(state.brackets["knockout"].slots)
        losers.sort(key=lambda each: (each in rested, state.lot(each)))
        groups: Groups = [[each] for each in losers if each not in _passed_over(state, stage)]
    elif state.brackets or state.all_played:
        through = state.brackets["knockout"].slots if stage == "consolation" else ()
        out = _passed_over(state, stage).union(through)
        pools = [[e for e, _ in pool if e not in out] for pool in ranking.rank_pools(state)]
        most = THROUGH_FROM_A_POOL if stage == "knockout" else None
        groups = ranking.seeding(state, [pool[:most] for pool in pools])
    else:
        return None
    # An empty draw says that there is no consolation, so that none appears at a later step.
    return [] if stage == "consolation" and sum(map(len, groups)) < 2 else groups


def _passed_over(state: State, stage: Stage) -> frozenset[int | None]:
    return state.brackets[stage].passed_over if stage in state.brackets else frozenset(state.left)


def _advance(state: State, stage: Stage) -> None:
    """Make a bracket's matches those that its draw and its results call for."""
    while True:
        nodes = list(brackets.walk(state, stage)) if stage in state.brackets else []
        standing = {node.number for node in nodes}
        for (where, _), number in list(state.at.items()):
            if where == stage and number not in standing:
                state.apply(Unpaired(number))
        for place, (a, b), announced, _, _ in nodes:
            if announced is None and a is not None and b is not None:
                state.announce((a, b), stage, place)
        played = len(state.results)
        _forfeit_for_those_who_left(state)
        if len(state.results) == played:
            return


def _call(state: State) -> None:
    """Seat each match whose two entrants and a table are free, the lowest number first."""
    room = (state.tables or len(state.names)) - len(state.seated)
    taken = set(state.seated.values())
    tables = (table for table in count(1) if table not in taken)
    busy = {each for number in state.seated for each in state.pairings[number].entrants}
    free = {each for each, agenda in state.agenda.items() if agenda and each not in busy}
    while room > 0 and (ready := [n for each in free if (n := _first_ready(state, each, free))]):
        # Calling these in order is right as far as the first that has lost an entrant.
        for number in sorted(set(ready))[:room]:
            if not free.issuperset(entrants := state.pairings[number].entrants):
                break
            state.apply(Called(number, next(tables)))
            free.difference_update(entrants)
            room -= 1


def _first_ready(state: State, entrant: int, free: set[int]) -> int | None:
    return next(
        (n for n in state.agenda[entrant] if free.issuperset(state.pairings[n].entrants)), None
    )
