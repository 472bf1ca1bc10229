"""The score keeper for real cards, and its rulings."""
