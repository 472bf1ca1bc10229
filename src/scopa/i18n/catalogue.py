"""The catalogues: one folder a language, one flat JSON file a topic. The browser reads them too."""

import json
from functools import cache
from pathlib import Path
from typing import TypeAlias

LANGUAGES = ("co", "fr", "it", "en")
FOLDER = Path(__file__).with_name("catalogues")

Entry: TypeAlias = str | dict[str, str]
"""A template, or one for each plural form: `one`, `other` and perhaps `zero`."""


@cache
def catalogue(language: str) -> dict[str, Entry]:
    """Return every entry of one language."""
    entries: dict[str, Entry] = {}
    for topic in sorted((FOLDER / language).glob("*.json")):
        entries.update(json.loads(topic.read_bytes()))
    return entries
