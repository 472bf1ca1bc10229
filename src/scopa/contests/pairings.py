"""A match of a contest, as people see it."""

from dataclasses import dataclass

from scopa.contests.events import Game, Paired, Stage
from scopa.contests.plan import rounds_to_a_winner
from scopa.contests.state import BRACKETS, State
from scopa.engine.messages import Message, message
from scopa.engine.rules import Rules

_NAMED_ROUNDS = ("final", "semi", "quarter", "of.16", "of.32")


@dataclass(frozen=True, slots=True)
class Pairing:
    number: int
    entrants: tuple[str, str]
    stage: Stage
    round: int
    """Within its stage, from 1."""
    pool: int | None
    """From 1."""
    title: Message
    """Such as "Pool 3" or "Semi-final"."""
    rules: Rules
    table: int | None
    """While it is being played."""
    winner: str | None
    games: tuple[Game, ...]
    """The points, in the order of `entrants`. A forfeit has a winner and none."""


def pairing(state: State, number: int) -> Pairing:
    paired, result = state.pairings[number], state.results.get(number)
    first, second = paired.entrants
    round, pool = paired.place, None
    if paired.stage in BRACKETS:
        rounds = rounds_to_a_winner(len(state.brackets[paired.stage].slots))
        round = rounds + 1 - paired.place.bit_length()
        title = bracket_title(paired.stage, paired.place)
    elif paired.stage == "pools":
        pool = next(at for at, mates in enumerate(state.pools, 1) if first in mates)
        title = message("contests.pool", number=pool)
    else:
        title = message("contests.round", number=round)
    return Pairing(
        number=number,
        entrants=(state.names[first], state.names[second]),
        stage=paired.stage,
        round=round,
        pool=pool,
        title=title,
        rules=rules_of(state, paired),
        table=state.seated.get(number),
        winner=state.names[result.winner] if result else None,
        games=result.games if result else (),
    )


def rules_of(state: State, paired: Paired) -> Rules:
    is_final = (paired.stage, paired.place) == ("knockout", 1)
    return state.plan.final_rules if is_final else state.plan.rules


def bracket_title(stage: Stage, place: int) -> Message:
    round = round_title(place)
    return round if stage == "knockout" else message("contests.of_consolation", round=round)


def round_title(place: int) -> Message:
    if (depth := place.bit_length() - 1) < len(_NAMED_ROUNDS):
        return message(f"contests.round.{_NAMED_ROUNDS[depth]}")
    return message("contests.round.of", entrants=2 ** (depth + 1))
