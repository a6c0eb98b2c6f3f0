"""What the graph needs to know to tell which thing a phrase is about."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ThingWords:
    """All are in lower case."""
