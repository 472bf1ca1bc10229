"""Choosing and valuing moves."""
