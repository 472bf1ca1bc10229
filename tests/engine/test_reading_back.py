"""Whatever Scopa writes for a card or a move reads back as the same, in that language."""

import itertools
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scopa
from scopa.engine.cards import ALL_CARDS, in_order
from scopa.engine.notation import read_cards, read_move
from scopa.engine.options import OPTIONS
from scopa.i18n import LANGUAGES, PACKS

COURTS = OPTIONS["courts"].values
RULES = {courts: scopa.preset("italiana").replace(courts=courts) for courts in COURTS}
VOICES = [scopa.Voice(*each) for each in itertools.product(LANGUAGES, (True, False), PACKS, COURTS)]


def without_accents(text):
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_of_every_card_reads_back(language):
    for voice in (each for each in VOICES if each.language == language):
        for form in ("card", "the", "name", "Name"):
            names = ", ".join(voice.word(card, form) for card in ALL_CARDS)
            assert read_cards(names, RULES[voice.courts], language) == ALL_CARDS, (voice, form)


@settings(max_examples=400)
@given(
    st.sampled_from(VOICES),
    st.lists(st.sampled_from(ALL_CARDS), min_size=1, max_size=6, unique=True),
    st.sampled_from([str, str.upper, str.lower, without_accents]),
)
def test_every_wording_of_a_move_reads_back(voice, cards, retyped):
    rules, (card, *taken) = RULES[voice.courts], cards
    move = scopa.Move(card, in_order(taken))
    told = voice.say("play.you_take" if taken else "play.you_lay", card=card, taken=taken)
    for text in (str(move), voice.move(move), told):
        assert read_move(retyped(text), rules, voice.language) == move
    for text in (voice.row(cards), voice.word(cards, "cards")):
        assert read_cards(retyped(text), rules, voice.language) == tuple(cards)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_in_refusals_read(language):
    for voice in (each for each in VOICES if each.language == language):
        rules = RULES[voice.courts]
        assert read_cards(voice.say("example.cards"), rules, language) == ("7D", "QS")
        assert str(read_move(voice.say("example.move"), rules, language)) == "7Dx3H+4S"
