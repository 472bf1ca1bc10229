"""The fast engine: rules, search and learning on bitboards, compiled by Numba.

It is private to the package. Only `cache` and `style` may be imported without loading Numba.
"""
