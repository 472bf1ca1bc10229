"""What the hall is told between results: what happened last, and who may play again."""

from collections.abc import Sequence

from scopa.contests import brackets, events, swiss
from scopa.contests.events import Step
from scopa.contests.state import State
from scopa.engine.messages import Message, message


def last_step(state: State, steps: Sequence[Step]) -> Message:
    """Say what an undo would take back."""
    names = state.names
    match steps[-1][0] if len(steps) > 1 else None:
        case events.Decided(number, winner, games):
            side = (entrants := state.pairings[number].entrants).index(winner)
            who = {"winner": names[winner], "loser": names[entrants[1 - side]]}
            if not games:
                return message("contests.step.forfeit", **who)
            score = ", ".join(f"{game[side]}–{game[1 - side]}" for game in games)
            return message("contests.step.result", score=score, **who)
        case events.Entered(name):
            return message("contests.step.entered", name=name)
        case events.Renamed(entrant) | events.Withdrew(entrant) | events.Returned(entrant) as event:
            return message(f"contests.step.{event.kind}", name=names[entrant])
        case events.TablesSet():
            return message("contests.step.tables")
        case events.ImpasseSettled(rematch):
            return message("contests.impasse.rematch" if rematch else "contests.impasse.end")
    return message("contests.step.drawn")


def still_in(state: State) -> list[int]:
    """List those who have a match to come, or may yet have."""
    if (state.pools and not state.brackets) or (state.round and swiss.rounds_left(state)):
        return state.present
    found: set[int | None] = {each for each, agenda in state.agenda.items() if agenda}
    for stage in state.brackets:
        undecided = (node for node in brackets.walk(state, stage) if node.winner is None)
        found.update(each for node in undecided for each in node.entrants)
    if state.plan.consolation and "consolation" not in state.brackets:
        found.update(brackets.first_losers(state)[0])
    return [each for each in state.present if each in found]
