"""A run of choices as one number, written in letters and digits with a check."""

import string
import zlib
from collections.abc import Sequence
from typing import TypeVar

from scopa.engine.errors import ScopaError

LONGEST = 2400
"""Characters. With the address before it, that still fits a QR code."""
_DIGITS = string.digits + string.ascii_letters  # Chat programs leave these alone.
_CHECK_LENGTH = 6
_LONGEST_TEXT = 1 << 11

_Item = TypeVar("_Item")


class Writer:
    """Each choice is a digit whose base is the number of its options, so that none is wasted."""

    def __init__(self) -> None:
        self._number, self._scale = 0, 1

    def number(self, value: int, below: int) -> None:
        assert 0 <= value < below
        self._number += value * self._scale
        self._scale *= below

    def choice(self, item: _Item, among: Sequence[_Item]) -> None:
        self.number(among.index(item), len(among))

    def text(self, text: str) -> None:
        data = text.encode()
        self.number(len(data), _LONGEST_TEXT)
        self.number(int.from_bytes(data), 256 ** len(data))

    def code(self, version: int) -> str:
        body = _DIGITS[version] + _spelt(self._number)
        return body + _check(body)


class Reader:
    def __init__(self, code: str) -> None:
        body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
        is_spelt = len(code) <= LONGEST and set(code) <= set(_DIGITS)
        if not (is_spelt and body and check == _check(body)):
            raise ScopaError("link.damaged")
        self.version, self._number = _DIGITS.index(body[0]), 0
        for digit in reversed(body[1:]):
            self._number = self._number * len(_DIGITS) + _DIGITS.index(digit)

    @property
    def is_spent(self) -> bool:
        return not self._number

    def number(self, below: int) -> int:
        self._number, value = divmod(self._number, below)
        return value

    def choice(self, among: Sequence[_Item]) -> _Item:
        return among[self.number(len(among))]

    def text(self) -> str:
        size = self.number(_LONGEST_TEXT)
        return self.number(256**size).to_bytes(size).decode()


def _spelt(number: int) -> str:
    """The lowest digit comes first."""
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(digits)


def _check(body: str) -> str:
    return _spelt(zlib.crc32(body.encode())).ljust(_CHECK_LENGTH, "0")
