"""The ways in which editors save a text file."""

import pytest

SAVINGS = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "code fence": lambda text: f"```text\n{text}```\n".encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
}
any_saving = pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
NAMES = ['Ghjuvan\'Battì "u Rossu"', "[bold]", "<b>", "=1+1"]
