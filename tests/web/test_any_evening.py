"""Joins, moves, duplicates, drops and restarts in any order, beside the plain engine."""

import json
import tempfile
from contextlib import ExitStack
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from pydantic import TypeAdapter

import scopa
from scopa.app.tables.state_wire import TableState
from scopa.engine.deal import Deal
from scopa.engine.fair_shuffle import commit
from tests.web.clients import Table, bearer, cards_in, serving

STATE = TypeAdapter(TableState)
SEATS = st.integers(0, 3)


class Evening(RuleBasedStateMachine):
    @initialize(
        base=st.sampled_from(["famiglia", "adecec", "escoba", "scopone-10"]),
        seats=st.sampled_from([["human"] * 2, ["novice", "human", "human"], ["human"] * 4]),
    )
    def open_a_table(self, base, seats):
        self.folder, self.running = tempfile.TemporaryDirectory(), ExitStack()
        self.sockets, self.acknowledged, self.last_sent, self.games = {}, {}, None, {}
        client = self._start()
        self.table = Table(client, seats, sit=1, rules={"base": base, "target": 4})
        self.people = seats.count("human")

    def teardown(self):
        if not hasattr(self, "table"):
            return
        try:
            # Whatever has happened, the table must still play.
            while len(self.table.tokens) < self.people:
                self.table.sit("Late")
            self.move(choices=[0] * 40)
            self.look_from_every_seat()
        finally:
            self._stop()
            self.folder.cleanup()

    @rule(name=st.sampled_from(["Anna", "<b>", "=1+1"]))
    def join(self, name):
        if len(self.table.tokens) < self.people:
            self.table.sit(name)
        else:
            assert self.table.post("seats", None, name=name).status_code == 409

    @rule(choices=st.lists(st.integers(0, 5), min_size=1, max_size=15))
    def move(self, choices):
        for choice in choices:
            if (turn := self.table.wait_for_a_person()) is None:
                return
            state = self.table.state(turn)
            if not (moves := state["view"]["moves"]):
                continue
            self.last_sent = turn, {"seq": state["seq"], "move": moves[choice % len(moves)]}
            reply = self.table.post("moves", turn, **self.last_sent[1])
            assert reply.status_code in (200, 409)  # A stand-in may have been quicker.
            if reply.is_success:
                self.acknowledged[state["seq"]] = self.last_sent[1]["move"]
                self._check(reply.json(), turn)

    @rule()
    def send_the_last_move_again(self):
        if self.last_sent is None:
            return
        reply = self.table.post("moves", self.last_sent[0], **self.last_sent[1])
        assert (reply.status_code, cards_in(reply.text)) == (409, set())

    @rule(seat=SEATS, card=st.sampled_from(scopa.preset("adecec").cards))
    def probe_with_an_illegal_move(self, seat, card):
        state = self.table.state(seat)
        reply = self.table.post("moves", seat, seq=state["seq"], move=f"{card}x{card}")
        assert reply.is_client_error
        assert cards_in(reply.text) <= {card}

    @rule(seat=SEATS)
    def go_on(self, seat):
        if seat in self.table.tokens and (sheet := self.table.state(seat)["sheet"]):
            self._truth()
            self._check(self.table.go_on(seat, sheet), seat)

    @rule(seat=SEATS)
    def connect_or_drop(self, seat):
        if seat in self.sockets:
            self._drop(seat)
        else:
            token = self.table.tokens.get(seat)
            socket = self.table.socket(headers=bearer(token)).__enter__()
            self.sockets[seat] = socket, seat if token else None

    @rule(asker=SEATS, seat=SEATS)
    def ask_for_a_stand_in(self, asker, seat):
        assert self.table.post(f"seats/{seat}/stand-in", asker).status_code in (204, 401, 404, 409)

    @rule()
    def restart(self):
        self._stop()
        self.table.client = self._start()

    @rule()
    def look_from_every_seat(self):
        for seat in (None, *self.table.tokens):
            self._check(self.table.state(seat), seat)
        deals = [d for game in self.games.values() for d in game.match.deals[: len(game.proofs)]]
        history = [play and str(play.move) for deal in deals for play in (None, *deal.plays)]
        assert {seq: history[seq] for seq in self.acknowledged} == self.acknowledged

    def _check(self, state, seat):
        """Hold a state against the engine's own view of that moment."""
        assert state["seat"] == seat
        assert STATE.dump_python(STATE.validate_json(json.dumps(state), strict=True)) == state
        sheet, truth = state.pop("sheet"), self._truth()
        if state["phase"] == "lobby":
            assert not (cards_in(state) or sheet)
            return
        game = self.games[state["match_number"]]
        whole = game.match.deals[state["deal_number"] - 1]
        view = scopa.View.of(Deal.positions(whole)[len(state["view"]["plays"])], seat)
        assert state["view"]["hand"] == list(view.hand)
        assert state["view"]["table"] == list(view.table)
        assert state["view"]["moves"] == list(map(str, view.moves))
        assert not cards_in(state) & set(view.unseen)
        assert (state["phase"] == "playing") == (
            len(view.plays) < len(whole.plays) or not whole.is_over
        )
        secret = game.proofs[state["deal_number"] - 1].secret
        assert state["shuffle"]["current"] == commit(secret)
        if state["phase"] == "playing":
            assert secret not in repr((state, sheet))
            assert not sheet or sheet["deck"] != list(whole.setup.deck)
        assert truth.next_secret not in repr((state, sheet))

    def _truth(self):
        client = self.table.client
        snapshot, _ = client.portal.call(client.app_state["server"].app.tables.look, self.table.id)
        if game := snapshot.table.latest:  # A table holds only its latest match.
            self.games[game.number] = game
        return snapshot.table

    def _drop(self, seat):
        socket, viewer = self.sockets.pop(seat)
        with ExitStack() as closing:
            closing.push(socket)
            socket.send_json({"type": "ping"})
            while (pushed := socket.receive_json())["type"] != "pong":
                self._check(pushed, viewer)

    def _start(self):
        return self.running.enter_context(serving(str(Path(self.folder.name, "scopa.db"))))

    def _stop(self):
        with self.running:
            for seat in list(self.sockets):
                self.running.callback(self._drop, seat)


TestAnyEvening = Evening.TestCase
TestAnyEvening.settings = settings(max_examples=8, stateful_step_count=30)
