"""What a table's host decides, beside the rules."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from scopa.engine.errors import ScopaError
from scopa.records.shapes import Bounds
from scopa.tables.names import read_name

SHORTEST_CLOCK = 5


@dataclass(frozen=True)
class Settings:
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "use_attribute_docstrings": True,
        "json_schema_extra": lambda schema: schema.update(required=list(schema["properties"])),
    }

    hints: bool = False
    """Allows hints among people."""
    clock_seconds: Annotated[int, Bounds(ge=0, le=3600)] = 0
    """The turn clock, from 5 seconds; 0 is off. When it runs out, a bot plays that one card."""
    bot_delay_ms: Annotated[int, Bounds(ge=0, le=10_000)] = 0
    wait_for_host: bool = False
    """Keeps a full table in the lobby. Turning it off starts play."""
    slow: bool = False
    """People come and go between their turns. Its clock is `clock_days`, not `clock_seconds`."""
    clock_days: Annotated[int, Bounds(ge=0, le=30)] = 0
    """It runs whether or not anyone is there; 0 is off."""
    slow_stand_ins: bool = False
    """Lets a bot stand in at a slow game. Once play has begun, everyone must be there to see it."""
    permanent: bool = False
    """The table never expires. It needs a `name`."""
    name: str = ""

    @property
    def allows_stand_ins(self) -> bool:
        return self.slow_stand_ins or not self.slow


def read_settings(settings: Settings) -> Settings:
    """Tidy the table's name, and refuse settings that do not go together."""
    if 0 < settings.clock_seconds < SHORTEST_CLOCK:
        raise ScopaError("table.clock_too_short", least=SHORTEST_CLOCK)
    if settings.clock_seconds if settings.slow else settings.clock_days:
        raise ScopaError("table.wrong_clock")
    if settings.permanent and not settings.name.strip():
        raise ScopaError("table.permanent_needs_a_name")
    return replace(settings, name=read_name(settings.name) if settings.name.strip() else "")
