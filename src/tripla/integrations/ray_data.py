"""A callable for Ray Data's `map_batches`."""

import hashlib
from pathlib import Path
from typing import Any

from tripla.document import Source
from tripla.errors import InputError, require
from tripla.extractor import Extractor
from tripla.readers.dates import iso_date
from tripla.text.decoding import tidy
from tripla.writers import to_arrow


class ExtractFacts:
    """From a batch of texts to the rows of tripla's Parquet output. One model load per actor.

        dataset.map_batches(ExtractFacts, fn_constructor_kwargs={"id_column": "id"})

    Without `id_column`, a document is named by a hash of its text.
    """

    def __init__(
        self,
        text_column: str = "text",
        id_column: str | None = None,
        *,
        title_column: str | None = None,
        date_column: str | None = None,
        lang: str = "auto",
        model: str | Path | None = None,
        min_confidence: float | None = None,
        lines: bool = False,
        schema: str | Path | None = None,
    ) -> None:
        self._text_column, self._labels = text_column, (id_column, title_column, date_column)
        self._extractor = Extractor(
            lang, model=model, min_confidence=min_confidence, lines=lines, schema=schema
        )

    def __call__(self, batch: Any) -> Any:
        """Takes any of Ray's batch formats, and gives an Arrow table."""
        texts = _column(batch, self._text_column)
        labels = (_column(batch, key) if key else [None] * len(texts) for key in self._labels)
        sources = []
        for text, name, title, date in zip(texts, *labels, strict=True):
            if not isinstance(text, str | None):
                raise InputError(f"{self._text_column!r} holds {type(text).__name__}, not text")
            if text:
                name = _hash(text) if name is None else str(name)
                title = tidy(str(title)) if title else None
                sources.append(Source(name, tidy(text), title=title, date=iso_date(date)))
        return to_arrow(self._extractor.pipe(sources))


def _column(batch: Any, name: str) -> list[Any]:
    try:
        cells = batch[name]
    except KeyError as error:
        raise InputError(f"the batch has no column {name!r}") from error
    values: list[Any] = require("pyarrow", "ray").array(cells, from_pandas=True).to_pylist()
    return values


def _hash(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
