"""The cheapest way to pair everyone, by NetworkX's blossom algorithm."""

from collections.abc import Mapping

Pair = tuple[int, int]


def cheapest_pairing(costs: Mapping[Pair, int], entrants: int) -> list[Pair] | None:
    """Choose among the pairs that have a cost. Return None if someone must be left over."""
    import networkx  # Late: it is slow to import, and a device fetches it after it has started.

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((a, b, ceiling - cost) for (a, b), cost in costs.items())
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(p), max(p)) for p in pairs) if 2 * len(pairs) == entrants else None
