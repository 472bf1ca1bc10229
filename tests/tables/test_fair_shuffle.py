from collections import Counter

import pytest

import scopa
from scopa.engine.dealing import needs_redeal
from scopa.engine.fair_shuffle import Proof, commit, shuffle, verify

ITALIANA = scopa.preset("italiana")
SECRET = "0" * 64
PROOF = Proof(commit(SECRET), SECRET, ("ab", ""))
DECK = shuffle(SECRET, PROOF.contributions, ITALIANA, 2)


def test_the_algorithm_never_changes():
    assert " ".join(DECK) == (
        "6H 2S 6S 5C 7S AH 4C 3C KH 4H 6D 6C JS 3H 7D QC JH 7H KD QH "
        "QS 4S 4D 7C 5D 2D 3D KC AC 5H 5S QD JC JD AS 2C AD 3S KS 2H"
    )


@pytest.mark.parametrize(
    ("proof", "deck", "key"),
    [
        (PROOF._replace(secret="1" * 64), DECK, "shuffle.wrong_secret"),
        (PROOF._replace(contributions=("", "ab")), DECK, "shuffle.wrong_deck"),
        (PROOF._replace(contributions=("a", "b")), DECK, "shuffle.wrong_deck"),
        (PROOF, (*DECK[:-2], DECK[-1], DECK[-2]), "shuffle.wrong_deck"),
    ],
)
def test_any_tampering_shows(proof, deck, key):
    verify(PROOF, DECK, ITALIANA, 2)
    with pytest.raises(scopa.ScopaError) as refusal:
        verify(proof, deck, ITALIANA, 2)
    assert refusal.value.message.key == key


def test_a_redeal_is_part_of_the_shuffle():
    strict = ITALIANA.replace(redeal="three-alike", table_size=6)
    redealt = 0
    for secret in map(str, range(200)):
        first = shuffle(secret, (), strict.replace(redeal="never"), 2)
        deck = shuffle(secret, (), strict, 2)
        assert not needs_redeal(deck, strict, 2)
        assert (deck != first) == needs_redeal(first, strict, 2)
        redealt += deck != first
    assert redealt


def test_every_card_is_as_likely_in_every_place():
    decks = [shuffle(str(number), (), scopa.preset("famiglia"), 2) for number in range(2000)]
    seen = Counter(placed for deck in decks for placed in enumerate(deck))
    chi_squared = sum((count - 50) ** 2 / 50 for count in seen.values())
    assert len(seen) == 40 * 40
    assert 1560 - 4 * 57 < chi_squared < 1560 + 4 * 57
