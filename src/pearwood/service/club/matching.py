"""Maximum-weight matching, from NetworkX."""

from collections.abc import Mapping
from typing import TypeAlias

Edge: TypeAlias = tuple[int, int]  # the lower number first


def best_matching(weights: Mapping[Edge, int]) -> list[Edge]:
    """The heaviest of the largest sets of edges that share no end. Integers of any size are exact."""
    import networkx  # it takes longer to load than the rest of the service

    lightest = min(weights.values(), default=0)
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*edge, weight - lightest + 1) for edge, weight in weights.items())
    return sorted((min(edge), max(edge)) for edge in networkx.max_weight_matching(graph, maxcardinality=True))
