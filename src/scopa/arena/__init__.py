"""Bots against bots, on the same decks from every seat."""
