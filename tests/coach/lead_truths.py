"""What each clause of a lead claims, checked by playing the moves in the plain engine."""

from scopa import Move
from scopa.bots.analysis import solve
from scopa.engine.captures import captures
from scopa.engine.cards import without
from tests.coach.truths import After, last, move_in, out_of_hand, score_in


def ranks_in(words):
    listed = [*words.params["others"], words.params["last"]] if words.params else [words]
    return {last(each) for each in listed}


class LeadReader:
    """`lead.guard.total` is checked by `guard_total`. What only may happen must be possible."""

    def __init__(self, match, explanation, advised):
        self.game, self.view = match, match.view(match.turn)
        self.rules, self.lead, self.solution = (
            self.view.rules_now,
            explanation.lead,
            explanation.solution,
        )
        self.after, self.keys, self.kept = After(match, advised), set(), None
        self.others = [After(match, move) for move in self.view.moves if move != advised]
        self.side = match.seating.side(match.turn)
        self.read(self.lead.words)
        if risk := self.lead.risk:
            able = After(match, risk.move).takers(risk.cards)
            assert risk.ranks and {*risk.ranks} <= self._ranks(able)
        assert not self.lead.kept or self.lead.kept[0] in without(self.view.hand, (advised.card,))

    def read(self, words):
        if words.key == "why.both":
            return all(map(self.read, words.params.values()))
        if not words.key.startswith("lead."):  # Why a move is forced, which `Reader` checks.
            return True
        self.keys.add(words.key)
        name = words.key.removeprefix("lead.").replace(".", "_")
        found = getattr(self, f"{name}_" if name == "or" else name)(**words.params)
        assert found, (str(words), str(self.lead.words), self.view)
        return found

    def _ranks(self, cards):
        return {self.rules.rank(card) for card in cards}

    def _are(self, cards, by, count=None):
        return self._ranks(cards) == ranks_in(by) and count in (None, len(cards))

    def _is_move(self, words, move):
        if words.key.endswith("many"):
            return (words.params["card"], words.params["count"]) == (move.card, len(move.taken))
        return move_in(words) == move

    def _laid(self):
        assert not self.after.won
        return self.after.takers((self.after.move.card,))

    def _next_lacks(self, cards):
        return not cards & {*self.after.deal.hands[self.after.deal.turn]}

    def best(self, do):
        return self._is_move(do, self.after.move)

    def because(self, do, why):
        return self.best(do) and self.read(why)

    def keeping(self, do, card, why):
        self.kept = card
        return card in without(self.view.hand, (self.after.move.card,)) and self.because(do, why)

    def or_(self, other):
        (move, *_) = [each.move for each in self.others if self._is_move(other, each.move)]
        values = self.solution and solve(self.view)
        return not values or values[move] >= values[self.after.move]

    def either(self, do, other):
        return self.best(do) and self.or_(other)

    def same(self, cards):
        return cards == self.game.deal.hands[1 - self.side]

    counted = same

    # What it wins.

    def sweep(self):
        return self.after.deal.plays[-1].sweep

    def cards(self, won, fewer):
        return won == len(self.after.won)

    def cards_more(self, won, fewer):
        return self.cards(won, 0) and won > fewer in [len(each.won) for each in self.others]

    def _has_merit(self, cards, merit):
        return {
            "prize": len(cards) == 1 and cards[0] in ("7D", "KD"),
            "coins": all(card.suit == "D" for card in cards),
            "sevens": cards[0].rank == "7" and self.rules.primiera[0] in "7p",
            "primiera": "ranks" in merit.params and last(merit.params["ranks"]) == cards[0].rank,
            "other": True,
        }[last(merit)]

    def wins(self, cards, merit):
        return {*cards} <= {*self.after.won} and self._has_merit(cards, merit)

    def keeps(self, count, merit):
        able = After(self.game, Move(self.kept)).takers((self.kept,))
        return count == len(able) and self._has_merit((self.kept,), merit)

    def point(self, point):
        return not self.rules.misere

    def match(self, score):
        return score_in(score)[0] == self.view.score[self.side]

    def outright_wins(self):
        pile = self.after.deal.takings().piles[self.side]
        return sum(card.suit == "D" for card in pile) == self.rules.pack // 4

    def outright_stops(self, card):
        piles = self.after.deal.takings().piles
        return card in self.after.won and sum(any(c.suit == "D" for c in p) for p in piles) > 1

    # What it leaves.

    def guard_out(self, total):
        return total == self.after.total and not self.after.sweepers

    def guard_total(self, total):
        table = self.after.deal.table
        sweepers = [card for card in self.rules.cards if table in captures(card, table, self.rules)]
        return self.guard_out(total) and not sweepers

    def guard_gone(self, total, ranks):
        return self.guard_out(total) and last(ranks) not in self._ranks(out_of_hand(self.view))

    def guard_lacks(self, by, proof):
        return self._are(self.after.sweepers, by) and self._next_lacks(self.after.sweepers)

    def guard_fewer(self, count, by):
        return self._are(self.after.sweepers, by, count)

    def guard_card(self, card, count, more):
        return card in self.after.deal.table and not self.after.takers((card,))

    def guard_card_fewer(self, card, count, more):
        others = [len(each.takers((card,))) for each in self.others]
        return len(self.after.takers((card,))) == count < more in others

    def guard_sevens(self):
        return "7" not in self._ranks(self.after.takers(()))

    def laid_safe(self):
        return not self._laid()

    def laid_gone(self, ranks):
        return self.laid_safe() and last(ranks) not in self._ranks(out_of_hand(self.view))

    def laid_yours(self, ranks):
        return self.laid_gone(ranks) and last(ranks) in self._ranks(
            self.after.deal.hands[self.view.turn]
        )

    def laid_lacks(self, by, proof):
        return self._are(self._laid(), by) and self._next_lacks(self._laid())

    def laid_few(self, count, by):
        return self._are(self._laid(), by, count)

    def laid_pair(self, count, by):
        held = self._ranks(without(self.view.hand, (self.after.move.card,)))
        return self.laid_few(count, by) and ranks_in(by) <= held

    def leaves_nothing(self):
        return not self.after.replies

    def leaves_small(self, count):
        return count == max(len(play.move.taken) for play in self.after.replies)

    def leaves_fewer(self, count, more):
        return (
            len(self.after.takers(())) == count < more in [len(o.takers(())) for o in self.others]
        )

    def _else(self, move):
        (found,) = [each for each in self.others if each.move == move_in(move)]
        return found

    def else_nothing(self, move):
        return not self._else(move).won

    def else_sweep(self, move, total, by):
        after = self._else(move)
        return after.total == total and ranks_in(by) <= self._ranks(after.sweepers)

    def else_takes(self, move, by, cards):
        return ranks_in(by) <= self._ranks(self._else(move).takers(cards))

    def else_laid(self, move, count, by):
        able = self._else(move).takers((move_in(move).card,))
        named = [card for card in able if self.rules.rank(card) in ranks_in(by)]
        return self._are(named, by, count)

    def else_many(self, move, count, cards):
        return count == len(self._else(move).takers(cards))

    # What it prepares.

    def plan(self, cards):
        return cards in captures(self.kept, self.after.deal.table, self.rules)

    def plan_sweep(self, cards):
        rest = without(self.after.deal.table, cards)
        return self.after.takers(cards) and rest in captures(self.kept, rest, self.rules)

    def later_sweep(self):
        return self.kept

    last_kept = later_sweep

    def later_card(self, card):
        return self.kept and card in self.after.deal.table

    def later_prey(self, count, what):
        prey = [c for c in out_of_hand(self.view) if captures(self.kept, (c,), self.rules)]
        return self._are(prey, what, count)

    def partner(self, card):
        return self.partner_sweep() and card in self.after.deal.table

    def partner_sweep(self):
        return self.game.seating.teams

    def last_chance(self):
        return sum(self.view.hand_sizes) + self.view.stock > 1

    sweeps_ours = sweeps_theirs = last_chance

    # In a solved round.

    def _captures(self):
        return [p for p in self.solution.best.plays if p.seat == self.side and p.move.taken]

    def line_last(self, won):
        result, (card, taken) = self.solution.best.result, self._captures()[-1].move
        is_last = result.last_capturer == self.side and card == (self.kept or self.after.move.card)
        return is_last and won == 1 + len(taken) + len(result.leftovers)

    line_last_now = line_last

    def line_no_capture(self):
        return not self._captures() and self.solution.best.result.last_capturer == self.side

    def line_takes(self, cards):
        return Move(self.kept, cards) in [play.move for play in self._captures()]

    def line_saves(self, cards):
        return {*cards} <= {*self.after.won} & {*self.solution.worse.result.piles[1 - self.side]}

    def line_sweep(self, cards):
        return any(play.sweep and play.move == (self.kept, cards) for play in self._captures())

    def line_no_sweep(self, card):
        best, worse = ([p.move.card for p in line.plays if p.sweep] for line in self.solution[1:])
        return card in worse and card not in best

    def _awards(self, point):
        kind = last(point.params["point"] if point.params else point)
        return [line.result.point(kind).awards for line in self.solution[1:]]

    def line_wins(self, point):
        return self._awards(point)[0][self.side]

    def line_denies(self, point):
        best, worse = self._awards(point)
        return best[1 - self.side] < worse[1 - self.side]

    # Where the lowest score wins.

    def misere_point(self, point):
        return self.rules.misere

    def misere_sweep(self):
        return (
            self.rules.misere
            and not self.sweep()
            and any(o.deal.plays[-1].sweep for o in self.others)
        )

    def misere_nothing(self):
        return self.rules.misere and not self.after.won

    def misere_fewer(self):
        return self.rules.misere and len(self.after.won) < max(len(o.won) for o in self.others)

    def misere_cards(self, cards):
        return self.rules.misere and not {*cards} & {*self.after.won}

    def misere_rid(self):
        return self.rules.misere and self._laid()
