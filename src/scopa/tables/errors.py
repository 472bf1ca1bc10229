"""The kinds of refusal that a transport tells apart."""

from scopa.engine.errors import ScopaError


class NotFoundError(ScopaError):
    """No such table, seat, match or code."""


class UnknownTokenError(ScopaError):
    """A token that is missing, or opens nothing at this table."""


class NotAllowedError(ScopaError):
    """Something that is not this caller's to do."""


class ConflictError(ScopaError):
    """The table is no longer, or not yet, as the caller thought."""


class LimitError(ScopaError):
    """Too much, or too fast."""


class StoreError(ScopaError):
    """The database cannot be opened, read or written."""
