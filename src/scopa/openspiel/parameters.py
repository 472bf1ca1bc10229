"""A game's parameters. OpenSpiel writes them into one line, so none holds a comma or an `=`."""

from collections.abc import Mapping
from typing import Any

from scopa.engine.cards import in_order, refuse_repeats
from scopa.engine.deal import Deal
from scopa.engine.dealing import deck_from, layout
from scopa.engine.errors import RulesError
from scopa.engine.notation import read_cards, read_move
from scopa.engine.presets import DEFAULT_PRESET, PRESETS, differences, nearest_preset, preset_name
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.openspiel.position import Position

_CUSTOMARY = -1
DEFAULTS = {
    "rules": DEFAULT_PRESET,
    "options": "",
    "players": _CUSTOMARY,
    "teams": _CUSTOMARY,
    "leader": 0,
    "opening": "",
    "moves": "",
}


def parameters_of(rules: Rules, seating: Seating, leader: int = 0) -> dict[str, Any]:
    """Name a game from its first card."""
    base = nearest_preset(rules)
    options = (f"{name}:{str(value).lower()}" for name, value in differences(rules, base).items())
    seats = {"players": seating.players, "teams": seating.teams, "leader": leader}
    return {"rules": base, "options": " ".join(options), **seats}


def start_of(parameters: Mapping[str, Any]) -> Position:
    """Return where a game starts: before the first card, or between two rounds."""
    preset, changes = PRESETS[preset_name(parameters["rules"])], {}
    for given in parameters["options"].split():
        name, colon, changes[name] = given.partition(":")
        if not colon:
            raise RulesError("openspiel.bad_option", given=given)
    seats = (parameters[name] for name in ("players", "teams"))
    seating = preset.seating(*(None if count == _CUSTOMARY else count for count in seats))
    seating.check_seat(parameters["leader"])
    position = Position(preset.rules.replace(**changes), seating, parameters["leader"])
    if parameters["opening"] or parameters["moves"]:
        return _after_rounds(position, parameters["opening"], parameters["moves"].split())
    return position


def _after_rounds(position: Position, table: str, texts: list[str]) -> Position:
    rules, seating, leader = position[:3]
    opening, moves = in_order(read_cards(table, rules)), [read_move(text, rules) for text in texts]
    size, rounds = layout(rules, seating.players)
    starts = [seating.players * sum(rounds[:done]) for done in range(len(rounds))]
    if len(opening) != size or len(moves) not in starts:
        raise RulesError("openspiel.bad_start", table=size)
    played = [move.card for move in moves]
    refuse_repeats((*opening, *played))
    deal = Deal.start(rules, seating, deck_from(rules, seating, leader, opening, played), leader)
    for text in texts:
        deal = deal.play(text)
    # The table is given, even if it would have been dealt again.
    position = position._replace(dealt=opening)
    while texts and not (position.deal and len(position.deal.plays) == len(texts)):
        action = position.next_towards(deal)
        assert action is not None
        position = position.after(action)
    return position
