"""`scopa arena`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa import records
from scopa.arena.games import record_of
from scopa.arena.league import League, Standing
from scopa.arena.outcomes import Account, BotFaultError
from scopa.arena.programs import CLOCK_SECONDS, Program
from scopa.arena.tally import Tally
from scopa.bots.plugins import names_a_program
from scopa.cli import options
from scopa.cli.progress import progress_bar
from scopa.engine.errors import ScopaError
from scopa.i18n.rule_words import seating_words
from scopa.terminal.explain import rules_title, show_warning
from scopa.terminal.saves import new_save_file
from scopa.terminal.screen import Screen

_LONGEST_CLOCK = 86_400


def command(
    first: Annotated[
        str,
        typer.Argument(
            metavar="BOT", help='Such as expert, ismcts:10000, module:name or "exec:node bot.js".'
        ),
    ],
    second: Annotated[str, typer.Argument(metavar="BOT", help="Its opponent.")],
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[BOT]...", help="More: each then plays all.")
    ] = None,
    pairs: Annotated[int, typer.Option(min=1, help="Decks, each played from every side.")] = 200,
    matches: Annotated[bool, typer.Option("--matches", help="Play whole matches.")] = False,
    clock: Annotated[
        float, typer.Option(metavar="SECONDS", help="The most that a program may take over a move.")
    ] = CLOCK_SECONDS,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep every game here, as a record.")
    ] = None,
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
    if not 0 < clock <= _LONGEST_CLOCK:
        raise ScopaError("arena.bad_clock", given=f"{clock:g}", high=_LONGEST_CLOCK)
    names = first, second, *(more or ())
    entrants = [Program.named(name, clock) if names_a_program(name) else name for name in names]
    folder = save and save.expanduser()
    league = League(entrants, chosen, seating, seed or 0, matches, folder)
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
        if folder:
            screen.say("arena.saved", folder=str(folder))
    raise typer.Exit(0 if len(league.decks) == pairs else options.INTERRUPTED)


def _with_record(error: BotFaultError) -> ScopaError:
    """Save the position in which a bot failed, and say how to reproduce that."""
    file, fault = new_save_file("faults"), error.fault
    records.write(record_of(fault.match, fault.seats), file)
    where = {"seat": fault.match.turn, "seed": fault.bot_seed, "file": str(file)}
    return ScopaError("arena.fault", **error.message.params, **where)


def _as_json(league: League) -> dict[str, object]:
    duel = league.tallies[0].duel
    fields: dict[str, object] = {
        "bots": league.names,
        "pairs": len(league.decks),
        "deals": league.deals,
        "seed": duel.seed,
        "lower_is_better": duel.rules.misere,
    }
    if len(league.names) == 2:
        return fields | _duel_json(league.tallies[0])
    return fields | {
        "table": [standing._asdict() | _split_json(standing) for standing in league.table()],
        "pairings": [{"bots": each.duel.bots, **_duel_json(each)} for each in league.tallies],
    }


def _duel_json(tally: Tally) -> dict[str, object]:
    if not tally.outcomes:
        return {"margin": None, "interval": None}
    fields: dict[str, object] = {}
    fields["margin"], fields["interval"] = tally.margin()
    if tally.duel.matches:
        fields["matches_won"], fields["matches_won_interval"] = tally.matches_won()
    accounts = [tally.account(0), tally.account(1)]
    fields["seconds_per_move"] = [account.seconds / account.moves for account in accounts]
    fields["longest_move_seconds"] = [account.longest for account in accounts]
    return fields | _split_json(accounts[0])


def _split_json(bot: Account | Standing) -> dict[str, object]:
    return {"dealing": bot.dealing._asdict(), "not_dealing": bot.not_dealing._asdict()}


def _show(screen: Screen, league: League) -> None:
    duel, is_duel = league.tallies[0].duel, len(league.names) == 2
    screen.say(
        "arena.title",
        style="bold",
        bots=league.names,
        rules=rules_title(screen, duel.rules),
        seating=seating_words(duel.seating),
        pairs=len(league.decks),
        deals=league.deals,
    )
    standings = league.standings() if is_duel else league.table()
    if not is_duel:
        screen.say("arena.field")
    for standing in standings[:1] if is_duel else standings:
        _show_results(screen, standing)
    if duel.rules.misere:
        screen.say("option.misere.true")
    for standing in standings:
        mean, longest = 1000 * standing.seconds_per_move, 1000 * standing.longest_move_seconds
        screen.say(
            "program.time" if names_a_program(standing.name) else "arena.time",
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
    screen.say("arena.dealing", **standing.dealing._asdict())
    screen.say("arena.not_dealing", **standing.not_dealing._asdict())


def _figures(mean: float, interval: tuple[float, float] | None, form: str) -> dict[str, str]:
    low, high = [format(end, form) for end in interval or ()] or ("?", "?")
    return {"mean": format(mean, form), "low": low, "high": high}
