"""One file with all of a player's data, which merges by union on any host."""
