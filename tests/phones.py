"""A device that calls the application as a page does, with no server in between."""

import asyncio
import json
from functools import partial

import pytest

import scopa
from scopa.app.core.dispatch import dispatch, written
from scopa.app.core.operations import OPERATIONS, Call
from scopa.app.core.wire import Link


class Fields(dict):
    def __getattribute__(self, name):
        return self[name] if name in self else super().__getattribute__(name)


class _LinkingCall(Call):
    async def link_to(self, screen):
        return Link(url=screen, qr="", reach="lan")


class Phone:
    """Each operation is a method. A request's fields are given as `body`, a file's as bytes."""

    def __init__(self, app, name="Anna", device=None):
        self.app, self.name, self.device = app, name, device or f"the-phone-of-{name}"

    def __getattr__(self, operation):
        return partial(self.call, operation)

    async def call(self, operation, /, body=None, token=None, **arguments):
        body = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        call = _LinkingCall(arguments, body, token, self.device)
        reply = await dispatch(self.app, OPERATIONS[operation], call)
        return json.loads(written(reply), object_hook=Fields)

    async def open(self, *seats, target=1, **settings):
        """Open a table, and take its first seat. By default, a point wins a match."""
        rules = {"base": "famiglia", "target": target}
        asked = {"rules": rules, "seats": ["human", *seats], "settings": settings}
        opened = await self.open_table(asked)
        return await Game(self.app, opened.id, opened.host_token).seat(self)

    async def resume(self, id):
        keys = await self.keys(id=id)
        return Game(self.app, id, keys.host_token, {key.seat: key.token for key in keys.seats})

    async def finished(self):
        return [line for line in await self.list_matches() if line.phase == "over"]

    async def going_on(self):
        return [line for line in await self.list_matches() if line.phase != "over"]

    async def backup(self, **asked):
        return (await self.make_backup(asked)).text.encode()

    async def merge(self, other):
        """Open another device's backup, and return what was not nothing in the reply."""
        reply = await self.open_backup(other if isinstance(other, bytes) else await other.backup())
        return {name: count for name, count in reply.items() if count}


class Game:
    """A table, with the tokens of those who play there."""

    def __init__(self, app, id, host=None, tokens=None):
        self.app, self.id, self.host, self.tokens = app, id, host, tokens or {}

    async def ask(self, operation, who=None, body=None, **arguments):
        token = self.host if who == "host" else self.tokens.get(who)
        return await Phone(self.app, "nobody").call(operation, body, token, id=self.id, **arguments)

    async def seat(self, phone, name=None):
        key = await phone.sit_down({"name": name or phone.name}, id=self.id)
        self.tokens[key.seat] = key.token
        return self

    async def truth(self):
        return await self.app.tables.table(self.id)

    async def awaited(self):
        """Wait for the bots, and return the state of the seat to play, or else of the first."""
        async with asyncio.timeout(30):
            while (turn := (await self.truth()).turn) not in (None, *self.tokens):
                await asyncio.sleep(0)
        return await self.ask("look", min(self.tokens) if turn is None else turn)

    async def play(self, cards=1, choose=min):
        for _ in range(cards):
            if (state := await self.awaited()).phase == "playing":
                move = {"seq": state.seq, "move": choose(state.view.moves)}
                await self.ask("move", state.seat, move)
        return await self.awaited()

    async def go_on(self):
        state = await self.awaited()
        for seat in self.tokens:
            sheet = {"match_number": state.match_number, "deal_number": state.deal_number}
            await self.ask("go_on", seat, sheet)
        return await self.awaited()

    async def finish_deal(self, choose=min):
        while (state := await self.play(1, choose)).phase == "playing":
            pass
        return state

    async def finish_match(self, choose=min):
        """Play to the end of this match, or of the next if this one is over."""
        if (await self.awaited()).phase != "playing":
            await self.go_on()
        while (state := await self.finish_deal(choose)).phase != "over":
            await self.go_on()
        return state


def key_of(refusal):
    """Word a caught refusal in every language, and return its key."""
    for language in scopa.i18n.LANGUAGES:
        scopa.Voice(language).tell(refusal.value.message)
    return refusal.value.message.key


async def refusal(call):
    with pytest.raises(scopa.ScopaError) as refused:
        await call
    return key_of(refused)


def everything_in(app):
    """Return all that an application in memory has stored, as text."""
    return repr(app.store._database._connection.rows)
