"""Puzzles, a player's own mistakes, and the memory drill."""
