"""Words for the engine's keys, in each language and for each pack of cards."""

from scopa.i18n.catalogue import PACKS, catalogue
from scopa.i18n.languages import LANGUAGES
from scopa.i18n.voice import Voice, to_json

__all__ = ["LANGUAGES", "PACKS", "Voice", "catalogue", "to_json"]
