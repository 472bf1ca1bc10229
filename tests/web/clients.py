"""The application in this process, and a table to play at through its routes."""

import json
import re
import time
from contextlib import contextmanager

from starlette.testclient import TestClient

from scopa.storage.database import Database
from scopa.web.app import create_app
from scopa.web.config import Config, Limits

CARD = re.compile(r"(?<![A-Z0-9])[A2-7JQK][DHSC](?![A-Z0-9])")


@contextmanager
def serving(address=None, config=None, **limits):
    app = create_app(Database(address), config or Config(limits=Limits(**limits)))
    with TestClient(app, base_url="http://localhost") as client:
        yield client


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def refused(reply):
    return reply.status_code, reply.json()["error"]["key"]


def cards_in(sent):
    return set(CARD.findall(sent if isinstance(sent, str) else json.dumps(sent)))


class Table:
    def __init__(self, client, seats=("human", "human"), sit=None, route="/api/tables", **asked):
        self.client, self.tokens = client, {}
        opened = client.post(route, json={"seats": seats, **asked}).raise_for_status().json()
        self.id, self.host = opened["id"], opened["host_token"]
        self.path = f"/api/tables/{self.id}"
        for number in range(seats.count("human") if sit is None else sit):
            self.sit(f"Guest {number}")

    def sit(self, name, **headers):
        reply = self.client.post(f"{self.path}/seats", json={"name": name}, headers=headers)
        key = reply.raise_for_status().json()
        self.tokens[key["seat"]] = key["token"]

    def state(self, seat=None):
        reply = self.client.get(self.path, headers=bearer(self.tokens.get(seat)))
        return reply.raise_for_status().json()

    def post(self, route, seat, **body):
        headers = bearer(self.tokens.get(seat))
        return self.client.post(f"{self.path}/{route}", json=body, headers=headers)

    def socket(self, query="", **options):
        return self.client.websocket_connect(f"ws://localhost{self.path}/events{query}", **options)

    def wait_for_a_person(self):
        deadline = time.monotonic() + 60
        while (turn := self.state()["view"]["turn"]) not in (None, *self.tokens):
            assert time.monotonic() < deadline, "a bot never played"
            time.sleep(0.002)
        return turn

    def play_one(self):
        state = self.state(turn := self.wait_for_a_person())
        reply = self.post("moves", turn, seq=state["seq"], move=state["view"]["moves"][0])
        return reply.raise_for_status().json()

    def finish_deal(self):
        while self.wait_for_a_person() is not None:
            self.play_one()
        return self.state()

    def go_on(self, seat, sheet=None):
        sheet = sheet or self.state(seat)["sheet"]
        numbers = {name: sheet[name] for name in ("match_number", "deal_number")}
        return self.post("next", seat, **numbers).raise_for_status().json()
