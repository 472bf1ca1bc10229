"""Everything that the server told one page, checked against what its seat could know."""

import json
import re

CARD = re.compile(r"(?<![0-9A-Za-wyz])[A2-7JQK][DHSC](?![0-9A-Za-wyz])")

# QR codes and tokens spell cards by chance.
ENCODED = re.compile(r'(?:(?<="qr":")|(?<=token":"))[^"]*')


class Traffic:
    def __init__(self, page):
        self.pushes, self.replies = [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("response", lambda reply: self.replies.append(reply))

    def _hear(self, frame):
        self.pushes.append(frame)

    def assert_nothing_hidden(self, match, seat):
        """`match` is the whole truth, from the record. Sheets of finished deals are public."""
        answered = [r for r in self.replies if "/api/" in r.url and r.status != 204]
        bodies = [r.text() for r in answered if not re.search("/matches/|/review", r.url)]
        states = 0
        for text in [*self.pushes, *bodies]:
            message = json.loads(ENCODED.sub("", text))
            if "state" in message:  # A poll, made while the socket was down.
                message |= message.pop("state")
            known = set()
            if "view" in message and message["deal_number"]:
                states += 1
                sheet = message.pop("sheet")
                deal = match.deals[message["deal_number"] - 1]
                now = deal.positions()[len(message["view"]["plays"])]
                assert not sheet or now.is_over or sheet["deal_number"] < message["deal_number"]
                known = {*now.hands[seat], *now.setup.opening, *(p.move.card for p in now.plays)}
                assert set(CARD.findall(json.dumps(message))) == known
            assert set(CARD.findall(json.dumps(message))) <= known, message
        assert states > len(match.results) * len(match.deals[0].plays) / match.seating.players
