"""Deals that no table of ours dealt: typed positions, deals played with real cards, and links."""
