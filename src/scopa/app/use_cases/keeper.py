"""The score keeper for real cards, and "May I take that?"."""

import secrets

from scopa.app import kept_scores
from scopa.app.context import App
from scopa.app.kept_scores import Score, StoredDeal
from scopa.app.presenters.keeper import kept_score, question_info, ruling_info, scored_info
from scopa.app.reading import read_rules
from scopa.app.registry import use_case
from scopa.app.wire.keeper import (
    DealChange,
    DealEntry,
    KeptScore,
    NewScore,
    RulingInfo,
    RulingRequest,
    Working,
)
from scopa.engine.errors import ScopaError
from scopa.engine.messages import message
from scopa.engine.notation import read_card
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.keeper.entry import Best, Entry
from scopa.keeper.questions import Question
from scopa.keeper.rulings import rulings
from scopa.keeper.working import work_out
from scopa.tables.errors import ConflictError, NotFoundError
from scopa.tables.names import read_name


@use_case
async def list_scores(app: App, device: str) -> list[KeptScore]:
    return [kept_score(each) for each in await kept_scores.load_all(app.device(device))]


@use_case
async def start_score(app: App, body: NewScore, device: str) -> KeptScore:
    seating = Seating(len(body.names), body.teams)
    seating.check_seat(body.first_dealer)
    names = [read_name(name) for name in body.names]
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise ScopaError("keeper.name_twice", name=twice[0])
    score = Score(
        options=read_rules(body.rules).options(),
        rules_name=read_name(body.rules_name) if body.rules_name else None,
        names=names,
        teams=seating.teams,
        first_dealer=body.first_dealer,
    )
    return kept_score(await kept_scores.save(app.device(device), secrets.token_hex(8), score))


@use_case
async def show_score(app: App, id: str, device: str) -> KeptScore:
    return kept_score(await kept_scores.load(app.device(device), id))


@use_case
async def discard_score(app: App, id: str, device: str) -> None:
    await app.device(device).discard(kept_scores.KIND, id)


@use_case
async def work(app: App, id: str, body: DealEntry, device: str) -> Working:
    game = (await kept_scores.load(app.device(device), id)).score.game
    found = work_out(_read_entry(body, game.rules), game)
    if isinstance(found, Question):
        return Working(question=question_info(found, game.rules))
    return Working(scored=scored_info(found))


@use_case
async def enter_deal(app: App, id: str, number: int, body: DealChange, device: str) -> KeptScore:
    mine = app.device(device)
    score, document = kept = await kept_scores.load(mine, id)
    before = kept_score(kept)
    if number in range(1, len(score.deals) + 1) and score.deals[number - 1].entry == body.entry:
        return before
    _check_change(score, body.revision, number, len(score.deals) + 1)
    if number > len(score.deals) and before.winner is not None:
        raise ConflictError("move.match_over")
    found = work_out(_read_entry(body.entry, score.rules), score.game)
    if isinstance(found, Question):
        raise ScopaError("keeper.incomplete", point=message(f"point.{found.point}"))
    score.deals[number - 1 : number] = [
        StoredDeal(body.entry, list(found.totals), found.outright_winner)
    ]
    score.revision += 1
    return kept_score(await kept_scores.save(mine, id, score, document.revision))


@use_case
async def strike_deal(app: App, id: str, number: int, revision: int, device: str) -> KeptScore:
    mine = app.device(device)
    score, document = await kept_scores.load(mine, id)
    _check_change(score, revision, number, len(score.deals))
    del score.deals[number - 1]
    score.revision += 1
    return kept_score(await kept_scores.save(mine, id, score, document.revision))


@use_case
async def may_i_take(app: App, body: RulingRequest) -> list[RulingInfo]:
    rules = read_rules(body.rules)
    hand, table = (tuple(read_card(t, rules) for t in texts) for texts in (body.hand, body.table))
    found = await app.chores.run(lambda: rulings(hand, table, rules))
    return [ruling_info(ruling, table, rules) for ruling in found]


def _read_entry(given: DealEntry, rules: Rules) -> Entry:
    held = [tuple(read_card(text, rules) for text in cards) for cards in given.held]
    best = [
        Best(b.side, b.suit, None if b.card is None else read_card(b.card, rules))
        for b in given.best
    ]
    return Entry(given.cards, given.coins, held, best, given.sweeps)


def _check_change(score: Score, revision: int, number: int, last: int) -> None:
    if revision != score.revision:
        raise ConflictError("keeper.changed")
    if not 1 <= number <= last:
        raise NotFoundError("keeper.no_such_deal", number=number)
