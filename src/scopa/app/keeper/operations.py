"""The score keeper for real cards, and "May I take that?"."""

import secrets
from dataclasses import replace

from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.keeper.kinds import SCORES, Score, StoredDeal, load, save
from scopa.app.keeper.presenters import kept_score, question_info, ruling_info, scored_info
from scopa.app.keeper.wire import (
    DealChange,
    DealEntry,
    KeptScore,
    NewScore,
    RulingInfo,
    RulingRequest,
    ScoreChange,
    Working,
)
from scopa.app.players.player import Player
from scopa.app.rules.reading import read_rules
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


@operation("GET /api/scores")
async def list_scores(me: Player) -> list[KeptScore]:
    """This player's kept scores, the latest first."""
    return [kept_score(each) for each in await me.shelf(SCORES).all()]


@operation("POST /api/scores")
async def start_score(me: Player, body: NewScore) -> KeptScore:
    seating = Seating(len(body.names), body.teams)
    seating.check_seat(body.first_dealer)
    score = Score(
        options=read_rules(body.rules).options(),
        rules_name=read_name(body.rules_name) if body.rules_name else None,
        names=_read_names(body.names),
        teams=seating.teams,
        first_dealer=body.first_dealer,
    )
    return kept_score(await me.shelf(SCORES).put(secrets.token_hex(8), score))


@operation("GET /api/scores/{id}")
async def show_score(me: Player, id: str) -> KeptScore:
    return kept_score(await load(me, id))


@operation("PATCH /api/scores/{id}")
async def change_score(me: Player, id: str, body: ScoreChange) -> KeptScore:
    """Change the names or the rules. A deal whose answers no longer settle it keeps its points."""
    score = (kept := await load(me, id)).value
    if body.revision != score.revision:
        raise ConflictError("keeper.changed")
    if len(body.names) != len(score.names):
        raise ScopaError("keeper.sides", sides=len(score.sides))
    score.names, score.options = _read_names(body.names), read_rules(body.rules).options()
    score.rules_name = read_name(body.rules_name) if body.rules_name else None
    for index, deal in enumerate(score.deals):
        try:
            score.deals[index] = _scored(deal.entry, score)
        except ScopaError:
            score.deals[index] = StoredDeal(replace(deal.entry, points=deal.totals), deal.totals)
    score.revision += 1
    return kept_score(kept if body.preview else await save(me, kept))


@operation("DELETE /api/scores/{id}")
async def discard_score(me: Player, id: str) -> None:
    await me.shelf(SCORES).remove(id)


@operation("POST /api/scores/{id}/work")
async def work(me: Player, id: str, body: DealEntry) -> Working:
    """Check what is known of a deal, and give the next question or the points. Stores nothing."""
    game = (await load(me, id)).value.game
    found = work_out(_read_entry(body, game.rules), game)
    if isinstance(found, Question):
        return Working(question=question_info(found, game.rules))
    return Working(scored=scored_info(found))


@operation("PUT /api/scores/{id}/deals/{number}")
async def enter_deal(me: Player, id: str, number: int, body: DealChange) -> KeptScore:
    """Add the next deal, or correct an earlier one. Sent twice, it counts once."""
    score = (kept := await load(me, id)).value
    before = kept_score(kept)
    if number in range(1, len(score.deals) + 1) and score.deals[number - 1].entry == body.entry:
        return before
    _check_change(score, body.revision, number, len(score.deals) + 1)
    if number > len(score.deals) and before.winner is not None:
        raise ConflictError("move.match_over")
    score.deals[number - 1 : number] = [_scored(body.entry, score)]
    score.revision += 1
    return kept_score(await save(me, kept))


@operation("DELETE /api/scores/{id}/deals/{number}")
async def strike_deal(me: Player, id: str, number: int, revision: int) -> KeptScore:
    score = (kept := await load(me, id)).value
    _check_change(score, revision, number, len(score.deals))
    del score.deals[number - 1]
    score.revision += 1
    return kept_score(await save(me, kept))


@operation("POST /api/rulings")
async def may_i_take(app: App, body: RulingRequest) -> list[RulingInfo]:
    """What each card of a hand may do on a table, and the rules that decide."""
    rules = read_rules(body.rules)
    rules = rules.with_wild(body.wild_rank if rules.wild_seven else None)
    hand, table = (tuple(read_card(t, rules) for t in texts) for texts in (body.hand, body.table))
    found = await app.chores.run(lambda: rulings(hand, table, rules))
    return [ruling_info(ruling, table, rules, body.last_card) for ruling in found]


def _read_names(given: list[str]) -> list[str]:
    names = [read_name(name) for name in given]
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise ScopaError("keeper.name_twice", name=twice[0])
    return names


def _scored(entry: DealEntry, score: Score) -> StoredDeal:
    if entry.points is not None:
        if len(entry.points) != len(score.sides):
            raise ScopaError("keeper.sides", sides=len(score.sides))
        return StoredDeal(entry, entry.points)
    found = work_out(_read_entry(entry, score.rules), score.game)
    if isinstance(found, Question):
        raise ScopaError("keeper.incomplete", point=message(f"point.{found.point}"))
    return StoredDeal(entry, list(found.totals), found.outright_winner)


def _read_entry(given: DealEntry, rules: Rules) -> Entry:
    held = [tuple(read_card(text, rules) for text in cards) for cards in given.held]
    best = [
        Best(b.side, b.suit, None if b.card is None else read_card(b.card, rules))
        for b in given.best
    ]
    return Entry(given.cards, given.coins, held, best, given.sweeps, given.declared)


def _check_change(score: Score, revision: int, number: int, last: int) -> None:
    if revision != score.revision:
        raise ConflictError("keeper.changed")
    if not 1 <= number <= last:
        raise NotFoundError("keeper.no_such_deal", number=number)
