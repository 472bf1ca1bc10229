"""Requests and replies, as dataclasses. The page's types are generated from these."""
