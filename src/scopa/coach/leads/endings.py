"""What a move does in a solved round, read from best play after it and after the worse move."""

from collections.abc import Iterator

from scopa.coach.explanation import Line, Swings
from scopa.coach.ideas import idea_behind
from scopa.coach.leads.reason import MOST_CARDS_NAMED, Reason, point_named
from scopa.coach.swings import cards_for, largest_first
from scopa.engine.cards import Cards, in_order
from scopa.engine.messages import Message, message
from scopa.engine.moves import Play
from scopa.engine.scoring.points import Kind
from scopa.engine.view import View


def endings(view: View, best: Line, worse: Line, swings: Swings) -> Iterator[Reason]:
    """Yield how the best line gains on each point. The plainest way to tell it comes first."""
    for kind in largest_first(swings):
        if kind == "sweeps":
            yield from _sweeps(view, best, worse, swings[kind])
        else:
            yield from _cards(view, best, worse, kind, swings[kind])


def _sweeps(view: View, best: Line, worse: Line, swing: float) -> Iterator[Reason]:
    own, fewer = (_sweeps_by(line, view.turn) for line in (best, worse))
    if len(own) > len(fewer) and own[-1] != best.plays[0]:
        card, taken = own[-1].move
        words = message("lead.line.sweep", cards=taken)
        aside = message("lead.counted", cards=view.unseen) if view.unseen else None
        yield Reason("sweeps", words, {"sweeps": swing}, aside, kept=(card, *taken))
    theirs, more = (_sweeps_by(line, 1 - view.turn) for line in (best, worse))
    if len(more) > len(theirs) and not worse.plays[1].sweep:
        words = message("lead.line.no_sweep", card=more[-1].move.card)
        yield Reason("guard", words, {"sweeps": swing})


def _cards(view: View, best: Line, worse: Line, kind: Kind, swing: float) -> Iterator[Reason]:
    """Find the capture that brings the seat the most that it would not otherwise have."""
    seat, weights = view.turn, cards_for(kind, view.rules)
    gained = set(best.result.piles[seat]) - set(worse.result.piles[seat])
    own = [play for play in best.plays if play.seat == seat and play.move.taken]
    takes_last = best.result.last_capturer == seat != worse.result.last_capturer
    leftovers = best.result.leftovers if best.result.last_capturer == seat else ()

    def haul(play: Play) -> Cards:
        return (play.move.card, *play.move.taken, *(leftovers if play is own[-1] else ()))

    def worth(cards: Cards) -> float:
        return sum(weights.get(card, 0) for card in cards if card in gained)

    gains, aside = {kind: swing}, _outcome(best, seat, kind)
    if not own:
        if worth(leftovers):
            yield Reason("last_capture", message("lead.line.no_capture"), gains, aside)
        return
    play = max(own, key=lambda each: worth(haul(each)))
    card, taken = play.move
    if not worth(haul(play)):
        return
    kept = () if play is best.plays[0] else (card,)
    if play is own[-1] and (takes_last or worth(leftovers)):
        key = "lead.line.last" if kept else "lead.line.last.now"
        yield Reason("last_capture", message(key, won=len(haul(play))), gains, aside, kept=kept)
    elif kept and len(taken) <= MOST_CARDS_NAMED:
        idea = "setup" if kind == "cards" else idea_behind(kind)
        words = message("lead.line.takes", cards=taken)
        yield Reason(idea, words, gains, aside, kept=(card, *taken))
    elif not kept:
        cards = in_order(each for each in haul(play) if each in gained and each in weights)
        words = message("lead.line.saves", cards=cards[:MOST_CARDS_NAMED])
        yield Reason(idea_behind(kind), words, gains, aside)


def _outcome(best: Line, seat: int, kind: Kind) -> Message:
    is_won = best.result.point(kind).awards[seat] > 0
    return message("lead.line.wins" if is_won else "lead.line.denies", point=point_named(kind))


def _sweeps_by(line: Line, seat: int) -> list[Play]:
    return [play for play in line.plays if play.sweep and play.seat == seat]
