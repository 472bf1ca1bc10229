"""A match at the prompt, saved after every move."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from scopa import records
from scopa.bots import Bot
from scopa.bots.live import handicap
from scopa.engine.errors import FileError
from scopa.engine.messages import message
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.terminal.board import show_declarations, show_play
from scopa.terminal.company import Company
from scopa.terminal.deal_frame import close_deal, open_deal
from scopa.terminal.prompt import ask_move
from scopa.terminal.screen import Screen


class MatchLoop:
    """Plays a record on to its end. Seats without a bot share the keyboard."""

    def __init__(
        self, screen: Screen, record: records.Record, bots: Mapping[int, Bot], file: Path
    ) -> None:
        self._screen, self._record, self._bots, self._file = screen, record, bots, file
        seating = record.match.seating
        self._people = [seat for seat in range(seating.players) if seat not in bots]
        you = self._people[0] if len(self._people) == 1 else None
        self._company = Company(record.players, seating, screen.voice, you)
        self._notes_told: set[str] = set()
        self.saved = True
        """Whether the file holds the latest move."""

    def run(self) -> None:
        """Play until the match is won. Stopping early raises, and loses nothing."""
        if self._record.match.winner is not None:
            match = self._record.match
            close_deal(self._screen, match, len(match.results) - 1, self._company)
        self._tell_notes()
        while self._record.match.winner is None:
            self._play_deal()

    def _play_deal(self) -> None:
        match, screen = self._record.match, self._screen
        index = len(match.results)
        open_deal(screen, match, index, self._company)
        if not self._shared:
            self._recall(match.view(None))
        while len(match.results) == index:
            view = match.view(match.turn)
            show_declarations(screen, match.deal, self._company)
            match = match.play(self._choose(view))
            self._record = replace(self._record, match=match)
            self._save()
            play = match.deals[index].plays[-1]
            if self._shared and play.seat in self._people:
                screen.wipe()
            show_play(screen, play, self._company)
            if match.deals[index].rounds_left != view.rounds_left:
                screen.say("deal.new_round", style="dim")
        close_deal(screen, match, index, self._company)
        if match.winner is None and self._people:
            screen.pause(message("prompt.next_deal"))

    @property
    def _shared(self) -> bool:
        return len(self._people) > 1

    def _choose(self, view: View) -> Move:
        if view.turn in self._bots:
            move = self._bots[view.turn].choose(view)
            self._tell_notes()
            return move
        if self._shared:
            name = self._company.names[view.turn]
            self._screen.pause(message("prompt.pass_keyboard", name=name))
            self._screen.wipe()
            self._screen.heading(message("prompt.turn_of", name=name))
            self._recall(view)
        return ask_move(self._screen, view, self._company)

    def _tell_notes(self) -> None:
        """Say, once, why a bot plays below its level."""
        match = self._record.match
        for player in self._record.players:
            note = player.bot and handicap(player.bot, match.rules, match.seating)
            if note and note.key not in self._notes_told:
                self._notes_told.add(note.key)
                self._screen.tell(note, style="yellow")

    def _recall(self, view: View) -> None:
        """Repeat the last move of each seat, for someone who was not looking."""
        for play in view.plays[-view.seating.players :]:
            show_play(self._screen, play, self._company)

    def _save(self) -> None:
        # Stopping here would lose the move for certain; the next save may yet succeed.
        try:
            records.write(self._record, self._file)
        except FileError as error:
            self._screen.say("save.failed", style="yellow", problem=error.message)
            self.saved = False
        else:
            self.saved = True
