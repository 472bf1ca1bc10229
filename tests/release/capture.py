"""`python -m tests.release.capture FOLDER` pins a release: how it is called, a database with every
kind of row, and what it replies when it serves that database. A pinned folder never changes.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from scopa.bots import warmup
from scopa.web.app import create_app
from tests.release import signatures
from tests.surface import surface
from tests.web.clients import Table, bearer, serving

ANNA, PETRU = {"X-Device": "anna" * 8}, {"X-Device": "petru" * 8}
RULES = {"base": "adecec", "target": 3}
ENTRY = {
    "cards": [24, 16],
    "coins": [6, 4],
    "held": [["7D", "7H", "7S"], ["7C"]],
    "best": [],
    "sweeps": [1, 0],
}


def fill(client):
    """Leave a row of every kind, and return the secrets that lead to them."""
    client.headers.update(ANNA)
    waiting = {"wait_for_host": True}
    asked = {"rules": RULES, "rules_name": "In paese", "teams": 2, "settings": waiting}
    table = Table(client, ["human"] * 4, sit=0, **asked)
    host = bearer(table.host)
    table.sit("Ghjuvan'Battì", **{"X-Device": "a-phone-that-was-lost"})
    table.sit("Anna")
    table.sit("Maria", **{"X-Device": "maria" * 8})
    client.post(f"{table.path}/swap", json={"first": 0, "second": 1}, headers=host)
    client.put(f"{table.path}/seats/3", json={"player": "greedy"}, headers=host)
    moved = client.post(f"{table.path}/claim", headers=bearer(table.tokens[0]) | PETRU).json()
    table.tokens |= {0: table.tokens[1], 1: moved["seats"][0]["token"]}
    change = {"wait_for_host": False, "hints": True}
    client.patch(f"{table.path}/settings", json=change, headers=host)
    while table.state()["match_number"] < 2:
        table.finish_deal()
        for seat in table.tokens:
            table.go_on(seat)
    with table.socket(headers=bearer(table.tokens[2])) as socket:
        socket.receive_json()
    while not table.state()["seats"][2]["away"]:
        pass
    table.post("seats/2/stand-in", 0).raise_for_status()
    table.play_one()
    while (turn := table.state()["view"]["turn"]) != 1:
        if turn == 0:
            table.play_one()

    lesson = Table(client, ["human"], route="/api/lessons")
    lobby = Table(client, ["human", "human", "novice"], sit=1)
    hidden = Table(client, ["human", "champion"], sit=0)
    client.delete(f"/api/device/tables/{hidden.id}")
    client.post(f"{lobby.path}/invitation", headers=bearer(lobby.host)).raise_for_status()
    client.post("/api/device/rules", json={"rules": RULES, "name": "In paese"})
    score = client.post("/api/scores", json={"rules": "famiglia", "names": ["Anna", "Petru"]})
    score = f"/api/scores/{score.json()['id']}"
    client.put(f"{score}/deals/1", json={"revision": 1, "entry": ENTRY}).raise_for_status()
    deal = {"table": table.id, "match": 1, "deal": 1, "seat": 0}
    while not client.post("/api/coach/review", json=deal).json()["review"]:
        pass
    return table, lesson, lobby, score, deal


def converse(client, table, lesson, lobby, score, deal):
    """Call every route. A reply that is not `exact` depends on chance or on the coach's skill."""
    exchanges = []

    def call(method, path, body=None, headers=ANNA, text=None, exact=True):
        reply = client.request(method, path, json=body, content=text, headers=headers)
        is_json = "json" in reply.headers.get("content-type", "")
        exchanges.append(
            {"method": method, "path": path, "headers": headers, "body": body, "text": text}
            | {"exact": exact, "status": reply.status_code}
            | {"reply": reply.json() if is_json and reply.content else None}
        )
        return exchanges[-1]["reply"]

    anna, petru, host = bearer(table.tokens[0]), bearer(table.tokens[1]), bearer(lobby.host)
    for path in "menu", "device/tables", "device/rules", "scores", "coach/portrait":
        call("GET", f"/api/{path}")
    for path in "", "/keys", "/matches/1", "/matches/1?deal=1", "/matches/9":
        call("GET", table.path + path)
    record = call("GET", f"{table.path}/matches/1/record")
    call("POST", "/api/records?name=ours.json", text=json.dumps(record))
    call("POST", "/api/records", text="{")
    call("GET", "/api/device/tables", headers=PETRU)
    call("GET", table.path, headers=anna)
    state = call("GET", table.path, headers=petru)
    call("GET", f"{table.path}/standing", headers=petru)
    call("GET", f"{table.path}/hint", headers=petru, exact=False)
    call("GET", table.path, headers=bearer("nobody"))
    call("GET", "/api/tables/" + "0" * 20)
    move = {"seq": state["seq"], "move": state["view"]["moves"][0]}
    call("POST", f"{table.path}/moves", move, anna)
    call("POST", f"{table.path}/moves", move | {"seq": 0}, petru)
    call("POST", f"{table.path}/moves", move | {"seq": "1"}, petru)
    call("POST", f"{table.path}/moves", move | {"mood": 1}, petru)
    call("POST", f"{table.path}/next", {"match_number": 1, "deal_number": 1}, anna)
    call("POST", f"{table.path}/moves", move, petru)
    call("POST", f"{table.path}/reactions", {"reaction": "hello"}, petru)
    call("POST", f"{table.path}/seats/1/stand-in", None, anna)
    call("POST", f"{table.path}/transfer", None, petru, exact=False)
    call("POST", f"{table.path}/claim", None, petru | PETRU, exact=False)
    call("GET", lesson.path, headers=bearer(lesson.tokens[0]))
    call("PATCH", f"{lobby.path}/settings", {"clock_seconds": 30, "wait_for_host": True}, host)
    call("POST", f"{lobby.path}/swap", {"first": 0, "second": 2}, host)
    call("PUT", f"{lobby.path}/seats/0", {"player": "expert"}, host)
    call("POST", f"{lobby.path}/seats", {"name": "Petru", "entropy": "ab"}, PETRU, exact=False)
    call("GET", lobby.path)
    call("POST", f"{lobby.path}/invitation", None, host, exact=False)
    call("GET", "/api/codes/nothing")
    call("POST", "/api/tables", {"rules": "scopone", "seats": ["human"] * 4}, exact=False)
    call("POST", "/api/tables", {"seats": ["human", "wizard"]})
    call("POST", "/api/lessons", exact=False)
    call("DELETE", f"/api/device/tables/{lobby.id}")

    named = {"rules": RULES, "name": "Ours"}
    call("POST", "/api/rules/check", named)
    call("POST", "/api/rules/check", {"rules": {"pack": 36, "napola": True}})
    file = call("POST", "/api/rules/write?language=fr", named)
    call("POST", "/api/rules/read", text=file["text"])
    call("DELETE", f"/api/device/rules/{call('POST', '/api/device/rules', named)['id']}")

    review = call("POST", "/api/coach/review", deal, exact=False)["review"]
    retry = deal | {"play": review["decisions"][0]["play"]}
    tried = {"start": retry, "move": review["decisions"][0]["move"]}
    call("POST", "/api/coach/practice", tried, exact=False)
    puzzle = call("POST", "/api/coach/puzzle", {"rules": "famiglia", "seed": 1}, exact=False)
    call("POST", "/api/coach/practice", {"start": puzzle}, exact=False)
    call("POST", "/api/coach/memory", {"rules": "famiglia", "seed": 1}, exact=False)

    call("GET", score)
    call("POST", f"{score}/work", ENTRY)
    call("POST", f"{score}/work", ENTRY | {"cards": [None, None]})
    call("PUT", f"{score}/deals/2", {"revision": 1, "entry": ENTRY})
    call("PUT", f"{score}/deals/2", {"revision": 2, "entry": ENTRY})
    call("DELETE", f"{score}/deals/1?revision=3")
    call("DELETE", score)
    call("POST", "/api/scores", {"rules": "escoba", "names": ["Ana", "Pau"]}, exact=False)
    call("POST", "/api/rulings", {"rules": "famiglia", "hand": ["7D"], "table": ["3H", "4S"]})
    for path in "/healthz", "/readyz", "/metrics":
        call("GET", path)
    return exchanges


def capture(folder):
    warmup.wait()
    with serving(str(folder / "every-row.db")) as client:
        secrets = fill(client)
        backup = client.post("/api/profile/backup", json={"settings": {"pack": "corsican"}})
        (folder / "backup.json").write_bytes(backup.content)
    (folder / "surface.txt").write_text("".join(f"{name}\n" for name in sorted(surface())))
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(shutil.copy(folder / "every-row.db", scratch)) as client,
    ):
        exchanges = converse(client, *secrets)
    pinned = {
        "replies": exchanges,
        "openapi": [create_app().openapi()],
        "signatures": [signatures.python_signatures(), signatures.command_signatures()],
    }
    for name, lines in pinned.items():
        text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
        (folder / f"{name}.jsonl").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    capture(Path(sys.argv[1]))
