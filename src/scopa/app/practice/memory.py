"""The memory drill. Each drill's score is kept by itself, so that merging doubles nothing."""

from dataclasses import dataclass

from scopa.app.coach.presenters import position_info
from scopa.app.core.context import App
from scopa.app.core.kinds import LATEST, Kind
from scopa.app.core.operations import operation
from scopa.app.core.wire import message_info
from scopa.app.players.player import Player
from scopa.app.practice import wire
from scopa.app.results.names import against_bots, player_infos
from scopa.app.rules.presenters import rules_info
from scopa.app.rules.reading import read_rules
from scopa.coach import drills
from scopa.engine.errors import ScopaError
from scopa.engine.view import View


@dataclass
class Drill:
    right: int
    total: int


DRILLS = Kind("drill", Drill, merge=LATEST, most=100, derived=True)


@operation("POST /api/coach/memory")
async def memory_drill(app: App, body: wire.MemoryRequest) -> wire.MemoryDrill:
    """Part of a made-up deal, and questions on what is still out."""
    rules = read_rules(body.rules)

    def make() -> wire.MemoryDrill:
        positions, recalls = drills.memory_drill(rules, body.seed, body.share)
        return wire.MemoryDrill(
            rules=rules_info(rules),
            players=player_infos(against_bots(positions[0], "greedy"), positions[0].setup.seating),
            views=[position_info(View.of(deal, 0)) for deal in positions],
            questions=[
                wire.RecallInfo(ask=message_info(ask), among=list(among), out=list(out))
                for ask, among, out in recalls
            ],
        )

    return await app.chores.run(make)


@operation("POST /api/coach/memory/score")
async def note_drill(me: Player, body: wire.DrillScore) -> wire.DrillTotals:
    """Keep a memory drill's score so far, and add up the latest drills."""
    if body.right > body.total:
        raise ScopaError("request.field", field="right", cause="it should be at most total")
    await me.shelf(DRILLS).update(str(body.seed), lambda old: Drill(body.right, body.total))
    scores = [each.value for each in await me.shelf(DRILLS).all()]
    return wire.DrillTotals(right=sum(s.right for s in scores), total=sum(s.total for s in scores))
