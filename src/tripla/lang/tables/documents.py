"""What the readers of files depend on."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class DocumentWords:
    """All in lower case. Names of columns come best first."""

    text_columns: tuple[str, ...] = ()  # hold the text, whatever else the table has
    prose_columns: tuple[str, ...] = ()  # hold it if they have prose
    title_columns: tuple[str, ...] = ()
    date_columns: tuple[str, ...] = ()
    page_words: tuple[str, ...] = ()  # stand with a page's number: "page 2 of 9"
    untitled: tuple[str, ...] = ()  # what programs put where a file has no title
    ordinal_marks: Mapping[str, str] = field(default_factory=dict)  # for a raised letter
