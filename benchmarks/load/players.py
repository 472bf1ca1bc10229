"""People at tables, as the page behaves: moves by HTTP, news by WebSocket, and no giving up."""

import asyncio
import json
import random
import secrets
from collections import Counter
from contextlib import suppress
from time import perf_counter

import aiohttp

PATIENCE_SECONDS = 120
PING_SECONDS = 10
_FAILURES = (aiohttp.ClientError, OSError)


class Site:
    """One or more servers behind what acts as a load balancer."""

    def __init__(self, urls: list[str]) -> None:
        self.urls = urls
        self.trouble: Counter[str] = Counter()
        self.session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def call(self, method: str, path: str, headers=None, body=None) -> tuple[int, bytes]:
        """Send a request again and again until a server gives it an answer."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                url = random.choice(self.urls) + path
                try:
                    async with self.session.request(method, url, headers=headers, json=body) as got:
                        if got.status not in (429, 503):
                            return got.status, await got.read()
                        self.trouble[f"status {got.status}"] += 1
                except _FAILURES:
                    self.trouble["requests cut off"] += 1
                await asyncio.sleep(0.2)

    async def ask(self, method: str, path: str, headers=None, body=None) -> dict:
        status, reply = await self.call(method, path, headers, body)
        if status != 200:
            raise RuntimeError(f"{method} {path}: {status} {reply.decode()}")
        return json.loads(reply)


class Table:
    """Plays match after match, and keeps a ledger of what it sent and what was acknowledged."""

    def __init__(self, site: Site, seats: list[str], rules: str = "famiglia") -> None:
        self.site, self.seats, self.rules = site, seats, rules
        self.sent: dict[int, str] = {}
        self.acknowledged: list[int] = []
        self.push_seconds: list[float] = []
        """From sending a move until the other person, or a bot's only opponent, is pushed it."""
        self.bot_seconds: list[float] = []
        self._headers: dict[int, dict[str, str]] = {}
        self._states: dict[int, dict] = {}
        self._floor = 1
        self._unheard: list[tuple[int, int, float]] = []
        self._news = asyncio.Event()
        self._sockets: list[asyncio.Task] = []

    async def open(self) -> None:
        asked = {"rules": {"base": self.rules}, "seats": self.seats}
        self.path = "/api/tables/" + (await self.site.ask("POST", "/api/tables", body=asked))["id"]
        for _ in range(self.seats.count("human")):
            device = {"X-Device": secrets.token_hex(16)}
            guest = {"name": "Anna", "entropy": secrets.token_hex(16)}
            key = await self.site.ask("POST", f"{self.path}/seats", device, guest)
            self._headers[key["seat"]] = device | {"Authorization": f"Bearer {key['token']}"}
            self._sockets.append(asyncio.create_task(self._follow(key["seat"], key["token"])))

    def leave(self) -> None:
        for socket in self._sockets:
            socket.cancel()

    async def move(self, twice: bool = False) -> None:
        """Wait for a person's turn, and play it. With `twice`, from two tabs at once."""
        began = perf_counter()
        seat, state = await self._turn()
        if len(self._headers) < len(self.seats):
            self.bot_seconds.append(perf_counter() - began)
        seq = state["seq"]
        body = {"seq": seq, "move": random.choice(state["view"]["moves"])}
        self.sent[seq], self._floor = body["move"], seq + 1
        hearer = next((other for other in self._headers if other != seat), seat)
        self._unheard.append((hearer, seq + 1, perf_counter()))

        async def send() -> None:
            path = f"{self.path}/moves"
            status, reply = await self.site.call("POST", path, self._headers[seat], body)
            if status == 200:
                self.acknowledged.append(seq)
            elif status != 409:
                raise RuntimeError(f"a legal move got {status} {reply.decode()}")

        await (asyncio.gather(send(), send()) if twice else send())

    async def audit(self) -> Counter[str]:
        """Compare the ledger with the history that the server now gives."""
        state = await self.site.ask("GET", self.path)
        deals = []
        for number in range(1, state["match_number"] + 1):
            replay = await self.site.ask("GET", f"{self.path}/matches/{number}")
            now = (state["match_number"], state["deal_number"])
            deals += [d["plays"] for n, d in enumerate(replay["deals"], 1) if (number, n) < now]
        # Dealing takes one seq, and so does each move.
        history = [play for plays in [*deals, state["view"]["plays"]] for play in [None, *plays]]
        played = {
            seq: "x".join(filter(None, [play["card"], "+".join(play["taken"])]))
            for seq, play in enumerate(history)
            if play and play["seat"] in self._headers
        }
        acknowledged = set(self.acknowledged)
        unasked = sum(self.sent.get(seq) != move for seq, move in played.items())
        return Counter(
            acknowledged=len(acknowledged),
            lost=sum(played.get(seq) != self.sent[seq] for seq in acknowledged),
            doubled=len(self.acknowledged) - len(acknowledged) + unasked,
            stored_but_unanswered=len(played.keys() - acknowledged),
        )

    async def _turn(self) -> tuple[int, dict]:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                self._news.clear()
                for seat, state in list(self._states.items()):
                    if state["seq"] < self._floor:
                        continue
                    if state["view"]["moves"]:
                        return seat, state
                    if state["phase"] != "playing":
                        await self._go_on(state)
                await self._news.wait()

    async def _go_on(self, state: dict) -> None:
        self._floor = state["seq"] + 1
        for headers in self._headers.values():
            read = {name: state[name] for name in ("match_number", "deal_number")}
            read["entropy"] = secrets.token_hex(16)
            await self.site.ask("POST", f"{self.path}/next", headers, read)

    async def _follow(self, seat: int, token: str) -> None:
        while True:
            url = f"{random.choice(self.site.urls)}{self.path}/events?hello=1"
            try:
                async with self.site.session.ws_connect(url) as socket:
                    await socket.send_json({"type": "hello", "token": token})
                    beating = asyncio.create_task(_ping(socket))
                    try:
                        async for message in socket:
                            if message.type == aiohttp.WSMsgType.TEXT:
                                self._hear(seat, json.loads(message.data))
                    finally:
                        beating.cancel()
                        self.site.trouble["sockets reopened"] += 1
            except _FAILURES:
                pass
            await asyncio.sleep(0.2)

    def _hear(self, seat: int, state: dict) -> None:
        if state["type"] != "state":
            return
        heard = [each for each in self._unheard if each[0] == seat and each[1] <= state["seq"]]
        for each in heard:
            self.push_seconds.append(perf_counter() - each[2])
            self._unheard.remove(each)
        self._states[seat] = state
        self._news.set()


async def _ping(socket: aiohttp.ClientWebSocketResponse) -> None:
    with suppress(*_FAILURES):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await socket.send_json({"type": "ping"})
