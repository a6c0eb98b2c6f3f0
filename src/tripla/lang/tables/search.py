"""What search needs to know of a language's words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SearchWords:
    """All are in lower case."""
