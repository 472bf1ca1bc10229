"""People with a device each, at a table whose clocks can be moved."""

import time

from tests.web.clients import Table, bearer

NAMES = ("Anna", "Petru", "Maria", "Lisa")


def device(name):
    return {"X-Device": f"{name}s-own-device-token"}


def home(client, name):
    return client.get("/api/device/tables", headers=device(name)).raise_for_status().json()


class Family(Table):
    """Anna is the host, and has seat 0. A match is won with a point."""

    def __init__(self, client, seats=("human", "human"), teams=0, sit=None, target=1, **settings):
        client.headers.update(device("Anna"))
        rules = {"base": "famiglia", "target": target}
        super().__init__(client, seats, sit=0, teams=teams, rules=rules, settings=settings)
        del client.headers["X-Device"]
        for name in NAMES[: seats.count("human") if sit is None else sit]:
            self.sit(name, **device(name))

    def token(self, who):
        return bearer(self.host if who == "host" else self.tokens[who])

    def change(self, who, **settings):
        return self.client.patch(f"{self.path}/settings", json=settings, headers=self.token(who))

    def reset(self, who, seat, player="human"):
        route = f"{self.path}/seats/{seat}"
        return self.client.put(route, json={"player": player}, headers=self.token(who))

    def keys(self, name):
        return self.client.get(f"{self.path}/keys", headers=device(name)).json()

    def finish_match(self):
        while self.finish_deal()["phase"] != "over":
            for seat in self.tokens:
                self.go_on(seat)
        return self.state()

    def turns(self):
        """Whose Home says that this table waits for them."""
        lines = {name: home(self.client, name) for name in NAMES}
        return [n for n in NAMES if any(e["your_turn"] for e in lines[n] if e["id"] == self.id)]

    def wait_for(self, wanted):
        deadline = time.monotonic() + 60
        while not wanted(state := self.state()):
            assert time.monotonic() < deadline, state
            time.sleep(0.002)
        return state

    def go_round(self):
        tables = self.client.app_state["server"].app.tables
        self.client.portal.call(tables.maintenance.go_round)
        return tables.rooms
