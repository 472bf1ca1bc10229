""" "Play my cards": a set of deals, the player's own run at it, and the runs that links bring."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial, reduce

from scopa.app.coach.presenters import position_info
from scopa.app.core.context import App
from scopa.app.core.kinds import Kept, Kind
from scopa.app.core.operations import operation
from scopa.app.core.store import StaleRevisionError
from scopa.app.daily.wire import DailyDeal
from scopa.app.deals import wire
from scopa.app.players.player import Player
from scopa.app.results.history import find_match
from scopa.app.results.names import against_bots, player_infos
from scopa.app.results.presenters import play_infos, result_info
from scopa.app.rules.presenters import rules_info
from scopa.app.rules.reading import read_player, read_rules
from scopa.bots import levels
from scopa.bots.registry import built_in
from scopa.coach.deals import links
from scopa.coach.deals.links import SharedSet
from scopa.coach.deals.sets import MOST_DEALS, DealSet, Dealt, Run, gathered, parting
from scopa.engine.deal import Deal
from scopa.engine.dealing import shuffled
from scopa.engine.errors import ScopaError
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.tables.errors import ConflictError, LimitError, NotFoundError
from scopa.tables.keys import digest
from scopa.tables.names import read_name

MOST_RUNS = 60
_OPPONENTS = (*levels.CHARACTERS, *levels.VILLAGERS)


@dataclass
class KeptSet:
    code: str
    """The set's, with no run."""
    own: list[list[str]] = field(default_factory=list)
    """The moves of each deal that the player has begun."""
    runs: list[str] = field(default_factory=list)
    """The codes of the links that brought other people's."""

    @property
    def deals(self) -> DealSet:
        return _read(self.code).deals

    @property
    def others(self) -> list[Run]:
        return reduce(gathered, filter(None, (_read(code).run for code in self.runs)), [])

    def played(self) -> list[Deal]:
        return [self.deals.deal(index, moves) for index, moves in enumerate(self.own)]


def _merged(earlier: KeptSet, later: KeptSet) -> KeptSet:
    own = max(earlier.own, later.own, key=lambda deals: sum(map(len, deals)))
    return KeptSet(later.code, own, list(dict.fromkeys(earlier.runs + later.runs)))


SETS = Kind("deal-set", KeptSet, merge=_merged, check=lambda _, s: (s.played(), s.others))


@operation("POST /api/sets")
async def make_set(app: App, me: Player, body: wire.FreshSet) -> wire.SetInfo:
    """Shuffle a set of deals that nobody has played."""
    rules, seating = read_rules(body.rules), Seating(body.players, body.teams)
    bot, luck = read_player(body.bot, ()) or levels.DEFAULT_LEVEL, random.SystemRandom()
    dealt = [
        Dealt(shuffled(rules, seating.players, luck), index % seating.players)
        for index in range(body.count)
    ]
    return await show_set(app, me, await gather(me, DealSet(rules, seating, 0, bot, (*dealt,))))


@operation("POST /api/sets/of-match")
async def make_set_of_match(app: App, me: Player, body: wire.MatchSet) -> wire.SetInfo:
    """Make a set of a match's finished deals, up to ten. It has the player's run already."""
    record = (await find_match(app, body.table, body.match, me)).record
    match, seat = record.match, body.seat
    match.seating.check_seat(seat)
    if not (finished := match.past.deals[:MOST_DEALS]):
        raise ConflictError("table.deal_not_over")
    dealt = [Dealt(d.setup.deck, d.setup.leader, (*(p.move for p in d.plays),)) for d in finished]
    seated = (player.bot for player in record.players if player.bot in _OPPONENTS)
    bot = next(seated, None) or "expert"
    deals = DealSet(match.rules, match.seating, seat, bot, (*dealt,), read_name(body.name))
    key, own = await gather(me, deals), [list(map(str, each.moves)) for each in dealt]
    await me.shelf(SETS).update(key, lambda old: replace(_there(old), own=own))
    return await show_set(app, me, key)


@operation("GET /api/sets")
async def list_sets(app: App, me: Player) -> list[wire.SetInfo]:
    kept = await me.shelf(SETS).all()
    return await app.chores.run(lambda: [_set_info(each, "") for each in kept])


@operation("GET /api/sets/{id}")
async def show_set(app: App, me: Player, id: str, name: wire.Name = "") -> wire.SetInfo:
    """The runs side by side. `name` signs the caller's own, in the link."""
    kept, signed = await _load(me, id), read_name(name) if name else ""
    return await app.chores.run(lambda: _set_info(kept, signed))


@operation("DELETE /api/sets/{id}")
async def discard_set(me: Player, id: str) -> None:
    await me.shelf(SETS).remove(id)


@operation("POST /api/sets/{id}/deals/{number}")
async def play_set(app: App, me: Player, id: str, number: int, body: wire.SetMove) -> DailyDeal:
    """Play a card in a deal, or let the opponents play. Deals go in order, and each once."""
    stored = (kept := await _load(me, id)).value
    deals, index, played = stored.deals, number - 1, stored.played()
    if index not in range(min(len(deals.deals), sum(each.is_over for each in played) + 1)):
        raise NotFoundError("keeper.no_such_deal", number=number)
    deal = before = played[index] if index < len(played) else deals.deal(index)
    if body.move is not None:
        if deal.is_over or deal.turn != deals.seat or body.plays != len(deal.plays):
            raise ConflictError("daily.moved_on")
        deal = deal.play(body.move)
    while body.move is None and not deal.is_over and deal.turn != deals.seat:
        # The same play meets the same answer, on every device.
        think = partial(built_in(deals.bot, index).choose, View.of(deal, deal.turn))
        deal = deal.play(deals.first_answer(index, deal) or await app.hints.run(think))
    if deal is not before:
        own = [*stored.own[:index], [str(play.move) for play in deal.plays]]
        try:
            await me.shelf(SETS).put(id, replace(stored, own=own), kept)
        except StaleRevisionError:
            raise ConflictError("daily.moved_on") from None
    return DailyDeal(
        rules=rules_info(deals.rules),
        players=player_infos(against_bots(deal, deals.bot, deals.seat), deals.seating),
        seat=deals.seat,
        view=position_info(View.of(deal, deals.seat)),
        practice=False,
        result=result_info(deal.result()) if deal.is_over else None,
    )


async def gather(me: Player, deals: DealSet, run: Run | None = None) -> str:
    """Keep a set, with one more run, and return its id."""
    if deals.bot not in _OPPONENTS:
        raise ScopaError("link.newer")
    code = links.write(SharedSet(deals))
    arriving = [links.write(SharedSet(deals, run))] if run else []

    def with_run(old: KeptSet | None) -> KeptSet:
        new = _merged(old or KeptSet(code), KeptSet(code, runs=arriving))
        if len(standing := new.others) > MOST_RUNS:
            raise LimitError("limit.documents", most=MOST_RUNS)
        return replace(new, runs=[each for each in new.runs if _read(each).run in standing])

    return (await me.shelf(SETS).update(digest(code)[:20], with_run)).key


@lru_cache(256)
def _read(code: str) -> SharedSet:
    with suppress(ScopaError):
        if isinstance(shared := links.read(code), SharedSet) and shared.deals.bot in _OPPONENTS:
            return shared
    raise ScopaError("link.damaged")


async def _load(me: Player, id: str) -> Kept[KeptSet]:
    if (kept := await me.shelf(SETS).get(id)) is None:
        raise NotFoundError("deals.no_such_set")
    return kept


def _there(kept: KeptSet | None) -> KeptSet:
    if kept is None:
        raise NotFoundError("deals.no_such_set")
    return kept


def _set_info(kept: Kept[KeptSet], name: str) -> wire.SetInfo:
    deals, own = kept.value.deals, [deal for deal in kept.value.played() if deal.is_over]
    mine = Run(name, tuple(tuple(play.move for play in deal.plays) for deal in own))
    first = deals.first_run
    # A match's own run is in the set itself, and a link of the player's own may come back.
    others = reduce(gathered, kept.value.others, [first] if first else [])
    others = [run for run in others if not mine.goes_on_from(run)]
    is_in_the_set = first is not None and mine.goes_on_from(first)
    return wire.SetInfo(
        id=kept.key,
        rules=rules_info(deals.rules),
        opponent=levels.cast(deals.bot)[0],
        count=len(deals.deals),
        runs=[_run_info(run, deals, own, run is mine) for run in (mine, *others)],
        code=links.write(SharedSet(deals, mine if own and not is_in_the_set else None)),
        updated_at=kept.updated_at,
    )


def _run_info(run: Run, deals: DealSet, own: Sequence[Deal], is_own: bool) -> wire.RunInfo:
    shown = []
    for index, (moves, mine) in enumerate(zip(run.deals, own, strict=False)):
        theirs = deals.deal(index, moves)
        totals = list(theirs.result().totals)
        points, parted = totals.pop(deals.seating.side(deals.seat)), None
        if (at := parting(moves, tuple(play.move for play in mine.plays))) is not None:
            first, second = play_infos([mine.plays[at], theirs.plays[at]], {})
            parted = wire.Parting(number=at + 1, own=first, theirs=second)
        against = min(totals) if deals.rules.misere else max(totals)
        shown.append(wire.RunDeal(points=points, against=against, parting=parted))
    return wire.RunInfo(name=run.name, is_own=is_own, played=len(run.deals), deals=shown)
