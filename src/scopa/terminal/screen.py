"""The terminal: what it can show, and how text reaches it unharmed."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from scopa.engine.messages import Message
from scopa.engine.notation import remarks
from scopa.engine.rules import Rules
from scopa.i18n import Voice
from scopa.i18n.languages import DECLARED

# Control characters, and the marks that turn the rest of a line around.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_RED_CARD = r"(?<!\w)(?:[A-Z2-7][♦♥]|[AJQK2-7][DH](?!\w))"
_STAND_INS = {
    "«": '"',
    "»": '"',
    "’": "'",
    "œ": "oe",
    "·": "-",
    "¡": "!",
    "¿": "?",
    "♦": "D",
    "♥": "H",
    "♠": "S",
    "♣": "C",
}


def printable(text: str) -> str:
    """Make control characters visible, so that a name or a typo cannot steer the terminal."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _STAND_INS.get(letter) or bare or "?", error.start + 1


codecs.register_error("scopa-nearest", _nearest_ascii)


def tolerate_any_encoding(stream: TextIO) -> None:
    """Let a console that is not UTF-8 show the nearest thing instead of failing."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="scopa-nearest")


class Screen:
    """Prints in one language. Text is never read as markup."""

    def __init__(self, language: str | None, stderr: bool = False, pack: str | None = None) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False, stderr=stderr)
        self.language = language
        """Typed cards are read in it. With none, the screen speaks English."""
        spoken, symbols = language or "en", self.console.encoding.startswith("utf")
        self.voice = Voice(spoken, symbols, pack or DECLARED[spoken].terminal_pack)

    def follow(self, rules: Rules) -> None:
        """Name cards as these rules value them: a horse is the court that is worth 9."""
        self.voice = replace(self.voice, courts=rules.courts)

    def on_stderr(self) -> "Screen":
        """Return a screen for complaints, which names cards as this one does."""
        screen = Screen(self.language, stderr=True)
        screen.voice = replace(self.voice, symbols=screen.voice.symbols)
        return screen

    def remarks(self, typed: Iterable[str], rules: Rules) -> list[str]:
        """Word what must be said about how these texts were read, each thing once."""
        found = (each for text in typed for each in remarks(text, rules, self.language))
        return list(dict.fromkeys(map(self.voice.tell, found)))

    @property
    def interactive(self) -> bool:
        """Whether a person is typing, as opposed to a pipe."""
        return sys.stdin is not None and sys.stdin.isatty()

    def text(self, words: str | Message, style: str = "") -> Text:
        """Prepare words for showing, with their red cards in red."""
        plain = self.voice.tell(words) if isinstance(words, Message) else words
        text = Text(printable(plain), style=style)
        text.highlight_regex(_RED_CARD, "red")
        return text

    def cards(self, cards: Iterable[str], style: str = "") -> Text:
        """Prepare a row of cards written short."""
        return self.text(self.voice.row(cards), style)

    def say(self, key: str, /, style: str = "", **params: Any) -> None:
        """Print a catalogue entry."""
        self.tell(Message(key, params), style)

    def tell(self, words: str | Message, style: str = "") -> None:
        """Print one line. Only a terminal gets it wrapped; a pipe gets it whole."""
        self.console.print(self.text(words, style), soft_wrap=not self.console.is_terminal)

    def tell_unbroken(self, words: Message) -> None:
        """Print a line that holds a command, which a line break would spoil for copying."""
        self.console.print(self.text(words), soft_wrap=True)

    def show(self, *parts: RenderableType) -> None:
        """Print a blank line, or things that are ready to show."""
        self.console.print(*parts)

    def heading(self, words: str | Message) -> None:
        """Print a title across the screen."""
        self.show()
        self.console.rule(self.text(words, "bold"), style="dim")

    def wipe(self) -> None:
        """Clear the screen and its scrollback, where the last player's hand would linger."""
        if self.console.is_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                self.console.file.write("\x1b[3J")

    def ask(self, prompt: str | Message) -> str:
        """Read one line. Raises `EOFError` when there are no more."""
        self.console.print(self.text(prompt, "bold"), end=" ", soft_wrap=True)
        typed = sys.stdin.buffer.readline() if sys.stdin else b""
        line = _decode(typed).strip(" \t\r\n\ufeff") if typed else ""
        if not self.interactive or not typed:
            self.tell(line)
        if not typed:
            raise EOFError
        return line

    def pause(self, prompt: Message) -> None:
        """Wait for Enter. Piped input holds only moves, so it is not asked."""
        if self.interactive:
            self.ask(prompt)


def _decode(typed: bytes) -> str:
    # A pipe often carries UTF-8 whatever the locale says, and other text is rarely valid UTF-8.
    try:
        return typed.decode()
    except UnicodeDecodeError:
        encoding = sys.stdin.encoding
        return typed.decode("cp1252" if encoding.startswith("utf") else encoding, "replace")
