"""What each of the coach's sentences claims, checked by playing the moves in the plain engine."""

from dataclasses import replace
from typing import NamedTuple

from scopa import Card, Move
from scopa.engine.cards import without
from scopa.engine.messages import Message
from scopa.engine.moves import legal_moves


class Chance(NamedTuple):
    """A stated chance of something after `move`. `happens` is given the deal, `plays` plays on."""

    kind: str
    stated: float
    move: Move
    plays: int
    happens: object


class After:
    """The deal after a move."""

    def __init__(self, match, move):
        self.move, self.rules, self.deal = move, match.deal.rules_now, match.deal.play(move)
        self.wild_rank = match.deal.wild_rank  # The next round may yet declare it.
        self.won = (move.card, *move.taken) if move.taken else ()
        self.total = sum(map(self.rules.value, self.deal.table))
        self.replies = list(self._replies(out_of_hand(match.view(match.turn))))
        self.sweepers = {play.move.card for play in self.replies if play.sweep}

    def _replies(self, unseen):
        """Every capture of every unseen card, as the next player would have made it."""
        deal = self.deal
        for card in unseen:
            hands = list(deal.hands)
            hands[deal.turn] = (card, *without(hands[deal.turn], (card,)))[: len(hands[deal.turn])]
            moves = legal_moves((card,), deal.table, self.rules)
            dealt = deal._replace(hands=tuple(hands), wild_rank=self.wild_rank)
            yield from (dealt.play(move).plays[-1] for move in moves if move.taken)

    def takers(self, cards):
        return {play.move.card for play in self.replies if {*cards} <= {*play.move.taken}}


def out_of_hand(view):
    return (*view.unseen, *without(sum(view.shown, ()), view.hand))


def move_in(words):
    return Move(words.params["card"], words.params.get("cards", ()))


def sentences(words):
    is_two = words.key == "why.both"
    return [*sentences(words.params["first"]), words.params["second"]] if is_two else [words]


def card_in(words):
    if words.key == "why.what.card":
        return words.params["card"]
    return Card(last(words.params["first"]) + last(words.params["second"]))


def last(words):
    return words.key.rpartition(".")[2]


def amount(words):
    return words.params["whole"] + words.params["tenths"] / 10 if words.params else 0


def score_in(words):
    return words.params["ours"], words.params["theirs"]


class Reader:
    """Reads an explanation sentence by sentence. `why.now.sweep` is checked by `now_sweep`.

    What is certain is asserted. What is only likely is gathered in `chances`.
    """

    def __init__(self, match, explanation, best, other=None, reply=None):
        self.game, self.view, self.rules = match, match.view(match.turn), match.deal.rules_now
        self.explanation, self.best, self.other, self.reply = explanation, best, other, reply
        self.side, self.players = match.seating.side(match.turn), match.seating.players
        self.chances, self.keys = [], set()
        # The move last spoken of, and how to find the cards that can do what was last said.
        self.subject = self.able = None
        if explanation.solution:
            self.lines = [line and self._replayed(line) for line in explanation.solution[1:]]
        forced = sentences(explanation.lead.words) if len(self.view.moves) == 1 else []
        for sentence in (*forced, *explanation.details):
            self._read(sentence)

    def _read(self, words):
        self.keys.add(words.key)
        params = dict(words.params)
        for name in {"move", "other"} & params.keys():
            assert move_in(params[name]) in self.view.moves
            params[name] = After(self.game, move_in(params[name]))
        check = getattr(self, words.key.removeprefix("why.").replace(".", "_"))
        found = check(**params)
        assert found is None or found, (str(words), [*map(str, self.explanation.details)])
        return found

    def _chance(self, kind, stated, move, plays, happens):
        assert 0 <= stated.params["number"] <= 100
        self.chances.append(Chance(kind, stated.params["number"] / 100, move, plays, happens))

    def _holds(self, stated, move, cards):
        def holds(deal):
            return bool(cards & {*deal.hands[deal.turn]})

        self._chance("holds", stated, move, 0, holds)

    def _names(self, cards, count, ranks):
        assert cards and count == len(cards)
        assert {last(rank) for rank in ranks} == {self.rules.rank(card) for card in cards}

    # Where some cards can only be guessed.

    def at_stake(self, point, points):
        if not self.explanation.swings:  # The best move is told with no rival to lose them.
            return amount(points) >= 0
        swing = self.explanation.swings[last(point)]
        return swing > 0 and abs(swing - amount(points)) <= 0.0501

    def misere(self):
        return self.rules.misere

    def played_out(self, move, other):
        return move.move != other.move

    def played_on(self):
        return any(each.kind == "later" for each in self.chances)

    def now_sweep(self, move):
        return move.deal.plays[-1].sweep

    def now_count(self, move, won, other, count):
        return len(move.won) == won > count == len(other.won)

    def now_cards(self, move, cards, other):
        return bool(cards) and {*cards} <= {*move.won} - {*other.won}

    def offers_sweep(self, move, total):
        self.subject, self.able = move, lambda after: after.sweepers
        return move.total == total

    def offers_cards(self, move, cards):
        self.subject, self.able = move, lambda after: after.takers(cards)
        return {*cards} <= {*move.deal.table}

    def offers_any(self, move):
        return self.offers_cards(move, ())

    def offers_laid(self, move):
        return self.offers_cards(move, (move.move.card,))

    def held(self, count, ranks, chance):
        self._names(self.able(self.subject), count, ranks)
        self._holds(chance, self.subject.move, self.able(self.subject))

    def held_many(self, count, unseen, chance):
        self._holds(chance, self.subject.move, self.able(self.subject))
        return (count, unseen) == (len(self.able(self.subject)), len(self.view.unseen))

    def by_play(self, chance):
        able, deal = self.able(self.subject), self.subject.deal
        missing = 1
        for drawn in range(len(deal.hands[deal.turn])):
            missing *= 1 - len(able) / (len(self.view.unseen) - drawn)
        return abs(100 * (1 - missing) - chance.params["number"]) <= 0.501

    def held_prize(self, what, chance):
        prize, able = {card_in(what)}, self.able(self.subject)
        self._holds(chance, self.subject.move, prize)
        self.able = lambda after: after.takers(()) & prize
        return prize <= able

    def falls(self, move, chance):
        assert chance.params["number"] / 100 < self.chances[-1].stated
        self.subject = move
        self._holds(chance, move.move, self.able(move))

    def safe_nobody(self, move):
        return not self.able(move)

    def safe_prize(self, move, what):
        return card_in(what) not in move.takers(())

    def safe_kept(self, move, card):
        return not self.able(move) and card in self.view.hand and card != move.move.card

    def safe_won(self, move, cards):
        return not self.able(move) and {*cards} <= {*move.won}

    def safe_total(self, move, total):
        return move.total == total and not move.sweepers

    def safe_seen(self, move, total, ranks):
        rank = last(ranks)
        takes_all = rank == "A" and self.rules.ace_takes_all != "no"
        assert takes_all or self.rules.value(Card(rank + "D")) in (total, 15 - total)
        return self.safe_total(move, total) and all(c.rank != rank for c in self.view.unseen)

    def later(self, move, event, chance, other, lesser):
        plays, happens = self._read(event)
        assert plays < sum(self.view.hand_sizes) + self.view.stock
        self._chance("later", chance, move.move, plays, happens)
        self._chance("later", lesser, other.move, plays, happens)
        return chance.params["number"] > lesser.params["number"]

    def later_only(self, move, event, chance):
        plays, happens = self._read(event)
        self._chance("later", chance, move.move, plays, happens)

    def held_open(self, cards):
        shown = self.view.shown[self.subject.deal.turn]
        return {*cards} <= {*shown} & self.able(self.subject)

    def _wins(self, what, play):
        card, taken = play.move
        won = (card, *taken) if taken else ()
        if what.key == "why.what.with":
            assert what.params["card"] in self.view.hand
            return card == what.params["card"] and self._wins(what.params["what"], play)
        named = {
            "sweep": play.sweep,
            "cards": bool(won),
            "coin": any(each.suit == "D" for each in won),
            "seven": any(each.rank == "7" for each in won),
        }
        return named[last(what)] if last(what) in named else card_in(what) in won

    def _turn(self, what, plays, ours):
        assert (
            self.game.seating.side((self.view.turn + plays) % self.players) == self.side
        ) == ours
        return plays, lambda deal: self._wins(what, deal.plays[-1])

    def event_you(self, what):
        return self._turn(what, self.players, True)

    def event_you_again(self, what):
        return self._turn(what, 2 * self.players, True)

    def event_partner(self, what):
        assert self.game.seating.teams
        return self._turn(what, self.game.seating.sides, True)

    def event_previous(self, what):
        return self._turn(what, self.players - 1, False)

    def event_next_again(self, what):
        return self._turn(what, self.players + 1, False)

    def event_us(self, what, plays, ours=True):
        def has(deal):
            piles = (deal.result() if deal.is_over else deal.takings()).piles
            return any(card_in(what) in p for s, p in enumerate(piles) if (s == self.side) == ours)

        return plays - 1, has

    def event_them(self, what, plays):
        return self.event_us(what, plays, ours=False)

    def event_last(self):
        plays = sum(self.view.hand_sizes) + self.view.stock - 1
        return plays, lambda deal: deal.result().last_capturer == self.side

    def bad_luck(self, what, count, ranks, chance):
        after = After(self.game, self.other)
        able = after.sweepers if last(what) == "sweep" else after.takers([card_in(what)])
        self._names(able, count, ranks)
        self.subject, self.able = after, lambda _: able
        return self._wins(what, self.reply) and chance.params["number"] <= 33

    def close(self, move, other):
        return self.best in (move.move, other.move) and move.move != other.move

    # The match, the rules and the customs of pairs.

    def match(self, score, target, move, chance, other, lesser):
        ours, theirs = score_in(score)
        assert (ours, target) == (self.view.score[self.side], self.rules.target)
        return theirs in self.view.score and chance.params["number"] > lesser.params["number"]

    def match_cost(self, points):
        return amount(points) > 0

    def _is_paired(self, after, rank):
        in_play = (
            *self.view.unseen,
            *after.deal.table,
            *without(self.view.hand, (after.move.card,)),
        )
        return sum(card.rank == last(rank) for card in in_play) % 2 == 0

    def custom_unpaired(self, move, ranks):
        assert self.side != self.game.seating.side(self.view.dealer)
        return bool(ranks) and not any(self._is_paired(move, rank) for rank in ranks)

    def custom_paired(self, move, ranks, chance, other, lesser):
        assert all(self._is_paired(move, r) and not self._is_paired(other, r) for r in ranks)
        return self.later(move, Message("why.event.last"), chance, other, lesser)

    def custom_pair(self, card):
        return self.best == Move(card) and sum(c.rank == card.rank for c in self.view.hand) > 1

    def _freed(self, **changes):
        view = self.view
        return len(legal_moves(view.hand, view.table, replace(self.rules, **changes))) > 1

    def forced_hand(self, card):
        return self.view.moves[0].card == card and self._freed(must_capture="card")

    def forced_takes(self, card):
        return self.view.hand == (card,) and self._freed(must_capture="never")

    def forced_lays(self, card):
        return self.view.hand == (card,) and self.view.moves == (Move(card),)

    def move_ace_takes_all(self, card):
        return self.rules.rank(card) == "A" and self.view.moves == (Move(card, self.view.table),)

    def move_fewest(self, card, count):
        return len(self.view.moves[0].taken) == count and self._freed(fewest_cards=False)

    def move_equals_first(self, card, others, last):
        return len(self.view.moves[0].taken) == 1

    def move_equal_first(self, card, equal):
        return self.view.moves == (Move(card, (equal,)),)

    # In a solved round.

    def _replayed(self, line):
        deal = self.game.deal
        for play in line.plays:
            deal = deal.play(play.move)
            assert deal.plays[-1] == play
        assert deal.is_over and deal.result() == line.result
        return deal

    def _points(self, deal):
        totals = deal.result().totals
        return totals[self.side], totals[1 - self.side]

    def _line(self, which):
        return self.lines[which].plays[len(self.view.plays) :]

    def counted(self, cards):
        return cards == self.game.deal.hands[1 - self.side] == self.explanation.solution.other_hand

    def reply_lay(self, move, card, cards, sweep=False):
        first, second, *_ = self._line(move.move != self._line(0)[0].move)
        return (first.move, second.move, second.sweep) == (move.move, (card, cards), sweep)

    def reply_take(self, move, card, cards):
        return bool(cards) and self.reply_lay(move, card, cards)

    def reply_sweep(self, move, card, cards):
        return self.reply_lay(move, card, cards, sweep=True)

    def reply_none(self, move):
        return move.deal.is_over

    def changes(self, point, better, worse):
        for deal, said in zip(self.lines, (better, worse), strict=True):
            found = deal.result().point(last(point))
            if said.key.startswith("why.score"):
                assert score_in(said) == (found.counts[self.side], found.counts[1 - self.side])
            else:
                owners = {"you": (self.side,), "them": (1 - self.side,), "nobody": ()}
                assert found.winners == owners[last(said)]
        return better != worse

    def line_sweep(self, card, cards, which=1):
        return any(play.sweep and play.move == (card, cards) for play in self._line(which))

    def line_no_sweep(self, card, cards):
        return self.line_sweep(card, cards, 0) and not self.line_sweep(card, cards)

    def line_last_them(self, cards, ours=False):
        result = self.lines[1].result()
        return (result.last_capturer == self.side, result.leftovers) == (ours, cards)

    def line_last_you(self, cards):
        return self.line_last_them(cards, ours=True)

    def line_rest_them(self, cards, ours=False):
        return not any(play.move.taken for play in self._line(1)) and self.line_last_them(
            cards, ours
        )

    def line_rest_you(self, cards):
        return self.line_rest_them(cards, ours=True)

    def line_cards_them(self, cards, ours=False):
        side = self.side if ours else 1 - self.side
        best, worse = (deal.result().piles for deal in self.lines)
        return {*cards} <= {*worse[side]} & {*best[1 - side]}

    def line_cards_you(self, cards):
        return self.line_cards_them(cards, ours=True)

    def ends(self, move, score):
        which = move.move != self._line(0)[0].move
        assert self._line(which)[0].move == move.move
        return score_in(score) == self._points(self.lines[which])

    def ends_both(self, score, other, better):
        return score_in(score) == self._points(self.lines[1]) and self.ends(other, better)
