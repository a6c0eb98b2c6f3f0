"""Sentences with exact offsets."""

import sentencex

from tripla.document import Span


def sentence_spans(text: str, lang: str, *, lines: bool = False) -> list[Span]:
    """Each sentence's start and end, without the white space around it."""
    spans = []
    for boundary in sentencex.get_sentence_boundaries(lang, text):
        piece, start = boundary["text"], boundary["start_index"]
        if piece.strip():
            spans.append((start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans
