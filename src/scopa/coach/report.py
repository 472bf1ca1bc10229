"""A review as lines of text, and as plain JSON."""

from collections.abc import Iterator

from scopa.coach.review import DealReview, Decision, Review, Split, total_loss
from scopa.i18n import Voice


def as_fields(review: Review, voice: Voice) -> dict[str, object]:
    whole = _whole_split(review)
    return {
        "points_lost_per_deal": _rounded(review.points_lost_per_deal),
        "points_lost": _rounded(review.points_lost),
        **_split_fields(whole),
        "deals": [
            {
                "number": deal.number,
                "points_lost": _rounded(_lost(deal)),
                **_split_fields(deal.split),
                "decisions": [_decision_fields(decision, voice) for decision in deal.decisions],
            }
            for deal in review.deals
        ],
    }


def as_lines(review: Review, voice: Voice, every: bool) -> Iterator[tuple[str, bool]]:
    """Yield each line, and whether it is a heading. Without `every`, only flagged moves show."""
    for deal in review.deals:
        yield voice.say("sheet.deal", number=deal.number), True
        choices = [each for each in deal.decisions if len(each.turn.view.moves) > 1]
        flagged = [each for each in choices if each.judgement.fault]
        for decision in choices if every else flagged:
            yield from ((line, False) for line in _decision_lines(decision, voice))
        yield voice.say("review.flagged", count=len(flagged), choices=len(choices)), False
        yield voice.say("review.lost", points=_decimal(_lost(deal), voice)), False
    yield voice.say("review.title"), True
    yield voice.say("review.per_deal", points=_decimal(review.points_lost_per_deal, voice)), False
    if whole := _whole_split(review):
        shares = {name: _decimal(x, voice, "+") for name, x in _shares(whole).items()}
        yield voice.say("review.split", **shares), False


def _decision_lines(decision: Decision, voice: Voice) -> Iterator[str]:
    (view, move), judgement, secret = decision
    loss = _decimal(max(0.0, judgement.loss), voice)
    line = voice.say("review.decision", number=len(view.plays) + 1, move=[move], points=loss)
    yield line
    if judgement.reason and not secret:
        hand, table = (voice.row(cards) or "-" for cards in (view.hand, view.table))
        yield "    " + voice.say("moves.position", hand=hand, table=table)
        better = voice.say("review.better", move=[judgement.best])
        yield f"    {better} {voice.tell(judgement.reason)}"


def _decision_fields(decision: Decision, voice: Voice) -> dict[str, object]:
    (view, move), judgement, secret = decision
    return {
        "number": len(view.plays) + 1,
        "move": str(move),
        "forced": len(view.moves) == 1,
        "loss": _rounded(judgement.loss),
        "error": _rounded(judgement.error),
        "win": _rounded(judgement.win),
        "flagged": judgement.fault is not None,
        "best": None if secret else str(judgement.best),
        "kind": None if secret else judgement.fault,
        "reason": voice.tell(judgement.reason) if judgement.reason and not secret else None,
    }


def _lost(deal: DealReview) -> float:
    return total_loss([decision.judgement.loss for decision in deal.decisions])


def _whole_split(review: Review) -> Split | None:
    splits = [deal.split for deal in review.deals if deal.split]
    return Split(*map(sum, zip(*splits, strict=True))) if splits else None


def _shares(split: Split) -> dict[str, float]:
    return {"margin": split.margin, "skill": split.skill, "luck": split.luck}


def _split_fields(split: Split | None) -> dict[str, float | None]:
    shares = _shares(split or Split(0, 0))
    return {name: _rounded(share) if split else None for name, share in shares.items()}


def _rounded(number: float) -> float:
    return round(number, 3) + 0.0


def _decimal(number: float, voice: Voice, sign: str = "") -> str:
    return f"{round(number, 2) + 0.0:{sign}.2f}".replace(".", voice.say("review.decimal_point"))
