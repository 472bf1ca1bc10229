"""Hints, reviews and drills, and the score keeper for real cards."""
