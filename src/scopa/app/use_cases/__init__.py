"""One module for each group of use cases. Importing them fills the registry."""

from scopa.app.use_cases import (
    device,
    finder,
    hints,
    invitations,
    keeper,
    matches,
    portrait,
    practice,
    reviews,
    rules,
    seats,
    tables,
)

__all__ = [
    "device",
    "finder",
    "hints",
    "invitations",
    "keeper",
    "matches",
    "portrait",
    "practice",
    "reviews",
    "rules",
    "seats",
    "tables",
]
