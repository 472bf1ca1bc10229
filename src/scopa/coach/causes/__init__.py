"""The cards behind a swing, read from the lines that the search played after each of two moves.

A cause is something that happens more often after one move than after the other. Its weight is that
gap, times what its cards count for the point at stake. No sentence spells an unseen card.
"""

from scopa.coach.causes.at_once import at_once
from scopa.coach.causes.ending import in_the_end
from scopa.coach.causes.later import on_later_turns
from scopa.coach.causes.reply import in_the_reply
from scopa.coach.causes.stake import Cause, Stake


def weightiest_first(stake: Stake) -> list[Cause]:
    """List what sets the two moves apart, from the move itself to the end of the lines."""
    found = [at_once(stake), *in_the_reply(stake), *in_the_end(stake), *on_later_turns(stake)]
    return sorted((cause for cause in found if cause.weight > 0), key=lambda each: -each.weight)
