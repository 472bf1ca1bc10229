"""`scopa arena`."""

from typing import Annotated

import typer

from scopa import records
from scopa.arena.games import BotFaultError
from scopa.arena.league import League, Standing
from scopa.arena.tally import Tally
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
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[BOT]...", help="More: each then plays all.")
    ] = None,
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
    """Measure bots against each other."""
    screen = options.screen_for(lang)
    chosen = options.chosen_rules(rules, settings)
    seating = options.chosen_seating(rules, chosen, players, teams)
    if matches:
        show_warning(screen.on_stderr(), chosen)
    league = League((first, second, *(more or ())), chosen, seating, seed or 0, matches)
    try:
        with progress_bar(pairs) as show_progress:
            for done in league.play(pairs, workers, scheduler):
                show_progress(done)
    except BotFaultError as error:
        raise _with_record(error) from None
    except KeyboardInterrupt:
        screen.on_stderr().say("arena.stopped", done=len(league.decks), pairs=pairs)
    if as_json:
        options.print_json(_as_json(league))
    elif league.decks:
        _show(screen, league)
    raise typer.Exit(0 if len(league.decks) == pairs else options.INTERRUPTED)


def _with_record(error: BotFaultError) -> ScopaError:
    """Save the position in which a bot failed, and say how to reproduce that."""
    file, fault = new_save_file("faults"), error.fault
    seats = tuple(records.Player(bot=name) for name in fault.seats)
    records.write(records.Record(fault.match, seats), file)
    where = {"seat": fault.match.turn, "seed": fault.bot_seed, "file": str(file)}
    return ScopaError("arena.fault", **error.message.params, **where)


def _as_json(league: League) -> dict[str, object]:
    contest = league.tallies[0].contest
    fields: dict[str, object] = {
        "bots": league.names,
        "pairs": len(league.decks),
        "deals": league.deals,
        "seed": contest.seed,
        "lower_is_better": contest.rules.misere,
    }
    if len(league.names) == 2:
        return fields | _contest_json(league.tallies[0])
    return fields | {
        "table": [standing._asdict() for standing in league.table()],
        "pairings": [{"bots": each.contest.bots, **_contest_json(each)} for each in league.tallies],
    }


def _contest_json(tally: Tally) -> dict[str, object]:
    if not tally.outcomes:
        return {"margin": None, "interval": None}
    fields: dict[str, object] = {}
    fields["margin"], fields["interval"] = tally.margin()
    if tally.contest.matches:
        fields["matches_won"], fields["matches_won_interval"] = tally.matches_won()
    clocks = [tally.clock(0), tally.clock(1)]
    fields["seconds_per_move"] = [clock.seconds / clock.moves for clock in clocks]
    fields["longest_move_seconds"] = [clock.longest for clock in clocks]
    return fields


def _show(screen: Screen, league: League) -> None:
    contest, is_duel = league.tallies[0].contest, len(league.names) == 2
    screen.say(
        "arena.title",
        style="bold",
        bots=league.names,
        rules=rules_title(screen, contest.rules),
        seating=seating_words(contest.seating),
        pairs=len(league.decks),
        deals=league.deals,
    )
    standings = league.standings() if is_duel else league.table()
    if not is_duel:
        screen.say("arena.field")
    for standing in standings[:1] if is_duel else standings:
        _show_results(screen, standing)
    if contest.rules.misere:
        screen.say("option.misere.true")
    for standing in standings:
        mean, longest = 1000 * standing.seconds_per_move, 1000 * standing.longest_move_seconds
        screen.say(
            "arena.time",
            style="dim",
            bot=standing.name,
            mean=f"{mean:.3f}",
            longest=f"{longest:.1f}",
        )


def _show_results(screen: Screen, standing: Standing) -> None:
    name, margin, interval, won, won_interval, *_ = standing
    screen.say("arena.margin", bot=name, **_figures(margin, interval, "+.3f"))
    if won is not None:
        screen.say("arena.matches", bot=name, **_figures(won, won_interval, ".1%"))


def _figures(mean: float, interval: tuple[float, float] | None, form: str) -> dict[str, str]:
    low, high = [format(end, form) for end in interval or ()] or ("?", "?")
    return {"mean": format(mean, form), "low": low, "high": high}
