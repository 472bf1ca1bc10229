"""Tables set up over HTTP, so that a browser test starts where it gets interesting."""

import httpx

from tests.browser.sites import SiteVisitor

HTTP = httpx.Client(timeout=60, trust_env=False)


def ask(url, method, path, body=None, *, token=None, device=None):
    headers = {"Authorization": token and f"Bearer {token}", "X-Device": device}
    headers = {name: value for name, value in headers.items() if value}
    reply = HTTP.request(method, f"{url}/api/{path}", json=body, headers=headers)
    assert reply.is_success, reply.text
    return reply.json() if reply.content else None


def look_up(visitor, path, token=None):
    """Get what a route gives, on whichever host the visitor plays."""
    if isinstance(visitor, SiteVisitor):
        return visitor.ask("GET", path, token=token)
    return ask(visitor.url, "GET", path, token=token, device=visitor.device)


class Table:
    """The visitor has seat 0. The other people are played from here."""

    def __init__(self, visitor, seats=("human", "human"), teams=0, names=(), **rules):
        self.url, self.visitor = visitor.url, visitor
        body = {"rules": {"base": "famiglia", **rules}, "seats": seats, "teams": teams}
        if isinstance(visitor, SiteVisitor):
            visitor.start_worker()
        opened = self._ask("POST", "tables", body, device=visitor.device)
        self.id, self.host = opened["id"], opened["host_token"]
        names = iter(names or ("Anna", "Petru", "Maria", "Ghjuvan'Battì", "Lisa", "Saveriu"))
        self.tokens = {}
        for seat, player in enumerate(seats):
            if player == "human":
                device = None if seat else visitor.device
                key = self.ask("POST", "/seats", {"name": next(names)}, device=device)
                self.tokens[seat] = key["token"]

    @classmethod
    def joined(cls, *visitors):
        """The table at which these visitors have sat down by themselves."""
        table = cls.__new__(cls)
        table.url, table.visitor, table.id = visitors[0].url, visitors[0], visitors[0].table
        keys = [table.ask("GET", "/keys", device=each.device)["seats"] for each in visitors]
        table.tokens = {key["seat"]: key["token"] for held in keys for key in held}
        return table

    def ask(self, method, path="", body=None, **who):
        return self._ask(method, f"tables/{self.id}{path}", body, **who)

    def _ask(self, method, path, body, token=None, device=None):
        if isinstance(self.visitor, SiteVisitor):  # Every seat there is on the one device.
            return self.visitor.ask(method, path, body, token)
        return ask(self.url, method, path, body, token=token, device=device)

    def state(self, seat=None):
        return self.ask("GET", token=self.tokens.get(seat))

    def play(self, choose=lambda moves: moves[0], seat=None):
        """Play for whoever's turn it is, and return the state that follows."""
        seat = self.state()["view"]["turn"] if seat is None else seat
        state = self.state(seat)
        body = {"seq": state["seq"], "move": choose(state["view"]["moves"])}
        return self.ask("POST", "/moves", body, token=self.tokens[seat])

    def finish_deal(self):
        state = self.state()
        while state["phase"] == "playing":
            state = self.play(seat=state["view"]["turn"])

    def finish_match(self):
        self.finish_deal()
        while (state := self.state())["phase"] != "over":
            self.go_on(*self.tokens)
            self.finish_deal()
        return state

    def go_on(self, *seats):
        for seat in seats:
            sheet = self.state(seat)["sheet"]
            body = {name: sheet[name] for name in ("match_number", "deal_number")}
            self.ask("POST", "/next", body, token=self.tokens[seat])

    def change(self, **settings):
        self.ask("PATCH", "/settings", settings, token=self.host)

    def show(self):
        self.visitor.go(f"t/{self.id}")
        return self


def lay(moves):
    return next(move for move in moves if "x" not in move)


def crowded(visitor, cards, players=2, **rules):
    """A table where everyone has laid cards until `cards` lie there, with the visitor to play."""
    opening = next(size for size in range(6, -1, -1) if (cards - size) % players == 0)
    seats = ("human",) * players
    table = Table(visitor, seats, must_capture="never", table_size=opening, **rules)
    while len(table.state()["view"]["table"]) < cards:
        table.play(lay)
    return table


def position(visitor, wanted, **rules):
    """Play deals for two until the visitor's view on their turn is `wanted`."""
    while True:
        table = Table(visitor, **rules)
        while (state := table.state(0))["phase"] == "playing":
            if state["view"]["turn"] == 0 and wanted(state["view"]):
                return table, state["view"]
            table.play(seat=state["view"]["turn"])


def moves_by_card(view):
    return {card: [move for move in view["moves"] if move[:2] == card] for card in view["hand"]}


def sweeping_moves(view):
    """The moves that clear the table with one tap."""
    single = [moves[0] for moves in moves_by_card(view).values() if len(moves) == 1]
    return [move for move in single if "x" in move and move.count("+") + 1 == len(view["table"])]
