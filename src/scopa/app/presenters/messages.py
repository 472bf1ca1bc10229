"""Sentences and refusals."""

from scopa.app.wire.base import MessageInfo
from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message
from scopa.i18n import to_json
from scopa.tables import errors

_STATUS: dict[type[ScopaError], int] = {
    errors.UnknownTokenError: 401,
    errors.NotAllowedError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.LimitError: 429,
    errors.StoreError: 503,
}
_UNPROCESSABLE = 422


def message_info(message: Message) -> MessageInfo:
    return MessageInfo(**to_json(message), text=str(message))


def status_of(error: ScopaError) -> int:
    """Return the kind of a refusal, which every host numbers as HTTP does."""
    return _STATUS.get(type(error), _UNPROCESSABLE)
