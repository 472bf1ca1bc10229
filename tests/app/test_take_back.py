"""Taking a move back, against bots."""

import asyncio

import pytest

from scopa import records
from scopa.app.use_cases import device, matches, portrait, seats, tables
from scopa.app.wire.tables import GoOn, MoveRequest, NewTable, SitDown, TakeBack
from scopa.engine.errors import ScopaError
from scopa.tables import events, replay
from tests.tables.parties import key_of

pytestmark = pytest.mark.anyio
ANNA = "the-phone-of-anna"


class Player:
    """Anna, in seat 0."""

    @classmethod
    async def against(cls, app, *others, **rules):
        body = NewTable(rules={"base": "famiglia", **rules}, seats=["human", *others])
        return await cls().sit(app, (await tables.open_table(app, body, ANNA)).id)

    async def sit(self, app, id):
        self.app, self.id = app, id
        self.token = (await seats.sit_down(app, id, SitDown(name="Anna"), ANNA)).token
        return self

    async def awaited(self):
        async with asyncio.timeout(30):
            while (state := await tables.look(self.app, self.id, self.token)).view.turn:
                await asyncio.sleep(0.001)
        return state

    async def play(self):
        state = await self.awaited()
        body = MoveRequest(seq=state.seq, move=state.view.moves[0])
        return await tables.move(self.app, self.id, body, self.token)

    async def take_back(self, state):
        return await tables.take_back(self.app, self.id, TakeBack(seq=state.seq), self.token)

    async def refusal(self, state):
        with pytest.raises(ScopaError) as refused:
            await self.take_back(state)
        return key_of(refused)

    async def finish_deal(self):
        while (state := await self.awaited()).phase == "playing":
            await self.play()
        return state

    async def go_on(self, state):
        body = GoOn(match_number=state.match_number, deal_number=state.deal_number)
        return await tables.go_on(self.app, self.id, body, self.token)


async def test_moves_go_back_one_by_one_across_rounds_and_the_log_only_grows(app):
    anna = await Player.against(app, "novice", "novice")
    seen = []
    for _ in range(5):
        seen.append(await anna.awaited())
        await anna.play()
    state = await anna.awaited()
    log = list(await app.tables.rooms.store.read(anna.id, 0))
    for earlier in reversed(seen):
        assert state.may_take_back
        state = await anna.take_back(state)
        assert state.view == earlier.view
    assert (seen[0].practice, state.practice, state.may_take_back) == (False, True, False)
    assert await anna.refusal(state) == "take_back.no_move"

    longer = list(await app.tables.rooms.store.read(anna.id, 0))
    assert (longer[: len(log)], len(longer)) == (log, len(log) + 5)
    opened, *rest = map(events.decode, longer)
    table = replay.opened(anna.id, opened)
    for event in rest:
        table = replay.after(table, event)
    assert table == await app.tables.table(anna.id)


async def test_a_request_that_is_sent_twice_takes_back_one_move(app):
    anna = await Player.against(app, "novice")
    await anna.play()
    await anna.play()
    state = await anna.awaited()
    await anna.take_back(state)
    assert await anna.refusal(state) == "table.moved_on"
    assert len((await anna.awaited()).view.plays) == 2


async def test_the_match_stays_practice_in_its_list_and_record_and_the_rematch_is_not(app):
    anna = await Player.against(app, "novice", target=6)
    await anna.play()
    await anna.take_back(await anna.awaited())
    while (state := await anna.finish_deal()).phase != "over":
        assert (await anna.go_on(state)).practice
    assert await anna.refusal(state) == "take_back.no_move"
    record = records.from_bytes((await matches.download(app, anna.id, 1)).text.encode(), "match")
    assert record.practice
    assert record.verify_shuffles() == state.deal_number
    assert (await matches.replay(app, anna.id, 1)).practice
    assert [each.practice for each in await device.list_matches(app, ANNA)] == [True]
    assert (await portrait.portrait(app, ANNA)).pending == []

    assert not (await anna.go_on(state)).practice
    await anna.finish_deal()
    assert [each.match for each in (await portrait.portrait(app, ANNA)).pending] == [2]


async def test_it_is_never_offered_among_people(app):
    anna = await Player.against(app, "human", "novice")
    await seats.sit_down(app, anna.id, SitDown(name="Petru"), "the-phone-of-petru")
    state = await anna.play()
    assert not state.may_take_back
    assert await anna.refusal(state) == "take_back.among_people"


async def test_it_is_not_offered_in_the_lesson(app):
    anna = await Player().sit(app, (await tables.open_lesson(app, ANNA)).id)
    state = await anna.awaited()
    assert not state.may_take_back
    assert await anna.refusal(state) == "lesson.fixed"
