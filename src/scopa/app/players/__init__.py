"""A player: their name and settings, their devices, and erasing them."""
