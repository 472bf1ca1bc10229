"""The details of an explanation: the largest swing, with its causes."""

from scopa.coach.branch import Branch
from scopa.coach.causes import odds, weightiest_first
from scopa.coach.causes.at_once import at_once
from scopa.coach.causes.stake import Cause, Stake, Words
from scopa.coach.explanation import Swings
from scopa.coach.phrases import playing, points
from scopa.coach.swings import largest_first
from scopa.engine.messages import Message, message

_MOST_CAUSES = 2
_WORTH_TELLING = 0.45  # A second cause, or a second kind of point, beside the first.
_WORTH_A_WARNING = 0.03


def details(better: Branch, worse: Branch, swings: Swings) -> list[Message]:
    told = _causes(better, worse, swings)
    if not told:
        told = [message("why.played_out", move=playing(better.move), other=playing(worse.move))]
    elif better.won and worse.won and swings["cards"] > 0:
        count = at_once(Stake(better, worse, "cards"))
        told += [each for each in count.words() if count.weight > 1 and each not in told]
    for branch in worse, better:
        # A reply that sweeps is called a sweep, whatever else it takes.
        if branch.chance(branch.sweepers) >= _WORTH_A_WARNING:
            warning = odds.sweep_offered(branch)
            told += warning if warning[0] not in told else ()
    if any(each.key.startswith("why.later") for each in told):
        told.append(message("why.played_on"))
    return told


def _causes(better: Branch, worse: Branch, swings: Swings) -> list[Message]:
    """Word the causes of the largest swing; and if there is room, of one nearly as large."""
    told: list[Message] = []
    kinds, room = largest_first(swings), _MOST_CAUSES
    for kind in kinds:
        if not room or swings[kind] < _WORTH_TELLING * swings[kinds[0]]:
            break
        picked = _tellable(weightiest_first(Stake(better, worse, kind)), room)
        fresh = [sentence for words in picked for sentence in words]
        if fresh and fresh[0] not in told:
            point, swing = message(f"point.{kind}"), points(swings[kind])
            told += [message("why.at_stake", point=point, points=swing), *fresh]
            room -= len(picked)
    wins_now = any(each.key.startswith("why.now.") for each in told)
    return [each for each in told if not (wins_now and each.key == "why.safe.won")]


def _tellable(causes: list[Cause], most: int) -> list[Words]:
    """Word the weightiest cause, and then the other side's if it weighs nearly as much."""
    picked: list[tuple[Cause, Words]] = []
    for cause in causes:
        if picked and (len(picked) == most or cause.weight < _WORTH_TELLING * picked[0][0].weight):
            break
        if not (picked and cause.ours == picked[0][0].ours) and (words := cause.words()):
            picked.append((cause, words))
    return sorted((words for _, words in picked), key=_when)


def _when(words: Words) -> int:
    """Put the move itself first, then the reply, and then the rest."""
    return {"now": 0, "offers": 1}.get(words[0].key.split(".")[1], 2)
