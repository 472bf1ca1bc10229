"""Scopa at a prompt."""
