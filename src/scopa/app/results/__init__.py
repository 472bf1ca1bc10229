"""Finished matches: storing each once, listing them and replaying them."""
