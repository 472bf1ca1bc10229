"""Scoring for people with real cards, who tell only as much as the points need."""
