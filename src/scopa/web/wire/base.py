"""What every request and reply is made of."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from scopa.engine.messages import Message
from scopa.i18n import to_json

Entropy = Annotated[str, Field(pattern=r"^[0-9a-f]{0,64}$")]


class Wire(BaseModel):
    """Anything that travels."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Ask(Wire):
    """A request. A misspelt field is refused, never ignored."""

    model_config = ConfigDict(extra="forbid")


class Said(Wire):
    """A sentence: its catalogue key and parameters for any language, and its English."""

    key: str
    params: dict[str, Any]
    text: str

    @classmethod
    def of(cls, message: Message) -> "Said":
        return cls(**to_json(message), text=str(message))


class Refusal(Wire):
    """The body of every reply that is not a 2xx."""

    error: Said
