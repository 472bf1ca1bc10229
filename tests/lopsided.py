"""Play in which one side gets nearly everything, so that the rare bonuses are scored."""

from scopa import Match


def lopsided_move(match, favoured):
    """The favoured side takes coins, sevens and many cards; the others avoid them."""

    def haul(move):
        won = (move.card, *move.taken) if move.taken else ()
        return sum(1 + 3 * (card.suit == "D") + 3 * (card.rank == "7") for card in won)

    return (max if match.seating.side(match.turn) == favoured else min)(match.moves, key=haul)


def play_lopsided(match, favoured=0):
    while match.winner is None:
        match = match.play(lopsided_move(match, favoured))
    return match


def before_the_tenth_coin(seed, plays, rules):
    """A deal some plays in. With the right two numbers, side 0 has nine coins and seat 1 plays."""
    match = Match.start(rules, seed=seed)
    for _ in range(plays):
        match = match.play(lopsided_move(match, favoured=0))
    return match
