"""Every explanation has a cause, says only what is so, and names no card that could be hidden."""

import random
import re
import statistics
from dataclasses import replace
from functools import reduce
from math import comb

import pytest

from scopa import Card, Match, Move, Voice, bots, preset
from scopa.bots.analysis import Analysis, MoveValue, best_search, solve
from scopa.coach import advice, choice, drills
from scopa.coach.advice import hint, judge
from scopa.coach.leads.safety import plain_safety
from scopa.coach.replies import Replies
from scopa.coach.swings import kinds_of
from scopa.engine.errors import IllegalMoveError
from scopa.engine.moves import Play, legal_moves
from scopa.engine.referee import check_move
from scopa.engine.view import View
from scopa.i18n import LANGUAGES, catalogue, to_json
from scopa.keeper.rulings import rulings
from tests.bots.positions import at_score, in_last_round
from tests.coach.lead_truths import LeadReader
from tests.coach.positions import cards, dealt
from tests.coach.truths import Reader
from tests.lopsided import before_the_tenth_coin
from tests.strategies import SEATINGS, random_rules
from tests.web.clients import cards_in

FAMIGLIA, ITALIANA = preset("famiglia"), preset("italiana")
pytestmark = pytest.mark.usefixtures("kernel")


def positions():
    """Yield a match and the next two plays, under all sorts of rules and in pairs."""
    games = [(preset("scopone"), 4, 2)] * 2 + [(FAMIGLIA, 4, 2), (preset("a-perdere"), 2, 0)]
    games += [(preset("cirulla"), 2, 0)] * 2
    for seed in range(14):
        chance = random.Random(seed)
        seating = chance.choice([SEATINGS[0]] * 6 + SEATINGS)
        games.append((random_rules(chance).replace(hand_size=3), seating.players, seating.teams))
    for seed, game in enumerate(games):
        match, player = Match.start(*game, seed), bots.create("novice", seed)
        while not match.results:
            before, match = match, match.play(player.choose(match.view(match.turn)))
            deal = match.deals[0]
            reply = None if deal.is_over else deal.play(deal.moves[0]).plays[-1]
            if len(before.deal.table) <= 12:  # The checks try every reply to every move.
                yield before, deal.plays[-1].move, reply
    for seed, name in enumerate(["famiglia", "escoba-espanola", "a-perdere", "scopa-d-assi"] * 8):
        match = in_last_round(preset(name), seed, seed % 7)
        yield match, match.moves[-1], None


@pytest.fixture
def full_effort(monkeypatch):
    monkeypatch.setattr(choice, "EFFORT", 600)


def facing_a_five(hand, other):
    """The seat to play holds `hand`, and 5♥ is alone on the table."""
    rules = FAMIGLIA.replace(hand_size=4)
    return dealt(rules, "5H KS AS 2S", f"KD {hand}", f"3C {other}", "KDxKS", "3CxAS+2S")


def checked(match, explanation, best, other=None, reply=None, advised=None):
    """Check every sentence, and return their keys."""
    keys = Reader(match, explanation, best, other, reply).keys
    return keys | LeadReader(match, explanation, advised or best).keys


def words_of(explanation):
    return " ".join(map(str, (explanation.lead.words, *explanation.details)))


def checked_judgement(match, move, reply=None):
    found = judge(match.view(match.turn), move, reply)
    if move == found.best and not found.explanation.remark:  # It is told what a hint would say.
        _, told, rival = hint(match.view(match.turn))
        details = found.explanation.details
        assert (found.explanation.lead, details) == (told.lead, told.details[: len(details)])
        return found, checked(match, told, move, rival)
    advised = found.best if found.fault or found.explanation.remark == "match" else move
    return found, checked(match, found.explanation, found.best, move, reply, advised)


def read(match, move, reply=None):
    """Check the judgement of a move, and return it with its words."""
    found, _ = checked_judgement(match, match.deal.play(move).plays[-1].move, reply)
    return found, words_of(found.explanation)


def read_hint(match):
    move, explanation, rival = hint(match.view(match.turn))
    checked(match, explanation, move, rival)
    return str(move), words_of(explanation)


def test_every_sentence_is_true_and_short_and_the_swings_add_up():
    told, lengths, faults = set(), [], []
    for number, (match, move, reply) in enumerate(positions()):
        view = match.view(match.turn)
        found, keys = checked_judgement(match, move, reply)
        said, told = [found.explanation], told | keys
        if number % 3 == 0:
            best, explanation, rival = hint(view)
            said, told = [*said, explanation], told | checked(match, explanation, best, rival)
        is_solved = view.seating.players == 2 and not view.rounds_left
        for each in said:
            words = [each.lead.words, *each.details]
            assert all(Voice(language).tell(one) for language in LANGUAGES for one in words)
            assert is_solved or not cards_in([*map(to_json, words)]) & {*view.unseen}
            lengths += [len(str(each.lead.words).split())] * (len(view.moves) > 1)
        if move != found.best:
            swings = found.explanation.swings
            assert [*swings] == [*kinds_of(view.rules), "other"]
            assert sum(swings.values()) == pytest.approx(found.loss)
        faults += filter(None, [found.fault])
    assert len(faults) > 60 and faults.count("unexplained") <= 0.05 * len(faults)
    assert statistics.median(lengths) <= 25 and max(lengths) <= 45
    parts = r"why\.(what|owner|you_|points|score|both)|lead\.([Dd]o|merit|point|lacks)\."
    sentences = {
        k for k in catalogue("en") if re.match(r"(why|lead)\.", k) and not re.match(parts, k)
    }
    assert len(told & sentences) > 0.7 * len(sentences)
    for key in sentences - {"lead.or"}:
        kind, _, name = key.partition(".")
        assert hasattr(Reader if kind == "why" else LeadReader, name.replace(".", "_")), key


def in_an_ending(hand, other, seed, table=""):
    """The last round for two, with every other card in a pile."""
    rules = ITALIANA
    rest = [card for card in rules.cards if card not in cards(f"{hand} {other} {table}")]
    random.Random(seed).shuffle(rest)
    piles = (sorted(rest[::2]), sorted(rest[1::2]))
    return replace(
        dealt(rules, "KH QH", hand, other).view(0),
        table=cards(table),
        moves=legal_moves(cards(hand), cards(table), rules),
        rounds_left=(),
        piles=tuple(map(tuple, piles)),
        last_capturer=1,
    )


def test_the_lead_tells_to_keep_the_king_for_the_last_capture():
    hints = [hint(in_an_ending("5C 6S KC", "2S 3H 4D", seed)) for seed in range(8)]
    leads = [each.explanation.lead for each in hints if each.rival]
    assert leads
    assert {(lead.idea, *lead.kept) for lead in leads} == {("last_capture", "KC")}


def test_the_lead_tells_that_no_seven_is_left():
    start = ("QS KS 7S 7C", "7D 2C 7H", "JH JC JD")
    match = dealt(ITALIANA, *start, "7Dx7S", "JH")
    view = replace(match.view(0), table=cards("QS KS"), piles=(cards("7D 7S"), cards("7C JH")))
    view = replace(view, moves=legal_moves(view.hand, view.table, ITALIANA), plays=())
    assert "no sevens are left to take it" in str(hint(view).explanation.lead.words)


def test_the_reader_of_sentences_can_fail():
    match = dealt(ITALIANA, "3H 4S", "7H KC QS", "2C 5C JC")
    move, explanation, _ = hint(match.view(0))
    fuller = dealt(ITALIANA, "3H 4S JD JH", "7H KC QS", "2C 5C JC")
    for reader in (Reader, LeadReader):
        reader(match, explanation, move)
        with pytest.raises(AssertionError, match="the table"):
            reader(fuller, explanation, move)


def test_the_kernel_splits_a_finished_deal_as_the_score_sheet_does():
    for seed in range(40):
        match = in_last_round(random_rules(random.Random(seed)), seed, plays=99)
        view, side = match.view(match.turn), match.turn
        (trace,) = best_search(view, 0).trace([0], 1, 0)
        sign = -1 if view.rules.misere else 1
        expected = {kind: [0] for kind in trace.by_kind} | {
            point.kind: [sign * (point.awards[side] - point.awards[1 - side])]
            for point in match.deal.play(view.moves[0]).result().points
        }
        assert trace.by_kind == expected


def test_a_laid_card_is_said_to_be_given_away(full_effort):
    found, words = read(dealt(FAMIGLIA, "4H 6H", "AD 2S JC", "3S 5S KC"), "AD")
    assert found.fault and found.explanation.swings["coins"] > 0.05
    assert "If you lay A♦, the next player may take it." in words
    assert "11 unseen cards can do that (aces, fives and sevens)" in words


def test_four_cards_are_set_against_two(full_effort):
    match = dealt(FAMIGLIA.replace(hand_size=2), "QC JD 3C 2C 4S AS", "4C 6C", "5S 7H")
    assert "you win 4 cards; if you take 4♠ with 4♣, only 2." in read(match, "4Cx4S")[1]
    assert "you win 4 cards" in read_hint(match)[1]


def test_a_hint_names_its_own_risk(full_effort):
    match = facing_a_five("2C 4D QD", "6S 6C JC")
    move, words = read_hint(match)
    ranks = {"2C": "sevens", "4D": "queens", "QD": None}[move]
    assert not ranks or f"({ranks})" in words
    risk = advice.Guesses(match.view(0), 0, 1).risk(match.moves[1])
    assert " ".join(map(str, risk)).startswith(
        "If you lay 4♦, the table adds up to 9, and the next player may sweep it. "
        "3 unseen cards can do that (queens)"
    )
    assert "adds up to 9" in read_hint(facing_a_five("4D 4S 4C", "6S 6C JC"))[1]


def test_before_any_play_a_chance_is_what_counting_gives():
    match = dealt(FAMIGLIA, "2H 3H", "4D 4S 4C", "AS 3S KC")
    _, held = advice.Guesses(match.view(0), 0, 1).risk(match.moves[0])
    by_counting = 100 * (1 - comb(31, 3) / comb(35, 3))
    assert held.params["chance"].params["number"] == pytest.approx(by_counting, abs=4)


def test_the_sixes_are_gone():
    start = ("6S 6C KD KS AH 3C", "6D KH 2C 5S", "6H KC 7H 7S")
    match = dealt(ITALIANA.replace(hand_size=4), *start, "6Dx6S", "6Hx6C", "KHxKD", "KCxKS")
    move, words = read_hint(match)
    assert (
        move == "2C"
        and "If you lay 2♣, it adds up to 6, and you have seen all four sixes." in words
    )


def test_equal_moves_are_too_close_to_call():
    match = dealt(ITALIANA, "AD 2D", "KH KS KC", "2C 5C JC")
    best, words = read_hint(match)
    assert "either will do" in words
    found, words = read(match, next(move for move in match.moves if str(move) != best))
    assert found.fault is None and "either will do" in words


def test_a_good_move_that_is_swept_met_bad_luck():
    match = dealt(FAMIGLIA, "2H 3H", "4D 4S 4C", "QS 6C JC")
    move = hint(match.view(0)).move
    swept, laid = match.deal.play(move).play("QS").plays[-1], Play(1, Move(Card("JC")), False)
    found, words = read(match, move, swept)
    assert found.explanation.remark == "bad_luck" and "Only 4 unseen cards could (queens)" in words
    assert judge(match.view(0), move, laid).explanation.remark is None


def test_the_match_score_changes_the_choice():
    match = in_last_round(FAMIGLIA, 97, 1)
    for score, best, other in [((10, 4), "4C", "2H"), ((7, 7), "2H", "4C")]:
        view = at_score(match.view(1), *score)
        move, explanation, rival = hint(view)
        assert (str(move), str(rival)) == (best, other) and solve(view)[move] == solve(view)[rival]
        words = f"At {score[1]} to {score[0]} in a match to 11, winning comes before points."
        assert str(explanation.details[0]).startswith(words)
        found = judge(view, rival)
        assert (found.loss, found.explanation.remark) == (0, "match")
        assert explanation.details[0].params["lesser"].params["number"] == round(100 * found.win)


def test_a_move_that_gives_up_points_for_the_match_is_free_and_says_how_many(monkeypatch):
    match = dealt(ITALIANA, "AD 2D", "KH KS KC", "2C 5C JC")
    richest, safest = match.moves[:2]
    values = (
        MoveValue(richest, 1.0, 0, 0.0, 0, 0.5, 0, 0.4, 0),
        MoveValue(safest, 0.0, 0, 1.0, 0, 0.9, 0, 0.0, 0),
    )
    monkeypatch.setattr(choice, "analyse", lambda *_: Analysis(values, False, 9, "expert"))
    move, words = read_hint(match)
    assert (
        move == str(safest) and "is 90%; if you lay K♥, 50%. That is worth giving up 1.0" in words
    )
    assert judge(match.view(0), safest).loss == read(match, richest)[0].loss == 0


def test_leaving_the_tenth_coin_is_a_mistake_though_it_gains_a_point():
    match = before_the_tenth_coin(5903, 31, ITALIANA.replace(all_coins="match", target=21))
    move, words = read_hint(match)
    assert move == "5Sx5D" and "nobody can win the match with all the diamonds" in words
    assert judge(match.view(1), match.deal.play(move).plays[-1].move).fault is None
    left, _ = read(match, match.moves[0])
    assert (str(left.best), left.fault, left.win) == (move, "match", 0)
    match = match.play("2H")
    assert "which wins the match" in read_hint(match)[1]


@pytest.mark.parametrize(
    ("changes", "table", "hand", "rule"),
    [
        ({}, "3H 4S", "7H KC QS", "you may not lay a card while you can take, and only 7♥"),
        ({}, "3H 4S 7S 6H", "7H 2C 5S", "an equal card comes before a sum"),
        ({"fewest_cards": True}, "AH 3H 4S 6H", "KH 2S 2C", "as few cards as it can: here, 2"),
        ({"ace_takes_all": "sweep"}, "KH QS", "AH 3S 5C", "here the ace takes all"),
    ],
)
def test_a_forced_move_names_its_rule(changes, table, hand, rule):
    match = dealt(FAMIGLIA.replace(**changes), table, hand, "JC JH JD")
    assert len(match.moves) == 1 and rule in read_hint(match)[1]


def test_the_rarer_sentences_of_a_solved_round_are_true():
    assert "Later, J♦ sweeps J♠." in read(in_last_round(FAMIGLIA, 7, 2), "3S")[1]
    rules = FAMIGLIA.replace(must_capture="never")
    last_cards = (in_last_round(rules, seed, 5) for seed in range(30))
    told = (read(m, move)[1] for m in last_cards for move in m.moves if move != best_of(m))
    assert any("the deal is over" in words for words in told)


def best_of(match):
    return advice.best_move(match.view(match.turn))


def test_a_hint_warns_of_the_seven_of_diamonds_that_it_must_leave():
    match = dealt(ITALIANA, "7D KH KS QC", "2H 2S JC", "3C 5C 6S")
    assert "the next player may take 7♦. " in read_hint(match)[1]


def test_a_queen_that_may_take_either_court_is_told_of_both():
    hand, table, rules = cards("QH"), cards("3D 7C JC KS"), preset("adecec")
    with pytest.raises(IllegalMoveError, match="The queen must take the jack or the king"):
        check_move("QHx3D+7C", hand, table, rules)
    assert "The queen must take the jack or the king" in str(rulings(hand, table, rules)[0].why[0])


def test_a_solved_mistake_shows_the_other_hand_its_reply_and_the_points_that_move():
    deck = cards(
        "JD 6H 4C 3S 7S QC QH KH 6S 6C 5S 2H KD AH JS 3H 3D AD 3C 2S "
        "7D KS QS 2D 7C 5D 4D 5C AC 4H JC JH 5H 6D 4S 7H QD AS KC 2C"
    )
    moves = (
        "QCx3S+6H KH QH 6C 7S 6Sx6C KDxKH JSxJD 2H 3H 5Sx2H+3H AH ADxAH 7Dx7S 3C "
        "2S 3Dx3C KS 2Dx2S 4Dx4C QSxQH 5C 7C 5Dx5C AC JHxAC+7C JC 6D 4H 5H"
    )
    match = reduce(Match.play, moves.split(), Match.start(FAMIGLIA, decks=[deck]))
    assert (match.view(0).hand, match.deal.table) == (cards("4S 7H QD"), cards("4H 5H 6D JC KS"))
    found, words = read(match, "QDx4H+5H")
    assert found.fault and found.loss == 3
    assert "By counting, the other hand is A♠, 2♣ and K♣." in words
    assert "If you take 4♥ and 5♥ with Q♦, they " in words
    assert " instead of " in words


@pytest.mark.parametrize("name", ["famiglia", "adecec", "escoba", "a-perdere"])
def test_a_puzzle_and_each_wrong_answer_have_a_cause(name):
    seed, at = drills.find_puzzle(preset(name), 11)
    deal = drills.positions(preset(name), seed)[at]
    view = View.of(deal, deal.turn)
    best, explanation, _ = hint(view)
    wrong = [judge(view, move) for move in view.moves if move != best]
    for each in (explanation, *(one.explanation for one in wrong)):
        assert "why.changes" in {sentence.key for sentence in each.details}
        assert each.swings["other"] == 0 and each.solution.other_hand == deal.hands[1 - deal.turn]
    for play in explanation.solution.best.plays:
        values = solve(View.of(deal, play.seat))
        assert values[play.move] == max(values.values())
        deal = deal.play(play.move)


@pytest.mark.parametrize(("option", "key"), [("sweep", "gone"), ("no-sweep", "out")])
def test_aces_that_are_gone_are_named_only_where_they_would_score_a_sweep(option, key):
    rules = ITALIANA.replace(ace_takes_all=option, hand_size=6)
    match = dealt(rules, "KH QH JH 7H", "AS AH AD AC 2S 3S", "4S 4H 4D 5S 5H 5D")
    reasons = plain_safety(Replies(match.view(match.turn), Move(Card("2S"))))
    assert [each.words.key for each in reasons if each.idea == "guard"] == [f"lead.guard.{key}"]
