"""Whether the coach finds a cause, whether its chances come true, and which customs it may teach.

python benchmarks/explanations.py causes        flagged mistakes and puzzles that lack a cause
python benchmarks/explanations.py calibration   stated chances against outcomes; writes the plot
python benchmarks/explanations.py customs       what each custom of Scopone is worth to the search
"""

import argparse
import itertools
import random
import statistics
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from scopa import Match, bots, preset
from scopa.bots import warmup
from scopa.bots.analysis import analyse
from scopa.bots.customs import unpaired_after
from scopa.coach import drills
from scopa.coach.advice import hint, judge
from scopa.coach.swings import largest_first
from scopa.engine.view import View

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))
from tests.coach.truths import Reader  # noqa: E402

GAMES = [
    ("famiglia", 2, 0),
    ("adecec", 2, 0),
    ("italiana", 2, 0),
    ("escoba", 2, 0),
    ("scopone", 4, 2),
    ("famiglia", 4, 2),
]
QUICK_CHAMPION = "champion:24"


def choices(game, seed, levels):
    """Play one deal, and yield the match before each choice, with the move that was made."""
    match = Match.start(*game, seed)
    players = [bots.create(level, seed) for level in levels]
    while not match.results:
        move = players[match.turn % len(players)].choose(match.view(match.turn))
        if len(match.moves) > 1:
            yield match, move
        match = match.play(move)


def causes(size, seed):
    print("game: mistakes | no cause | cause not of the largest swing | `other` over the loss")
    everything = []
    for game in GAMES:
        found = list(itertools.islice(mistakes(game, seed), -(-size // len(GAMES))))
        everything += found
        print(f"{game[0]}, {game[1]}: {summary(found)}", flush=True)
    print(f"all: {summary(everything)}")
    puzzles = wrong = lacking = 0
    for (name, *_), number in itertools.product(GAMES[:4], range(size // 20)):
        found, at = drills.find_puzzle(preset(name), seed + 1000 * number)
        deal = drills.positions(preset(name), found)[at]
        view, puzzles = View.of(deal, deal.turn), puzzles + 1
        best = hint(view)
        told = [judge(view, move).explanation for move in view.moves if move != best.move]
        wrong += len(told)
        for each in (best.explanation, *told):
            lacking += not any(sentence.key == "why.changes" for sentence in each.sentences)
    print(f"{puzzles} puzzles with {wrong} wrong answers: {lacking} explanations lack a cause")


def mistakes(game, seed):
    for number in itertools.count(seed):
        levels = random.Random(number).sample(["random", "novice", "greedy"], 2)
        for match, move in choices(game, number, levels):
            judgement = judge(match.view(match.turn), move)
            if judgement.fault:
                Reader(match, judgement.explanation, judgement.best, move)  # Every fact holds.
                yield judgement


def summary(judgements):
    lacking = sum(each.fault == "unexplained" for each in judgements)
    astray = 0
    for each in judgements:
        told = [s.params["point"].key for s in each.explanation.sentences if "point" in s.params]
        astray += bool(told) and told[0] != f"point.{largest_first(each.explanation.swings)[0]}"
    others = [abs(each.explanation.swings["other"]) / each.loss for each in judgements]
    return (
        f"{len(judgements)} | {lacking} | {astray} | median {statistics.median(others):.0%}, "
        f"90% under {statistics.quantiles(others, n=10)[-1]:.0%}"
    )


def calibration(size, seed):
    """Play each stated chance out in the real deal, whose hidden cards the coach never saw."""
    stated = defaultdict(list)
    for number in range(seed, seed + size):
        game = GAMES[number % len(GAMES)]
        if game[0] == "scopone" and number % 4:  # Its hints cost eight times as much.
            game = GAMES[number % 4]
        level = ["novice", "greedy", QUICK_CHAMPION][number // len(GAMES) % 3]
        for match, _ in choices(game, number, [level]):
            view = match.view(match.turn)
            if view.seating.players == 2 and not view.rounds_left:
                continue
            move, explanation, rival = hint(view)
            for chance in Reader(match, explanation, move, rival).chances:
                deal, player = match.deal.play(chance.move), bots.create(QUICK_CHAMPION, number)
                for _ in range(chance.plays):
                    deal = deal.play(player.choose(View.of(deal, deal.turn)))
                outcome = chance.stated, chance.happens(deal), number
                for series in "all", chance.kind, f"after {level}":
                    stated[series].append(outcome)
    stated["winning"] = list(match_chances(3 * size, seed))
    for series, outcomes in stated.items():
        print(f"{series}: tenth, chances, stated, came true, 95% half-width")
        for tenth, (count, said, true, half) in tenths(outcomes).items():
            miss = "!" * (abs(said - true) > 0.05)
            print(f"  {tenth} {count:6} {said:6.1%} {true:6.1%} {half:5.1%} {miss}")
    plot({"A card or a reply": stated["all"], "Winning the match": stated["winning"]})


def match_chances(size, seed):
    """Yield the chance of winning that a review charts, with who won, between equal players."""
    for number in range(seed, seed + size):
        match, player, said = Match.start(*GAMES[number % 4], number), bots.create("champion:8"), []
        pick = random.Random(number)
        while match.winner is None:
            view = match.view(match.turn)
            move = player.choose(view)
            if pick.random() < 0.1:
                said.append(
                    (match.turn, analyse(replace(view, moves=(move,)), number, 60).best.win)
                )
            match = match.play(move)
        yield from ((win, seat == match.winner, number) for seat, win in said)


def tenths(outcomes):
    """The interval allows for the chances of one deal or match being alike."""
    bins = defaultdict(list)
    for outcome in outcomes:
        bins[min(9, int(10 * outcome[0] + 1e-9))].append(outcome)
    found = {}
    for tenth, rows in sorted(bins.items()):
        said, true = (statistics.fmean(row[column] for row in rows) for column in (0, 1))
        by_deal = Counter()
        for _, happened, number in rows:
            by_deal[number] += happened - true
        half = 1.96 * sum(each**2 for each in by_deal.values()) ** 0.5 / len(rows)
        found[tenth] = len(rows), said, true, half
    return found


def plot(series):
    def at(x, y):
        return f"{60 + 340 * x:.0f},{360 - 340 * y:.0f}"

    def text(x, y, words, more=""):
        return f'<text transform="translate({at(x, y)})" {more}>{words}</text>'

    band = " ".join(at(*p) for p in [(0, 0), (0.05, 0), (1, 0.95), (1, 1), (0.95, 1), (0, 0.05)])
    parts = [
        '<rect width="420" height="410" fill="#fff"/>',
        f'<polygon points="{band}" fill="#e8e8e8"/>',
    ]
    for step in (0, 0.2, 0.4, 0.6, 0.8, 1):
        parts += [
            f'<path d="M{at(step, 0)}V20M{at(0, step)}H400" stroke="#ccc"/>',
            text(step, -0.055, f"{step:.0%}", 'text-anchor="middle"'),
            text(-0.02, step - 0.012, f"{step:.0%}", 'text-anchor="end"'),
        ]
    parts += [
        text(0.5, -0.12, "Stated chance", 'text-anchor="middle"'),
        text(0.02, 1.015, "Came true"),
    ]
    for row, (name, colour) in enumerate(zip(series, ("#a63a22", "#1f5f8b"), strict=True)):
        parts.append(text(0.03, 0.93 - 0.06 * row, f"● {name}", f'fill="{colour}"'))
        for _, said, true, half in tenths(series[name]).values():
            parts += [
                f'<path d="M{at(said, true - half)}L{at(said, true + half)}" stroke="{colour}"/>',
                f'<circle transform="translate({at(said, true)})" r="3.5" fill="{colour}"/>',
            ]
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 420 410" width="420" '
        'font-family="sans-serif" font-size="13">'
    )
    (ROOT / "docs/images/calibration.svg").write_text(
        "\n".join([head, *parts, "</svg>\n"]), "utf-8"
    )


def dealers_side(view):
    return view.seating.side(view.turn) == view.seating.side(view.dealer)


def laid(view, seats_back):
    """Return the card that a seat before this one has just laid, if it did."""
    move = view.plays[-seats_back].move if len(view.plays) >= seats_back else None
    return move.card if move and not move.taken else None


def repeats_partner(view, move):
    card = laid(view, 2)
    was_taken = card and card not in view.table
    return None if move.taken or not was_taken else move.card.rank == card.rank


def leaves_partners_card(view, move):
    return laid(view, 2) not in move.taken if move.taken and laid(view, 2) else None


def lays_from_a_pair(view, move):
    return None if move.taken else sum(card.rank == move.card.rank for card in view.hand) > 1


def pairing(dealer, sign):
    def score(view, move):
        applies = move.taken and dealers_side(view) == dealer
        return sign * len(unpaired_after(view, move)) if applies else None

    return score


def lays_low(dealer, sign):
    def score(view, move):
        applies = not move.taken and dealers_side(view) == dealer
        return sign * (view.rules.value(move.card) <= 4) if applies else None

    return score


CUSTOMS = {
    "The dealer's side keeps ranks paired": pairing(True, -1),
    "The leader's side unpairs them": pairing(False, 1),
    "The dealer's side lays high": lays_low(True, -1),
    "The leader's side lays low": lays_low(False, 1),
    "Lay from a pair": lays_from_a_pair,
    "Lay again the rank taken from your partner": repeats_partner,
    "Leave the card that your partner laid": leaves_partners_card,
}
"""Each scores a move, higher where it follows the custom, or None where the custom is silent."""


def customs(size, seed):
    gains, pick = defaultdict(list), random.Random(seed)
    for number in range(seed, seed + size):
        for match, _ in choices(("scopone", 4, 2), number, ["champion:1"]):
            view = match.view(match.turn)
            for name, custom in CUSTOMS.items():
                scores = {m: s for m in view.moves if (s := custom(view, m)) is not None}
                if len(set(scores.values())) > 1 and len(gains[name]) < 2 * (number - seed + 1):
                    moves = pick.sample(list(scores), len(scores))
                    pair = max(moves, key=scores.get), min(moves, key=scores.get)
                    if pick.random() < 0.4 or name.startswith("Lay again"):
                        values = analyse(replace(view, moves=pair), number, 40)
                        gains[name].append(values.of(pair[0]).points - values.of(pair[1]).points)
    print("custom: positions, points gained by following it, 95% interval")
    for name in CUSTOMS:
        found = gains[name]
        mean, half = statistics.fmean(found), 1.96 * statistics.stdev(found) / len(found) ** 0.5
        print(f"{name}: {len(found)}, {mean:+.2f} [{mean - half:+.2f}, {mean + half:+.2f}]")


if __name__ == "__main__":
    parts = {"causes": (causes, 500), "calibration": (calibration, 360), "customs": (customs, 200)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=parts)
    parser.add_argument("--size", type=int, help="Mistakes for `causes`, and otherwise deals.")
    parser.add_argument("--seed", type=int, default=910_000)
    asked = parser.parse_args()
    measure, usual = parts[asked.part]
    warmup.wait()
    measure(asked.size or usual, asked.seed)
