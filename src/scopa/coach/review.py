"""A seat's deals, decision by decision."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scopa.coach.advice import Judgement, judge, loss_of
from scopa.coach.rating import RatedDeal, Rating, rate
from scopa.engine.deal import Deal
from scopa.engine.match import Match
from scopa.engine.moves import Move, Play
from scopa.engine.scoring import margin
from scopa.engine.view import View
from scopa.records import Record


class Turn(NamedTuple):
    """A move, and all that its player knew."""

    view: View
    move: Move
    reply: Play | None = None
    """The next play, which it saw afterwards."""


class Decision(NamedTuple):
    turn: Turn
    judgement: Judgement
    secret: bool
    """Its explanation could name a card that is still in a hand, so it must not be told."""


class Split(NamedTuple):
    """A finished deal's margin for one side. Under `misere` it is negated: higher is better."""

    margin: float
    skill: float
    """The other sides' points lost, on average, less this side's."""

    @property
    def luck(self) -> float:
        return self.margin - self.skill


class DealReview(NamedTuple):
    number: int
    decisions: list[Decision]
    """Each of the seat's turns, forced or not."""
    split: Split | None
    """None while the deal is unfinished."""


class Review(NamedTuple):
    deals: list[DealReview]
    points_lost: float
    deals_played: float
    """An unfinished deal counts for the part of it that was played."""

    @property
    def points_lost_per_deal(self) -> float:
        return self.points_lost / max(1.0, self.deals_played)


def turns_to_judge(match: Match, index: int, seat: int) -> list[Turn]:
    """List the turns of one deal that a review of `seat` needs.

    The others' choices give the split into skill and luck, once their hands are no secret.
    """
    deal, before = match.deals[index], match.results[:index]
    replies = (*deal.plays[1:], None)
    return [
        Turn(View.of(position, play.seat, before), play.move, reply)
        for position, play, reply in zip(deal.positions(), deal.plays, replies, strict=False)
        if play.seat == seat or (deal.is_over and len(position.moves) > 1)
    ]


def assess(turn: Turn, seat: int) -> tuple[float, Judgement | None]:
    """Return a turn's loss; and its whole judgement if it is the reviewed seat's."""
    if turn.view.turn != seat:
        return loss_of(turn.view, turn.move), None
    judgement = judge(*turn)
    return judgement.loss, judgement


def total_loss(losses: Sequence[float]) -> float:
    return max(0.0, sum(losses))


def split(match: Match, index: int, seat: int, losses: Sequence[tuple[int, float]]) -> Split:
    """Split a finished deal's margin, given the seat and the loss of each of its choices."""
    seating = match.seating
    side, sign = seating.side(seat), -1 if match.rules.misere else 1
    kept = [
        -total_loss([loss for mover, loss in losses if seating.side(mover) == each])
        for each in range(seating.sides)
    ]
    return Split(sign * margin(match.results[index].totals, side), margin(kept, side))


def review(match: Match, seat: int, progress: Callable[[int], None] = lambda _: None) -> Review:
    """Judge each of a seat's moves. `progress` hears how many deals are done."""
    match.seating.check_seat(seat)
    deals, played = [], 0.0
    for index, deal in enumerate(match.deals):
        judged = [(turn, *assess(turn, seat)) for turn in turns_to_judge(match, index, seat)]
        own = [
            Decision(turn, judgement, _is_secret(turn.view, deal))
            for turn, _, judgement in judged
            if judgement
        ]
        if own:
            losses = [(turn.view.turn, loss) for turn, loss, _ in judged]
            shares = split(match, index, seat, losses) if deal.is_over else None
            deals.append(DealReview(index + 1, own, shares))
            played += len(own) / (len(own) + len(deal.hands[seat]) + sum(deal.rounds_left))
        progress(index + 1)
    lost = total_loss([each.judgement.loss for deal in deals for each in deal.decisions])
    return Review(deals, lost, played)


def rating_of(record: Record, seat: int, found: Review) -> Rating | None:
    """Rate a seat's finished deals, unless a move was taken back or a stand-in played in them."""
    match = record.match
    helped = {
        each.deal + 1
        for each in record.proxy_plays
        if match.deals[each.deal].plays[each.play].seat == seat
    }
    deals = [
        RatedDeal(match.rules, match.seating, [each.judgement.loss for each in deal.decisions])
        for deal in found.deals
        if deal.split and deal.number not in helped
    ]
    return rate(deals) if deals and not record.practice else None


def _is_secret(view: View, deal: Deal) -> bool:
    is_counted = view.seating.players == 2 and not view.rounds_left
    told = {*view.hand, *(view.unseen if is_counted else ())}
    return any(card in told for hand in deal.hands for card in hand)
