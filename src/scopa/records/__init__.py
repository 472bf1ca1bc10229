"""Matches and house rules as files."""

from scopa.records.record import Player, ProxyPlay, Record
from scopa.records.record_file import (
    from_bytes,
    from_json,
    load,
    read,
    save,
    to_json,
    to_text,
    write,
)
from scopa.records.rule_file import (
    NamedRules,
    load_rules,
    rules_from_bytes,
    rules_to_text,
    save_rules,
)

__all__ = [
    "NamedRules",
    "Player",
    "ProxyPlay",
    "Record",
    "from_bytes",
    "from_json",
    "load",
    "load_rules",
    "read",
    "rules_from_bytes",
    "rules_to_text",
    "save",
    "save_rules",
    "to_json",
    "to_text",
    "write",
]
