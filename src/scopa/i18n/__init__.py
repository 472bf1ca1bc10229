"""Words for the engine's keys, in Corsican, French, Italian and English."""

from scopa.i18n.catalogue import LANGUAGES, catalogue
from scopa.i18n.voice import Voice, to_json

__all__ = ["LANGUAGES", "Voice", "catalogue", "to_json"]
