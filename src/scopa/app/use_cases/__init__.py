"""One module for each group of use cases. Importing them fills the registry."""

from scopa.app.use_cases import (
    backups,
    device,
    finder,
    hints,
    invitations,
    keeper,
    matches,
    portrait,
    practice,
    profile,
    reviews,
    rules,
    seats,
    tables,
)

__all__ = [
    "backups",
    "device",
    "finder",
    "hints",
    "invitations",
    "keeper",
    "matches",
    "portrait",
    "practice",
    "profile",
    "reviews",
    "rules",
    "seats",
    "tables",
]
