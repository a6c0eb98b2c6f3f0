"""Sentences and their facts as highlighted HTML.

`Document` shows itself through this module, which therefore knows it only by its fields.
"""

from collections.abc import Collection, Sequence
from html import escape
from typing import Any

MAX_SENTENCES = 500
# Styles are inline and colours translucent, to suit any notebook and its dark theme.
_SUBJECT, _RELATION, _ARGUMENT = "#4285f438", "#ffc10747", "#22b46033"
_QUALIFIERS = {"negated": "#d12f45", "attributed": "#a86a00", "hypothetical": "#7a4fd6"}
_FAINT = "opacity:.7;font-size:.85em"


def sentences_html(
    sentences: Sequence[Any], limit: int = MAX_SENTENCES, languages: Collection[str] = ()
) -> str:
    """`languages` are those that have a model, where the caller knows them."""
    parts = [_sentence(sentence, languages) for sentence in sentences[:limit]]
    if len(sentences) > limit:
        count = f"{limit:,} of {len(sentences):,}"
        parts.append(f"<p><b>Only the first {count} sentences are listed here.</b></p>")
    # The classes keep Jupyter from reading the words between two dollar signs as a formula.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.9;overflow-wrap:anywhere">'
        f"{''.join(parts) or '<p>No text.</p>'}</div>"
    )


def _sentence(sentence: Any, languages: Collection[str]) -> str:
    facts = "".join(map(_fact, sentence.facts))
    if not facts:
        foreign = languages and sentence.lang not in languages
        note = "No model for this language" if foreign else "No facts"
        facts = _span(
            f"{note}." if sentence.lang in languages else f"{note} ({sentence.lang}).", _FAINT
        )
    return (
        f'<div style="margin:12px 0"><div class="sentence">{_with_entities(sentence)}</div>'
        f'<div style="padding-left:10px;border-left:2px solid #8884">{facts}</div></div>'
    )


def _with_entities(sentence: Any) -> str:
    pieces, done = [], 0
    for entity in sentence.entities:
        start, end = entity.start - sentence.start, entity.end - sentence.start
        pieces += [
            escape(sentence.text[done:start]),
            _span(sentence.text[start:end], "border-bottom:2px solid #8888"),
            f'<sub style="opacity:.7;font-size:.65em">&nbsp;{escape(entity.label)}</sub>',
        ]
        done = end
    return "".join(pieces) + escape(sentence.text[done:])


def _fact(fact: Any) -> str:
    pieces = []
    if fact.status != "asserted":
        context = f": {fact.context.text}" if fact.context else ""
        pieces.append(_span(fact.status + context, _badge(fact.status)))
    if fact.negated:
        pieces.append(_span("negated", _badge("negated")))
    phrases = [(fact.subject, _SUBJECT), (fact.relation, _RELATION)]
    phrases += [(argument, _ARGUMENT) for argument in fact.arguments]
    pieces += [
        _span(phrase.text, f"padding:2px 4px;border-radius:4px;background:{colour}")
        for phrase, colour in phrases
        if phrase
    ]
    pieces.append(_span(f"{fact.confidence:.2f}", _FAINT))
    return f'<div class="fact">{" ".join(pieces)}</div>'


def _badge(qualifier: str) -> str:
    shape = "padding:1px 7px;border-radius:9px;font-size:.85em"
    return f"{shape};color:#fff;background:{_QUALIFIERS[qualifier]}"


def _span(text: str, style: str) -> str:
    return f'<span style="{style}">{escape(text)}</span>'
