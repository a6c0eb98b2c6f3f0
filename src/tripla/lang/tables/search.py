"""What search needs to know of a language's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class SearchWords:
    """All are in lower case and without accents, but for the values of `endings`."""

    stemmer: str | None = None  # the name of a Snowball algorithm
    stop_words: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()
    name_links: frozenset[str] = frozenset()  # small words inside names and titles
    # Endings, and the spelling in which the stemmer knows them. The first that fits is used.
    endings: Mapping[str, str] = field(default_factory=dict)
    # Forms of one word that no stemmer joins. Each stands for the first of its family.
    families: tuple[str, ...] = ()
