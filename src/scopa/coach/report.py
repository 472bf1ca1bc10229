"""A review as lines of text, and as plain JSON."""

from collections.abc import Iterator

from scopa.coach.explanation import Explanation, Swings
from scopa.coach.phrases import playing
from scopa.coach.review import DealReview, Decision, Review, Split, total_loss
from scopa.coach.swings import with_remainder
from scopa.engine.moves import Move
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
    """Yield each line, and whether it is a heading. Without `every`, only notable moves show."""
    for deal in review.deals:
        yield voice.say("sheet.deal", number=deal.number), True
        choices = [each for each in deal.decisions if len(each.turn.view.moves) > 1]
        flagged = [each for each in choices if each.judgement.fault]
        for decision in choices if every else filter(_is_notable, choices):
            yield from ((line, False) for line in _decision_lines(decision, voice))
        yield voice.say("review.flagged", count=len(flagged), choices=len(choices)), False
        yield voice.say("review.lost", points=_decimal(_lost(deal), voice)), False
    yield voice.say("review.title"), True
    yield voice.say("review.per_deal", points=_decimal(review.points_lost_per_deal, voice)), False
    if whole := _whole_split(review):
        shares = {name: _decimal(x, voice, "+") for name, x in _shares(whole).items()}
        yield voice.say("review.split", **shares), False


def _is_notable(decision: Decision) -> bool:
    return bool(decision.judgement.fault or decision.judgement.explanation.remark)


def _decision_lines(decision: Decision, voice: Voice) -> Iterator[str]:
    (view, move, _), judgement, secret = decision
    loss = _decimal(max(0.0, judgement.loss), voice)
    line = voice.say("review.decision", number=len(view.plays) + 1, move=[move], points=loss)
    yield line
    if not secret:
        hand, table = (voice.row(cards) or "-" for cards in (view.hand, view.table))
        lines = [voice.say("moves.position", hand=hand, table=table)]
        lines += explained(judgement.explanation, move, voice)
        yield from ("    " + each for each in lines)


def explained(explanation: Explanation, worse: Move | None, voice: Voice) -> list[str]:
    """Word an explanation for a terminal: its lead, its details, its swings and its line."""
    lines = [voice.tell(explanation.lead.words)]
    if explanation.details:
        lines.append(" ".join([voice.say("explain.title"), *map(voice.tell, explanation.details)]))
    swings = [
        voice.say(f"point.{kind}") + " " + _decimal(-swing, voice, "+")
        for kind, swing in explanation.swings.items()
        if round(swing, 2)
    ]
    if swings and worse:
        lines.append(voice.say("explain.swings", move=playing(worse), swings=swings))
    if explanation.solution:
        line = [play.move for play in explanation.solution.best.plays]
        lines.append(voice.say("explain.line.all", line=line))
    return lines


def _decision_fields(decision: Decision, voice: Voice) -> dict[str, object]:
    (view, move, _), judgement, secret = decision
    explanation = judgement.explanation
    fields: dict[str, object] = {
        "number": len(view.plays) + 1,
        "move": str(move),
        "forced": len(view.moves) == 1,
        "loss": _rounded(judgement.loss),
        "error": _rounded(judgement.error),
        "win": _rounded(judgement.win),
        "flagged": judgement.fault is not None,
        "best": None if secret else str(judgement.best),
        "kind": None if secret else judgement.fault,
        "reason": None if secret else voice.tell(explanation.lead.words),
        "details": None if secret else " ".join(map(voice.tell, explanation.details)),
    }
    if explanation.swings:
        swings: Swings = {kind: _rounded(swing) for kind, swing in explanation.swings.items()}
        swings = with_remainder(swings, _rounded(judgement.loss))  # They add up as printed.
        fields["swings"] = {kind: _rounded(swing) for kind, swing in swings.items()}
    if explanation.solution and not secret:
        fields["line"] = [str(play.move) for play in explanation.solution.best.plays]
    return fields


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
