"""The words that may stand for a name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReferenceWords:
    """All are in lower case."""
