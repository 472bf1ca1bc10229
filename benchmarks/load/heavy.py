"""The heaviest work that a server's limits allow one client to ask for."""

import json
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPConnection, HTTPException

from benchmarks.results import backup_of
from scopa import Match, Move, preset, records
from scopa.app.backups import file as backup_file
from scopa.app.results.replays import MOST_DEALS
from scopa.engine.cards import ALL_CARDS
from scopa.records.files import MAX_BYTES

CROWDED = {"base": "italiana", "capture": "fifteen", "must_capture": "never"}
"""With every card laid, a table offers thousands of captures, and no match ends."""


class Client:
    def __init__(self, port: int, address: str) -> None:
        """`address` is only a header, by which the server tells this client from the others."""
        self.statuses: Counter[int] = Counter()
        self._port, self._local = port, threading.local()
        self._headers = {"X-Device": secrets.token_hex(16), "X-Forwarded-For": address}

    def send(self, method: str, path: str, body: object = None, token: str = "") -> bytes:
        headers = self._headers | ({"Authorization": f"Bearer {token}"} if token else {})
        if isinstance(body, dict):
            body, headers = json.dumps(body), headers | {"Content-Type": "application/json"}
        line = vars(self._local).setdefault("line", HTTPConnection("127.0.0.1", self._port))
        try:
            line.request(method, path, body, headers)
            reply = line.getresponse()
            self.statuses[reply.status] += 1
            return reply.read()
        except (OSError, HTTPException):
            line.close()
            raise

    def ask(self, *request) -> dict:
        return json.loads(self.send(*request))

    def crowded_table(self, cards: int) -> tuple[str, str]:
        """Lay so many cards at a new table. Return its path, and the token that is to play."""
        asked = {"rules": CROWDED, "seats": ["human", "human"], "settings": {"hints": True}}
        path = "/api/tables/" + self.ask("POST", "/api/tables", asked)["id"]
        tokens = [self.ask("POST", f"{path}/seats", {"name": name})["token"] for name in "AB"]
        for number in range(cards):
            state = self.ask("GET", path, None, token := tokens[number % 2])
            move = {"seq": state["seq"], "move": state["view"]["hand"][-1]}
            self.send("POST", f"{path}/moves", move, token)
        return path, tokens[cards % 2]


def crowded_record(deals: int) -> str:
    match = Match.start(preset("italiana").replace(capture="fifteen", must_capture="never"), seed=1)
    while len(match.results) < deals:
        match = match.play(Move(match.deal.hands[match.turn][0]))
    return records.to_text(records.Record(match), finished_only=True)


def record(client: Client) -> Callable[[], object]:
    body = crowded_record(MOST_DEALS).encode()
    return lambda: client.send("POST", "/api/records", body)


def junk(client: Client) -> Callable[[], object]:
    body = b"[" + b"[]," * (MAX_BYTES // 3 - 2) + b"[]]"
    return lambda: client.send("POST", "/api/records", body)


def backup(client: Client) -> Callable[[], object]:
    body = backup_of(500)
    return lambda: client.send("PUT", "/api/profile/backup", body)


def bulk(client: Client) -> Callable[[], object]:
    """Backups of the largest size that are soon read, so that the next follows at once."""
    body = backup_of(1).ljust(backup_file.MOST_MEGABYTES * 1_000_000)
    return lambda: client.send("PUT", "/api/profile/backup", body)


def rulings(client: Client) -> Callable[[], object]:
    body = {"rules": CROWDED, "hand": ALL_CARDS[:4], "table": ALL_CARDS[4:]}
    return lambda: client.send("POST", "/api/rulings", body)


def crowding(client: Client) -> Callable[[], object]:
    return lambda: client.crowded_table(36)


def hints(client: Client) -> Callable[[], object]:
    path, token = client.crowded_table(30)
    return lambda: client.send("GET", f"{path}/hint", None, token)


def puzzles(client: Client) -> Callable[[], object]:
    def ask() -> bytes:
        body = {"rules": "scopone-10", "seed": secrets.randbelow(10**6)}
        return client.send("POST", "/api/coach/puzzle", body)

    return ask


def flood(client: Client) -> Callable[[], object]:
    return lambda: client.send("GET", "/api/words/fr")


LOADS = {
    load.__name__: load
    for load in (record, junk, rulings, crowding, hints, puzzles, flood, bulk, backup)
}


def insist(name: str, port: int, connections: int, ready, answers) -> None:
    """Ask again and again, refused or not, until killed."""
    work = LOADS[name](client := Client(port, f"192.0.2.{list(LOADS).index(name) + 1}"))

    def repeat() -> None:
        while True:
            with suppress(OSError, HTTPException, KeyError):
                work()

    ready.wait()
    for _ in range(connections):
        threading.Thread(target=repeat, daemon=True).start()
    while True:
        client.statuses = Counter()
        time.sleep(1)
        answers.put(client.statuses.copy())
