"""Whole contests, played at random, with the rules checked after each step."""

import random
from collections import Counter
from itertools import combinations

from scopa.contests import Contest, ContestError, UndoesMatchesError


def names(count):
    return [f"E{number}" for number in range(count)]


def a_score(luck, target=11):
    points = (target + luck.randrange(3), luck.randrange(target))
    return points[:: luck.choice((1, -1))]


def win(contest, number, winner, loser_points=5):
    first = contest.match(number).entrants[0] == winner
    return contest.report(number, (11, loser_points) if first else (loser_points, 11))


def played_out(contest, seed=0, until=lambda contest: False):
    luck = random.Random(seed)
    while not contest.is_over and not until(contest):
        contest = contest.report(contest.due[0].number, a_score(luck))
    return contest


def by_strength(contest, until=lambda contest: False):
    """The lower number always wins."""
    while not contest.is_over and not until(contest):
        match = contest.due[0]
        contest = win(contest, match.number, min(match.entrants, key=lambda name: int(name[1:])))
    return contest


def stage(contest, name):
    return [match for match in contest.matches if match.stage == name]


def met(matches):
    return {name for match in matches for name in match.entrants}


def mishap(contest, luck):
    """Return the contest after something has gone wrong, or as it was if that is refused."""
    state, someone = contest.state, luck.choice(contest.entrants)
    kind = luck.choice(("withdraw", "put back", "correct", "correct", "late", "forfeit", "tables"))
    try:
        if kind == "withdraw" and contest.entrants.index(someone) not in state.left:
            return contest.withdraw(someone)
        if kind == "put back" and state.left:
            return contest.put_back(contest.entrants[luck.choice(state.left)], confirm=True)
        if kind == "correct" and state.results:
            return corrected(contest, luck.choice(list(state.results)), a_score(luck))
        if kind == "late":
            return contest.enter(f"E{len(contest.entrants)}", confirm=True)
    except ContestError as error:
        assert error.message.key in ("contests.too_late", "contests.pools_full")
    if kind == "forfeit" and contest.due:
        return contest.forfeit(contest.due[0].number, contest.due[0].entrants[0])
    return contest.with_tables(luck.randint(1, 70)) if kind == "tables" else contest


def corrected(contest, number, score):
    """A correction undoes the matches that it warned of, and no other."""
    try:
        after, warned = contest.correct(number, score), ()
    except UndoesMatchesError as error:
        after, warned = contest.correct(number, score, confirm=True), error.numbers
    before, now = contest.state, after.state
    assert set(before.pairings) - set(now.pairings) == set(warned)
    assert all(
        now.results.get(n) == r for n, r in before.results.items() if n not in (number, *warned)
    )
    return after


def check_the_tables(contest):
    playing = [name for match in contest.due for name in match.entrants]
    assert len(playing) == len(set(playing))
    assert not {contest.entrants[each] for each in contest.state.left} & set(playing)
    assert len({match.table for match in contest.due}) == len(contest.due)
    assert bool(contest.due) != contest.is_over


def check_that_nobody_waits(contest):
    if len(contest.due) < (contest.state.tables or len(contest.entrants)):
        busy = met(contest.due)
        assert all(match.winner or busy & set(match.entrants) for match in contest.matches)


def check_the_end(contest, rematches=False):
    rows, matches, plan = contest.standings, contest.matches, contest.plan
    assert sorted(row.entrant for row in rows) == sorted(contest.entrants)
    won = Counter(match.winner for match in matches)
    played = Counter(name for match in matches for name in match.entrants)
    assert all((r.wins, r.played) == (won[r.entrant] + r.byes, played[r.entrant]) for r in rows)
    pairs = Counter(frozenset(m.entrants) for m in matches if m.stage == plan.format)
    if not rematches:
        assert set(pairs.values()) <= {1}
        assert all(row.byes <= 1 + plan.consolation for row in rows)
    if plan.has_bracket:
        check_the_brackets(contest)
    else:
        assert [row.wins for row in rows] == sorted((row.wins for row in rows), reverse=True)
    if plan.format == "round-robin":
        assert set(pairs) == set(map(frozenset, combinations(contest.entrants, 2)))
    if plan.format == "pools":
        pools = [[row.entrant for row in pool] for pool in contest.pools]
        assert set(pairs) == {frozenset(two) for pool in pools for two in combinations(pool, 2)}
        assert 3 <= min(map(len, pools)) >= max(map(len, pools)) - 1 <= 4


def check_the_brackets(contest):
    main, second = stage(contest, "knockout"), stage(contest, "consolation")
    order = [row.entrant for row in contest.standings]
    left = {contest.entrants[each] for each in contest.state.left}
    for matches, winner in ((main, contest.winner), (second, contest.consolation_winner)):
        losers = [name for match in matches for name in match.entrants if name != match.winner]
        if matches:
            assert sorted([*losers, winner]) == sorted(met(matches))
        reached = {
            name: m.round for m in sorted(matches, key=lambda m: m.round) for name in m.entrants
        }
        if matches is second or not contest.plan.consolation or contest.pools:
            rounds = [reached[name] for name in order if name in reached]
            assert rounds == sorted(rounds, reverse=True)
    assert not main or order[0] == contest.winner
    if contest.pools:
        gone = {contest.entrants[e] for e in contest.state.brackets["knockout"].passed_over}
        best = {
            n for p in contest.pools for n in [r.entrant for r in p if r.entrant not in gone][:2]
        }
        assert met(main) == best or len(best) < 2
        may_console = set(order) - best
    else:
        assert met(main) == set(order)
        first = {name: m for m in sorted(main, key=lambda m: -m.round) for name in m.entrants}
        final = max(match.round for match in main)
        may_console = {name for name, m in first.items() if m.winner != name and m.round < final}
    assert met(second) <= may_console
    if contest.plan.consolation and len(may_console - left) > 1:
        assert may_console - left <= met(second)
    if second:
        top = len(order) - len(may_console)
        assert order[top] == contest.consolation_winner and set(order[top:]) == may_console


def a_day(count, seed, mishaps, **plan):
    luck = random.Random(f"{seed}/{count}")
    contest, rematches = Contest.start(names(count), seed=seed, **plan), False
    expected = count * (count // 2 if plan["format"] == "round-robin" else 3)
    for _ in range(4 * expected + 200):
        check_the_tables(contest)
        before = contest
        if luck.random() < mishaps / expected and len(contest.entrants) < count + 4:
            contest = mishap(contest, luck)
        elif contest.at_impasse:
            rematches |= (again := luck.random() < 0.5)
            contest = contest.allow_rematch() if again else contest.end()
        elif contest.is_over:
            check_the_end(contest, rematches)
            return contest
        else:
            contest = contest.report(luck.choice(contest.due).number, a_score(luck))
        if contest is not before and (count < 8 or luck.random() < 3 / expected):
            check_that_nobody_waits(contest)
            undone = contest.undo()
            assert (undone, undone.state, undone.due) == (before, before.state, before.due)
    raise AssertionError("the contest does not end")
