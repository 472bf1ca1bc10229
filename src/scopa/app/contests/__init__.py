"""Contests: the organiser's desk, and the entrants' phones."""
