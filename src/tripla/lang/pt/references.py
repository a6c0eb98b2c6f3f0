"""The words that may stand for a name."""

from tripla.lang.tables.references import ReferenceWords

REFERENCES = ReferenceWords()
