"""Why one move is better than another in the last round for two, where counting shows all."""

from collections.abc import Iterator

from scopa.coach.explanation import Explanation, Line, Solution, Swings
from scopa.coach.leads.choosing import lead, reason_against
from scopa.coach.leads.endings import endings
from scopa.coach.phrases import playing
from scopa.coach.replies import Replies, still_out
from scopa.coach.swings import cards_for, largest_first, with_remainder
from scopa.engine.cards import in_order, without
from scopa.engine.deal import is_sweep
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move, Play
from scopa.engine.scoring import score_piles
from scopa.engine.scoring.points import Kind, Point
from scopa.engine.view import View
from scopa.kernel import MOST_NODES, Search, SearchSettings

_NODES = 4 * MOST_NODES  # A line solves each of its positions, which together cost less than that.
_MOST_CARDS_NAMED = 4
_IN_FULL, _IN_SHORT = "why.score.whose", "why.score"  # The first of two scores says whose is whose.


def explain_solved(
    view: View,
    better: Move,
    worse: Move,
    loss: float,
    as_good: Move | None = None,
    for_the_match: bool = False,
) -> Explanation:
    """Play both moves out, and tell which points change sides."""
    best, other = (_line(view, move, for_the_match) for move in (better, worse))
    side, sign = view.turn, -1 if view.rules.misere else 1
    pairs = list(zip(best.result.points, other.result.points, strict=True))
    by_kind: Swings = {a.kind: float(sign * (_lead(a, side) - _lead(b, side))) for a, b in pairs}
    swings = with_remainder(by_kind, loss)
    changed = sorted((p for p in pairs if by_kind[p[0].kind]), key=lambda p: -by_kind[p[0].kind])
    details = [message("why.misere")] * view.rules.misere + _counted(view)
    details += [_reply(best), _reply(other), *(_change(*pair, side) for pair in changed)]
    for kind in largest_first(swings)[:1]:
        details += _behind(view, kind, best, other)
    scores = {"score": _score(view, other, _IN_FULL), "better": _score(view, best, _IN_SHORT)}
    details.append(message("why.ends_both", other=playing(better), **scores))
    after = Replies(view, better)
    reason = reason_against(
        after, Replies(view, worse), swings, lambda _: endings(view, best, other, swings)
    )
    solution = Solution(still_out(view), best, other)
    return Explanation(lead(after, reason, as_good), tuple(details), swings, solution)


def with_its_line(explanation: Explanation, view: View, move: Move) -> Explanation:
    """Add how the deal ends after a move that no other is worse than."""
    line = _line(view, move, for_the_match=False)
    ends = message("why.ends", move=playing(move), score=_score(view, line, _IN_FULL))
    told = explanation.adding(*_counted(view), _reply(line), ends)
    return told._replace(solution=Solution(still_out(view), line, None))


def _counted(view: View) -> list[Message]:
    return [message("why.counted", cards=view.unseen)] if view.unseen else []


def _line(view: View, first: Move, for_the_match: bool) -> Line:
    search = Search(view, 0, None, SearchSettings(temperature=0))
    moves = search.best_line(view.moves.index(first), _NODES, for_the_match)
    assert moves, "a round that was solved has a line"
    table, piles, sweeps = view.table, list(view.piles), list(view.sweeps)
    plays: list[Play] = []
    last = view.last_capturer
    for turn, move in enumerate(moves):
        seat = (view.turn + turn) % 2
        plays.append(
            Play(seat, move, is_sweep(move, table, view.rules_now, turn == len(moves) - 1))
        )
        table = without(table, move.taken) if move.taken else in_order((*table, move.card))
        if move.taken:
            piles[seat] += (move.card, *move.taken)
            sweeps[seat] += plays[-1].sweep
            last = seat
    if last is not None:
        piles[last] += table
    return Line(tuple(plays), score_piles(piles, sweeps, view.rules, table, last, view.declared))


def _lead(point: Point, side: int) -> int:
    return point.awards[side] - point.awards[1 - side]


def _reply(line: Line) -> Message:
    move = playing(line.plays[0].move)
    if len(line.plays) == 1:
        return message("why.reply.none", move=move)
    _, (card, taken), sweep = line.plays[1]
    key = "why.reply.sweep" if sweep else "why.reply.take" if taken else "why.reply.lay"
    return message(key, move=move, card=card, cards=taken)


def _change(best: Point, worse: Point, side: int) -> Message:
    def outcome(point: Point, key: str) -> Message:
        if point.kind in ("cards", "coins", "sweeps", "napola"):
            return message(key, ours=point.counts[side], theirs=point.counts[1 - side])
        ahead = _lead(point, side)
        return message(f"why.owner.{'you' if ahead > 0 else 'them' if ahead else 'nobody'}")

    name = message(f"point.{best.kind}")
    outcomes = {"worse": outcome(worse, _IN_FULL), "better": outcome(best, _IN_SHORT)}
    return message("why.changes", point=name, **outcomes)


def _behind(view: View, kind: Kind, best: Line, worse: Line) -> Iterator[Message]:
    """Name the cards, or the sweep, that the largest swing turns on."""
    # Under `misere`, the harm is in what the seat gets.
    gainer = view.turn if view.rules.misere else 1 - view.turn
    who = "you" if view.rules.misere else "them"
    if kind == "sweeps":
        given = [p for p in worse.plays if p.sweep and p.seat == gainer and p not in best.plays]
        missed = [p for p in best.plays if p.sweep and p.seat != gainer and p not in worse.plays]
        for play in given[:1] if given[:1] != list(worse.plays[1:2]) else ():
            yield message("why.line.sweep", card=play.move.card, cards=play.move.taken)
        for play in missed[:1]:
            yield message("why.line.no_sweep", card=play.move.card, cards=play.move.taken)
        return
    moved = set(worse.result.piles[gainer]) & set(best.result.piles[1 - gainer])
    counting = cards_for(kind, view.rules)
    cards = in_order(moved & counting.keys())
    leftovers = worse.result.leftovers
    if leftovers and worse.result.last_capturer == gainer != best.result.last_capturer:
        takes = any(play.move.taken for play in worse.plays)
        yield message(f"why.line.{'last' if takes else 'rest'}.{who}", cards=leftovers)
        cards = without(cards, leftovers)
    if cards and (len(counting) < view.rules.pack or len(cards) <= _MOST_CARDS_NAMED):
        yield message(f"why.line.cards.{who}", cards=cards)


def _score(view: View, line: Line, key: str) -> Message:
    totals = line.result.totals
    return message(key, ours=totals[view.turn], theirs=totals[1 - view.turn])
