"""The tour of Corsica, and a player's record against each level."""
