"""The sentences that give the next player's chances."""

from scopa.coach.branch import Odds
from scopa.coach.causes.stake import Words
from scopa.coach.phrases import percent, playing, ranks_of
from scopa.engine.cards import Cards, without
from scopa.engine.messages import Message, message

_MOST_RANKS_NAMED = 4
_TOLD_BY_PLAY = 0.03  # A player who counts would wonder at a chance that is further off.


def sweep_offered(after: Odds) -> Words:
    offer = message("why.offers.sweep", move=playing(after.move), total=after.total)
    return offer, *held(after, after.sweepers)


def offered(after: Odds, cards: Cards) -> Message:
    move = playing(after.move)
    if not cards:
        return message("why.offers.any", move=move)
    if cards == (after.move.card,):
        return message("why.offers.laid", move=move)
    return message("why.offers.cards", move=move, cards=cards)


def held(after: Odds, able: Cards) -> Words:
    """Say which unseen cards can do what was just said, and how likely one is to be held."""
    if after.open_hand:
        shown = tuple(card for card in able if card in after.open_hand)
        return (message("why.held_open", count=len(shown), cards=shown),)
    able = tuple(card for card in able if card in after.view.unseen)
    ranks = ranks_of(after.ranks(able), len(able))
    facts = {"count": len(able), "chance": percent(after.chance(able))}
    if len(ranks) > _MOST_RANKS_NAMED:
        words = message("why.held_many", unseen=len(after.view.unseen), **facts)
    else:
        words = message("why.held", ranks=ranks, **facts)
    return words, *by_play(after, able)


def falls(after: Odds, able: Cards) -> Words:
    words = message("why.falls", move=playing(after.move), chance=percent(after.chance(able)))
    return words, *by_play(after, able)


def by_play(after: Odds, able: Cards) -> Words:
    """Account for a chance that is not what counting gives."""
    counted = after.by_counting(able)
    if abs(after.chance(able) - counted) < _TOLD_BY_PLAY:
        return ()
    return (message("why.by_play", chance=percent(counted)),)


def no_taker(after: Odds, cards: Cards) -> Message:
    """Say why `cards` have no `takers`."""
    move = playing(after.move)
    if won := tuple(card for card in cards if card in after.won):
        return message("why.safe.won", move=move, cards=won)
    if kept := without(cards, after.table):
        return message("why.safe.kept", move=move, card=kept[0])
    return message("why.safe.nobody", move=move)


def no_sweep(after: Odds) -> Message:
    """Say why there are no `sweepers`."""
    move, total, ranks = playing(after.move), after.total, after.ranks_taking(after.table)
    if len(ranks) == 1 and not after.takers(after.table):
        return message("why.safe.seen", move=move, total=total, ranks=message(f"ranks.{ranks[0]}"))
    if after.table:
        return message("why.safe.total", move=move, total=total)
    return message("why.safe.nobody", move=move)
