"""The score keeper for real cards, and "May I take that?"."""

import secrets

from fastapi import APIRouter

from scopa.coach.keeper.questions import Question
from scopa.coach.keeper.rulings import Ruling, rulings
from scopa.coach.keeper.working import work_out
from scopa.engine.cards import SUITS, Cards
from scopa.engine.deal import is_sweep
from scopa.engine.errors import ScopaError
from scopa.engine.messages import message
from scopa.engine.reading import read_card
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult
from scopa.engine.seating import Seating
from scopa.i18n.voice import MOST_MOVES_LISTED
from scopa.tables.errors import ConflictError, NotFoundError
from scopa.tables.names import read_name
from scopa.web.coach import keeper_wire as wire
from scopa.web.coach import kept
from scopa.web.replays import result_info
from scopa.web.services import Served, ThisDevice
from scopa.web.wire.base import Said
from scopa.web.wire.rules import read_rules

router = APIRouter(tags=["keeper"])


@router.get("/api/scores")
async def list_scores(device: ThisDevice) -> list[wire.KeptScore]:
    """This device's kept scores, the latest first."""
    return await kept.load_all(device)


@router.post("/api/scores")
async def start_score(asked: wire.NewScore, device: ThisDevice) -> wire.KeptScore:
    seating = Seating(len(asked.names), asked.teams)
    seating.check_seat(asked.first_dealer)
    names = [read_name(name) for name in asked.names]
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise ScopaError("keeper.name_twice", name=twice[0])
    stored = kept.Stored(
        options=read_rules(asked.rules).options(),
        rules_name=read_name(asked.rules_name) if asked.rules_name else None,
        names=names,
        teams=seating.teams,
        first_dealer=asked.first_dealer,
    )
    return await kept.save(device, secrets.token_hex(8), stored)


@router.get("/api/scores/{id}")
async def show_score(id: str, device: ThisDevice) -> wire.KeptScore:
    stored, document = await kept.load(device, id)
    return stored.shown(id, document.updated_at)


@router.delete("/api/scores/{id}", status_code=204)
async def discard_score(id: str, device: ThisDevice) -> None:
    await device.discard(kept.KIND, id)


@router.post("/api/scores/{id}/work")
async def work(id: str, entry: wire.DealEntry, device: ThisDevice) -> wire.Working:
    """Check what is known of a deal, and give the next question or the points. Stores nothing."""
    game = (await kept.load(device, id))[0].game
    found = work_out(entry.read(), game)
    if isinstance(found, Question):
        most = game.rules.pack // (len(SUITS) if found.point == "coins" else 1)
        numbers = range(most + 1 if found.kind == "count" else 0)
        return wire.Working(question=wire.QuestionInfo(**found._asdict(), numbers=numbers))
    points = result_info(DealResult(found.totals, found.points, (), ())).points
    why = Said.of(found.why)
    return wire.Working(
        scored=wire.ScoredInfo(totals=found.totals, points=points, why=why, at_most=found.at_most)
    )


@router.put("/api/scores/{id}/deals/{number}")
async def enter_deal(
    id: str, number: int, asked: wire.DealChange, device: ThisDevice
) -> wire.KeptScore:
    """Add the next deal, or correct an earlier one. Sent twice, it counts once."""
    stored, document = await kept.load(device, id)
    before = stored.shown(id, document.updated_at)
    if number in range(1, len(stored.deals) + 1) and stored.deals[number - 1].entry == asked.entry:
        return before
    _check_change(stored, asked.revision, number, len(stored.deals) + 1)
    if number > len(stored.deals) and before.winner is not None:
        raise ConflictError("move.match_over")
    found = work_out(asked.entry.read(), stored.game)
    if isinstance(found, Question):
        raise ScopaError("keeper.incomplete", point=message(f"point.{found.point}"))
    stored.deals[number - 1 : number] = [kept.StoredDeal(entry=asked.entry, totals=found.totals)]
    stored.revision += 1
    return await kept.save(device, id, stored)


@router.delete("/api/scores/{id}/deals/{number}")
async def strike_deal(id: str, number: int, revision: int, device: ThisDevice) -> wire.KeptScore:
    stored, _ = await kept.load(device, id)
    _check_change(stored, revision, number, len(stored.deals))
    del stored.deals[number - 1]
    stored.revision += 1
    return await kept.save(device, id, stored)


@router.post("/api/rulings")
async def may_i_take(asked: wire.RulingAsk, services: Served) -> list[wire.RulingInfo]:
    """What each card of a hand may do on a table, and the rules that decide."""
    rules = read_rules(asked.rules)
    hand, table = (tuple(read_card(t, rules) for t in texts) for texts in (asked.hand, asked.table))
    found = await services.chores.do(lambda: rulings(hand, table, rules))
    return [_ruling_info(ruling, table, rules) for ruling in found]


def _check_change(stored: kept.Stored, revision: int, number: int, last: int) -> None:
    if revision != stored.revision:
        raise ConflictError("keeper.changed")
    if not 1 <= number <= last:
        raise NotFoundError("keeper.no_such_deal", number=number)


def _ruling_info(ruling: Ruling, table: Cards, rules: Rules) -> wire.RulingInfo:
    moves = [m for n, m in enumerate(ruling.moves) if n < MOST_MOVES_LISTED or not m.taken]
    return wire.RulingInfo(
        card=ruling.card,
        moves=[
            wire.AllowedMove(taken=move.taken, sweep=is_sweep(move, table, rules, last_card=False))
            for move in moves
        ],
        more=len(ruling.moves) - len(moves),
        why=[Said.of(reason) for reason in ruling.why],
    )
