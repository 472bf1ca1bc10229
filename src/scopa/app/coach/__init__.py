"""Hints, reviews and a player's portrait."""
