"""What every entity corpus is read into, and the way between entities and tags."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tripla.document import Span, standard_label

LabelledSpan = tuple[int, int, str]

HAREM_LABELS = {
    "PESSOA": "PER",
    "ORGANIZACAO": "ORG",
    "LOCAL": "LOC",
    "TEMPO": "TIME",
    "VALOR": "VALUE",
}
IBERLEF_LANGUAGE = "pt"
IBERLEF_LABELS = {"PLC": "LOC", "TME": "TIME", "VAL": "VALUE"}
# In IberLEF task 1, values count only below this token, and nothing else does.
SECOND_HAREM = "StartSecondHAREM"


@dataclass(slots=True)
class EntityDocument:
    """A text with its entities as (start, end, label), and the stretches nobody labelled."""

    text: str = ""
    entities: list[LabelledSpan] = field(default_factory=list)
    unscored: list[Span] = field(default_factory=list)
    sentences: list[list[Span]] = field(default_factory=list)  # the corpus's own tokens, if any
    marker: str = ""  # the token that opens the document in a CoNLL file
    values_only: bool | None = None  # True: only values count. False: all classes but values

    def counts(self, label: str) -> bool:
        """Whether this class is scored in this document."""
        return self.values_only in (None, standard_label(label) == "VALUE")

    def words(self, tokens: Iterable[Span]) -> list[str]:
        return [self.text[start:end] for start, end in tokens]


@dataclass(slots=True)
class TaggedSentence:
    """Tokens and their IOB2 tags."""

    words: list[str]
    tags: list[str]


def entities_in(tags: Sequence[str]) -> list[LabelledSpan]:
    """(first token, end token, label) from tags in IOB1, IOB2, IO, BIOES or BILOU."""
    entities: list[LabelledSpan] = []
    open_label = None
    for index, tag in enumerate(tags):
        prefix, _, label = tag.partition("-")
        if label == open_label and prefix in "IEL":
            entities[-1] = (entities[-1][0], index + 1, label)
        elif label:
            entities.append((index, index + 1, label))
        open_label = label if label and prefix in "BI" else None
    return entities
