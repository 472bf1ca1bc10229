"""A contest, for the desk, the board and the phones. It holds nothing that a hall may not see."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import groupby

from scopa.app.contests import wire
from scopa.app.contests.kinds import Held
from scopa.app.core.kinds import Kept
from scopa.app.core.wire import message_info
from scopa.app.rules.presenters import rules_info
from scopa.contests import Pairing, Standing, brackets, progress
from scopa.contests.events import Called, Stage
from scopa.contests.pairings import round_title
from scopa.contests.state import State


def contest_info(id: str, kept: Kept[Held], has_phones: bool) -> wire.ContestInfo:
    held = kept.value
    contest = held.contest
    plan, state = contest.plan, contest.state
    return wire.ContestInfo(
        id=id,
        revision=kept.revision,
        title=held.title,
        rules=rules_info(plan.rules, held.rules_name),
        format=plan.format,
        consolation=plan.consolation,
        rounds=plan.rounds,
        team_size=held.team_size,
        pool_size=plan.pool_size,
        best_of=plan.best_of,
        final_target=plan.final_target,
        tables=state.tables,
        entrants=list(contest.entrants),
        matches=list(map(_match, contest.matches)),
        standings=_rows(contest.standings),
        pools=list(map(_rows, contest.pools)),
        brackets=[_bracket(state, s) for s, each in state.brackets.items() if len(each.slots) > 1],
        winner=contest.winner,
        consolation_winner=contest.consolation_winner,
        is_over=contest.is_over,
        at_impasse=contest.at_impasse,
        steps=len(contest.steps),
        last_step=message_info(progress.last_step(state, contest.steps)),
        just_called=[each.number for each in contest.steps[-1] if isinstance(each, Called)],
        still_in=[state.names[each] for each in progress.still_in(state)],
        claims=[
            wire.ClaimInfo(
                number=each.number,
                by=None if each.side is None else contest.match(each.number).entrants[each.side],
                games=each.games,
            )
            for each in held.claims
        ],
        online=[each.number for each in held.online],
        has_phones=has_phones,
    )


def contest_line(kept: Kept[Held]) -> wire.ContestLine:
    contest = kept.value.contest
    return wire.ContestLine(
        id=kept.key,
        title=kept.value.title,
        entrants=len(contest.entrants),
        played=len(contest.state.results),
        winner=contest.winner,
    )


def _match(match: Pairing) -> wire.ContestMatch:
    return wire.ContestMatch(
        number=match.number,
        entrants=list(match.entrants),
        title=message_info(match.title),
        round=match.round,
        pool=match.pool,
        target=match.rules.target,
        table=match.table,
        winner=match.winner,
        games=[list(game) for game in match.games],
    )


def _rows(standings: Iterable[Standing]) -> list[wire.ContestStanding]:
    return [wire.ContestStanding(**asdict(each)) for each in standings]


def _bracket(state: State, stage: Stage) -> wire.BracketInfo:
    def name(entrant: int | None) -> str | None:
        return None if entrant is None else state.names[entrant]

    rounds = []
    for _, nodes in groupby(brackets.walk(state, stage), lambda node: node.place.bit_length()):
        places = [
            wire.BracketPlace(
                place=node.place,
                number=node.number,
                entrants=list(map(name, node.entrants)),
                winner=name(node.winner),
                bye=node.is_bye,
            )
            for node in nodes
        ]
        title = message_info(round_title(places[0].place))
        rounds.append(wire.BracketRound(title=title, places=places))
    return wire.BracketInfo(stage=stage, rounds=rounds)
