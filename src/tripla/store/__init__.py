"""Documents, their graph and their search index, in one SQLite file."""

from tripla.store.database import is_store
from tripla.store.results import (
    Added,
    Counts,
    Excerpt,
    FactFilter,
    Hit,
    Naming,
    Neighbour,
    NodeSummary,
    Route,
    UnclearNameError,
)
from tripla.store.store import Store

__all__ = [
    "Added",
    "Counts",
    "Excerpt",
    "FactFilter",
    "Hit",
    "Naming",
    "Neighbour",
    "NodeSummary",
    "Route",
    "Store",
    "UnclearNameError",
    "is_store",
]
