"""`scopa train`."""

import shlex
import time
from concurrent.futures import BrokenExecutor, Executor
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopa.arena import trial
from scopa.arena.games import Duel, warm_up
from scopa.arena.workers import pool
from scopa.bots import weight_lookup
from scopa.bots.weights import Weights, read
from scopa.cli import options
from scopa.cli.progress import progress_bar
from scopa.engine.errors import FileError, ScopaError
from scopa.engine.presets import differences, nearest_preset
from scopa.i18n.rule_words import seating_words
from scopa.records.files import write_atomically
from scopa.terminal.explain import rules_title
from scopa.terminal.screen import Screen

if TYPE_CHECKING:
    from scopa.bots.training import Progress, TrainingPlan

NOT_KEPT = 1
"""The exit code when the new weights are not good enough."""
_SECONDS_A_CHECKPOINT = 10
_REPORTS = 10


def command(
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    players: options.PlayersFlag = None,
    teams: options.TeamsFlag = None,
    deals: Annotated[int, typer.Option(min=1, help="Deals of self-play.")] = 2_000_000,
    pairs: Annotated[
        int | None,
        typer.Option(min=30, help="Decks of each trial; otherwise until the winner is plain."),
    ] = None,
    tasks: Annotated[
        int, typer.Option(min=1, max=1024, help="Tasks a generation: the most workers kept busy.")
    ] = 2,
    output: Annotated[
        Path | None, typer.Option(help="Write the weights here, instead of installing them.")
    ] = None,
    seed: options.SeedFlag = None,
    workers: options.WorkersFlag = None,
    scheduler: options.SchedulerFlag = None,
    lang: options.LangFlag = None,
    as_json: options.JsonFlag = False,
    start: Annotated[
        Path | None, typer.Option(help="Go on from this file of weights, of any game.")
    ] = None,
) -> None:
    """Teach the champion some house rules, by self-play."""
    screen = options.screen_for(lang, stderr=as_json)
    chosen = options.chosen_rules(rules, settings)
    seating = options.chosen_seating(rules, chosen, players, teams)
    file = output or weight_lookup.own_file(chosen, seating)

    from scopa.bots.training import TrainingPlan

    plan = TrainingPlan(chosen, seating, deals, seed or 0, tasks, read(start) if start else None)
    holders = [] if output else _holders(plan)
    _make_room(plan.checkpoint_file)
    _make_room(file)
    title = rules_title(screen, chosen)
    screen.say("train.title", style="bold", rules=title, seating=seating_words(seating))
    try:
        with pool(workers, scheduler) as executor:
            candidate = _learn(screen, plan, executor).weights(plan, _command_of(plan, pairs))
            outcome, verdict = _examine(screen, candidate, holders, pairs, executor)
    except KeyboardInterrupt:
        screen.say("train.stopped")
        raise typer.Exit(options.INTERRUPTED) from None
    except BrokenExecutor:
        raise ScopaError("train.worker_died") from None
    if kept := outcome == "kept":
        write_atomically(file, candidate.to_bytes())
        plan.checkpoint_file.unlink(missing_ok=True)
    screen.say("train.written" if kept and output else f"train.{outcome}", file=str(file))
    if as_json:
        fields = {"kept": kept, "file": str(file) if kept else None, "deals": candidate.deals}
        figures = {"margin": verdict and verdict.mean, "interval": verdict and verdict[1:3]}
        options.print_json({**fields, **figures})
    raise typer.Exit(0 if kept else NOT_KEPT)


def _holders(plan: "TrainingPlan") -> list[Weights]:
    """Return the weights in use, and any of the user's that are set aside but would be lost."""
    in_use = weight_lookup.find(plan.rules, plan.seating)
    own = weight_lookup.own(plan.rules, plan.seating)
    return [each for each in (in_use, None if own in (in_use, plan.start) else own) if each]


def _make_room(file: Path) -> None:
    """Find out now, and not after ten minutes, that a file cannot be written."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        is_new = not file.exists()
        file.open("ab").close()
        if is_new:
            file.unlink()
    except OSError as error:
        raise FileError("file.unwritable", file=str(file), cause=error.strerror) from None


def _learn(screen: Screen, plan: "TrainingPlan", executor: Executor) -> "Progress":
    from scopa.bots import training

    progress, saved_at = training.resume(plan), time.monotonic()
    size, total = plan.deals_a_generation, plan.generations * plan.deals_a_generation
    if progress.generation:
        screen.say("train.resumed", done=progress.generation * size, deals=total)
    try:
        with progress_bar(total) as show_progress:
            for progress in training.train(plan, progress, executor):  # noqa: B020
                show_progress(done := progress.generation * size)
                if done * _REPORTS // total > (done - size) * _REPORTS // total:
                    screen.say("train.progress", done=done, deals=total)
                if time.monotonic() > saved_at + _SECONDS_A_CHECKPOINT:
                    write_atomically(plan.checkpoint_file, progress.to_bytes())
                    saved_at = time.monotonic()
    finally:
        write_atomically(plan.checkpoint_file, progress.to_bytes())
    return progress


def _examine(
    screen: Screen,
    candidate: Weights,
    holders: list[Weights],
    pairs: int | None,
    executor: Executor,
) -> tuple[str, trial.Verdict | None]:
    """Return the outcome, and the verdict against `expert` if it came to that."""

    def try_out(duel: Duel, announcement: str) -> trial.Verdict:
        screen.say(announcement)
        warm_up(duel)  # Compile once here, and not once in every worker.
        with progress_bar(pairs or trial.MOST_DECKS) as show_progress:
            for tally in trial.play(duel, pairs, executor):
                show_progress(len(tally.outcomes))
        verdict = trial.verdict(tally)
        mean, low, high = (f"{figure:+.3f}" for figure in verdict[:3])
        screen.say("train.verdict", pairs=verdict.decks, mean=mean, low=low, high=high)
        return verdict

    for holder in holders:
        if try_out(trial.against_holder(candidate, holder), "train.holder").mean <= 0:
            return "not_better", None
    verdict = try_out(trial.against_expert(candidate), "train.expert")
    return "kept" if verdict.low > 0 else "not_proved", verdict


def _command_of(plan: "TrainingPlan", pairs: int | None) -> str:
    """Spell out a command that makes the same weights, and names none of the user's files."""
    base, seating = nearest_preset(plan.rules), plan.seating
    words: list[object] = ["scopa", "train", "--rules", base]
    for name, value in differences(plan.rules, base).items():
        words += ["--set", f"{name}={str(value).lower()}"]
    words += ["--players", seating.players, "--teams", seating.teams, "--deals", plan.deals]
    words += [
        "--tasks",
        plan.tasks,
        "--seed",
        plan.seed,
        *(["--pairs", pairs] if pairs else []),
    ]
    if plan.start:
        first = f"{plan.start.command} --output start.npz"
        return f"{first} && {shlex.join(map(str, words))} --start start.npz"
    return shlex.join(map(str, words))
