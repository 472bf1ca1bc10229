"""OpenSpiel's ISMCTS in our arena: scopa arena openspiel_ismcts:bot random --pairs 10"""

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from scopa.openspiel import SpielBot

SIMULATIONS = 50
EXPLORATION = 4.0  # A deal is won by a few points, where the usual constant expects 1.


def bot(seed: int, simulations: int = SIMULATIONS) -> SpielBot:
    rng = np.random.RandomState(seed)

    def make(game):
        rollouts = mcts.RandomRolloutEvaluator(1, rng)
        search = ismcts.ISMCTSBot(game, rollouts, EXPLORATION, simulations, random_state=rng)
        # Its own sampler has no seed, and the arena's results should repeat.
        search.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.uniform))
        return search

    return SpielBot(make, seed)
