"""What the match, beyond this deal's points, has to say about a move."""

from scopa.bots.analysis import MoveValue
from scopa.coach.phrases import percent, playing, points
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.scoring import match_prize, match_prize_left
from scopa.engine.view import View

_WORTH_SAYING = 0.1


def standing_score(view: View) -> Message:
    """Word the side's score against its nearest rival's."""
    side = view.seating.side(view.turn)
    rivals = view.score[:side] + view.score[side + 1 :]
    nearest = min(rivals) if view.rules.misere else max(rivals)
    return message("why.score", ours=view.score[side], theirs=nearest)


def by_the_score(view: View, best: MoveValue, other: MoveValue) -> list[Message]:
    """Say that `best` is the likelier to win, and what it gives up for that."""
    cost = other.points - best.points
    words = message(
        "why.match",
        score=standing_score(view),
        target=view.rules.target,
        move=playing(best.move),
        chance=percent(best.win),
        other=playing(other.move),
        lesser=percent(other.win),
    )
    return [words, message("why.match.cost", points=points(cost))][: 1 + (cost >= _WORTH_SAYING)]


def outright(view: View, best: Move, other: Move) -> Message | None:
    """Say that `best` wins the match outright, or stops another side doing so, and `other` not."""
    prize, left = set(match_prize(view.rules)), set(match_prize_left(view.piles, view.rules))
    won, others = (
        left & {move.card, *move.taken} if move.taken else set() for move in (best, other)
    )
    if prize & set(view.piles[view.seating.side(view.turn)]):
        wins = left and won == left != others
        return message("lead.outright.wins") if wins else None
    if left < prize and won and not others:
        return message("lead.outright.stops", card=min(won))
    return None
