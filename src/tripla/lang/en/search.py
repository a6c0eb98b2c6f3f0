"""What search needs to know of a language's words."""

from tripla.lang.tables.search import SearchWords

SEARCH = SearchWords()
