"""Facts out: JSON Lines, tables, and files that appear whole or not at all."""

from tripla.writers.formats import FORMATS, write
from tripla.writers.frames import to_arrow, to_pandas

__all__ = ["FORMATS", "to_arrow", "to_pandas", "write"]
