"""The handcrafted evaluation of a position."""
