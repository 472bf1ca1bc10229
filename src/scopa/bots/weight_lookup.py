"""Which weights the champion plays a game with: the user's, the shipped ones, or the nearest."""

import hashlib
import json
import logging
from functools import cache, lru_cache
from pathlib import Path

from scopa.bots.weights import Weights, read
from scopa.engine.errors import ScopaError
from scopa.engine.options import Value
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

SHIPPED = Path(__file__).with_name("shipped")
_log = logging.getLogger(__name__)


def find(rules: Rules, seating: Seating) -> Weights | None:
    """Return the user's weights for this game, or else the shipped ones that suit it."""
    theirs, ours = own(rules, seating), shipped(rules, seating)
    return ours if theirs is None or (ours and _overtakes(ours, theirs)) else theirs


def own(rules: Rules, seating: Seating) -> Weights | None:
    """Return what the user trained for this game, if its file is sound."""
    file = own_file(rules, seating)
    try:
        status = file.stat()
    except OSError:
        return None
    return _read_own(file, status.st_mtime_ns, status.st_size)


def own_file(rules: Rules, seating: Seating) -> Path:
    """Return where `scopa train` keeps a user's weights for one game."""
    from scopa.records.home import data_folder

    return data_folder() / "weights" / _file_name(rules, seating)


@lru_cache(maxsize=256)
def shipped(rules: Rules, seating: Seating) -> Weights | None:
    """Return the nearest weights that come with Scopa, among those that help in this game."""

    def distance(weights: Weights) -> tuple[int, int]:
        differences = _options(weights.rules).items() - _options(rules).items()
        return abs(weights.rules.hand_size - rules.hand_size), len(differences)

    helpful = [
        each for each in _all_shipped() if each.seating == seating and _helps(each.rules, rules)
    ]
    return min(helpful, key=distance, default=None)


@lru_cache(maxsize=32)  # So that it is said once.
def _overtakes(ours: Weights, theirs: Weights) -> bool:
    """Tell whether a shipped net that the user's never met is to be preferred.

    One that is only lent to their game is not, unless it reads the play and theirs cannot.
    """
    is_for_this_game = _options(ours.rules) == _options(theirs.rules)
    reads_better = bool(ours.seating.teams) and theirs.format == 1 < ours.format
    if overtakes := ours.edition > theirs.edition and (is_for_this_game or reads_better):
        _log.warning(
            "The champion plays with a newer net than %s. To try that file against it, "
            "give it to `scopa train` for the same game, as --start with --deals 1.",
            theirs.source,
        )
    return overtakes


def look_again() -> None:
    """Take in shipped weights that have just arrived: a device fetches them one by one."""
    _all_shipped.cache_clear()
    shipped.cache_clear()


def _helps(learnt: Rules, played: Rules) -> bool:
    """A net did no good across these differences, and helped across most others tried."""
    same_aim = (learnt.capture, learnt.misere) == (played.capture, played.misere)
    return same_aim and (learnt.courts != "10-10-10" or played.courts == learnt.courts)


def _options(rules: Rules) -> dict[str, Value]:
    # Neither the length of a match nor a redeal changes what a position is worth.
    ignored = ("target", "lead", "redeal")
    return {name: value for name, value in rules.options().items() if name not in ignored}


@lru_cache(maxsize=256)
def _file_name(rules: Rules, seating: Seating) -> str:
    changed = sorted(_options(rules).items() - Rules().options().items())
    digest = hashlib.sha256(json.dumps(changed).encode()).hexdigest()[:8]
    teams = f"-in-{seating.teams}" if seating.teams else ""
    return f"{seating.players}{teams}-{digest}.npz"


@cache
def _all_shipped() -> list[Weights]:
    return list(filter(None, map(_read_or_log, sorted(SHIPPED.glob("*.npz")))))


@lru_cache(maxsize=32)
def _read_own(file: Path, changed_at: int, size: int) -> Weights | None:
    return _read_or_log(file, with_net=True)


def _read_or_log(file: Path, with_net: bool = False) -> Weights | None:
    """A zip's checksums find damage; only making the net finds numbers that never were one."""
    try:
        weights = read(file)
        if with_net:
            weights.net()
    except ScopaError as error:
        _log.warning("The champion plays without these weights. %s", error)
        return None
    return weights
