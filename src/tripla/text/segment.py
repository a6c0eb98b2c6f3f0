"""A text's sentences, each with its language."""

from tripla.lang import DEFAULT
from tripla.text.language import detect_language
from tripla.text.sentences import sentence_spans


def segment(text: str, lang: str, lines: bool) -> list[tuple[str, int, int]]:
    """The language, start and end of each sentence. `lang` is a code, or `auto`."""
    if lang == "auto" and lines:
        spans = sentence_spans(text, DEFAULT.code, lines=True)
        return [(detect_language(text[start:end]), start, end) for start, end in spans]
    lang = detect_language(text) if lang == "auto" else lang
    return [(lang, start, end) for start, end in sentence_spans(text, lang, lines=lines)]
