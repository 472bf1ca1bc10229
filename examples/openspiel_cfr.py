"""OpenSpiel's CFR on the last round of a deal: python openspiel_cfr.py"""

import pyspiel

import scopa
from scopa.openspiel import ending


def solve(iterations: int = 30) -> list[float]:
    """Return how exploitable the average policy is, as it learns."""
    match, greedy = scopa.Match.start("famiglia", seed=1), scopa.bots.create("greedy")
    while match.view(None).stock:
        match = match.play(greedy.choose(match.view(match.turn)))
    game = ending(match)  # From here, with the six cards that are left dealt in every way.
    print(game)
    solver, gaps = pyspiel.CFRPlusSolver(game), []
    for iteration in range(1, iterations + 1):
        solver.evaluate_and_update_policy()
        if iteration in (1, iterations) or iteration % 10 == 0:
            gaps.append(pyspiel.exploitability(game, solver.average_policy()))
            print(f"After {iteration} iterations, a best reply gains {gaps[-1]:.4f} points")
    return gaps


if __name__ == "__main__":
    solve()
