"""What can be played: presets, house rules, and finding a family's game."""
