"""`scopa arena`."""

from typing import Annotated

import typer

from scopa import bots, records
from scopa.arena.games import Contest, Fault, warm_up
from scopa.arena.run import run
from scopa.arena.tally import Estimate, Tally
from scopa.arena.workers import pool
from scopa.cli import options
from scopa.cli.progress import progress_bar
from scopa.engine.errors import ScopaError
from scopa.i18n.rule_words import seating_words
from scopa.terminal.explain import rules_title, show_warning
from scopa.terminal.saves import new_save_file
from scopa.terminal.screen import Screen


def command(
    first: Annotated[
        str, typer.Argument(metavar="BOT", help="Such as expert, ismcts:10000 or module:name.")
    ],
    second: Annotated[str, typer.Argument(metavar="BOT", help="Its opponent.")],
    pairs: Annotated[int, typer.Option(min=1, help="Decks, each played from every side.")] = 200,
    matches: Annotated[bool, typer.Option("--matches", help="Play whole matches.")] = False,
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    players: options.PlayersFlag = None,
    teams: options.TeamsFlag = None,
    seed: options.SeedFlag = None,
    workers: options.WorkersFlag = None,
    scheduler: options.SchedulerFlag = None,
    lang: options.LangFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Measure one bot against another."""
    screen = options.screen_for(lang)
    chosen = options.chosen_rules(rules, settings)
    seating = options.chosen_seating(rules, chosen, players, teams)
    contest = Contest((first, second), chosen, seating, seed or 0, matches)
    for name in contest.bots:
        bots.create(name)
    if matches:
        show_warning(options.screen_for(lang, stderr=True), chosen)
    tally = Tally(contest)
    try:
        warm_up(contest)  # Compile once here, and not once in every worker.
        with pool(workers, scheduler) as executor, progress_bar(pairs) as show_progress:
            for number, outcome in run(contest, range(pairs), executor):
                if isinstance(outcome, Fault):
                    raise _blame(outcome, number)
                tally.outcomes[number] = outcome
                show_progress(len(tally.outcomes))
    except KeyboardInterrupt:
        options.screen_for(lang, stderr=True).say(
            "arena.stopped", done=len(tally.outcomes), pairs=pairs
        )
    if as_json:
        options.print_json(_as_json(tally))
    elif tally.outcomes:
        _show(screen, tally)
    raise typer.Exit(0 if len(tally.outcomes) == pairs else options.INTERRUPTED)


def _blame(fault: Fault, deck: int) -> ScopaError:
    file = new_save_file("faults")
    seats = tuple(records.Player(bot=name) for name in fault.seats)
    records.write(records.Record(fault.match, seats), file)
    return ScopaError(
        "arena.fault",
        bot=fault.bot,
        deck=deck,
        seat=fault.match.turn,
        cause=fault.cause,
        seed=fault.bot_seed,
        file=str(file),
    )


def _as_json(tally: Tally) -> dict[str, object]:
    contest = tally.contest
    fields: dict[str, object] = {
        "bots": contest.bots,
        "pairs": len(tally.outcomes),
        "deals": tally.deals,
        "seed": contest.seed,
    }
    if not tally.outcomes:
        return fields | {"margin": None, "interval": None}
    fields["margin"], fields["interval"] = tally.margin()
    if contest.matches:
        fields["matches_won"], fields["matches_won_interval"] = tally.matches_won()
    clocks = [tally.clock(0), tally.clock(1)]
    fields["seconds_per_move"] = [clock.seconds / clock.moves for clock in clocks]
    fields["longest_move_seconds"] = [clock.longest for clock in clocks]
    return fields | {"lower_is_better": contest.rules.misere}


def _show(screen: Screen, tally: Tally) -> None:
    contest = tally.contest
    screen.say(
        "arena.title",
        style="bold",
        bots=contest.bots,
        rules=rules_title(screen, contest.rules),
        seating=seating_words(contest.seating),
        pairs=len(tally.outcomes),
        deals=tally.deals,
    )
    screen.say("arena.margin", bot=contest.bots[0], **_figures(tally.margin(), "+.3f"))
    if contest.rules.misere:
        screen.say("option.misere.true")
    if contest.matches:
        screen.say("arena.matches", bot=contest.bots[0], **_figures(tally.matches_won(), ".1%"))
    for entrant, name in enumerate(contest.bots):
        clock = tally.clock(entrant)
        mean, longest = 1000 * clock.seconds / clock.moves, 1000 * clock.longest
        screen.say(
            "arena.time", style="dim", bot=name, mean=f"{mean:.3f}", longest=f"{longest:.1f}"
        )


def _figures(estimate: Estimate, form: str) -> dict[str, str]:
    low, high = [format(end, form) for end in estimate.interval or ()] or ("?", "?")
    return {"mean": format(estimate.mean, form), "low": low, "high": high}
