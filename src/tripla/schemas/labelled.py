"""Reads sentences whose typed relations are all marked, for training and for scoring."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec

from tripla.document import Span
from tripla.errors import InputError
from tripla.lang import LANGUAGES
from tripla.schemas.definition import Example, Marked, RelationType
from tripla.schemas.ends import COMMON_NOUN
from tripla.schemas.learning import is_corpus
from tripla.schemas.reading import analysed
from tripla.text.language import detect_language

_CLOSES = re.compile(r"[,.;:!?%)\]]+|['’]\w{0,2}|\w['’]\w")
# A label on fewer of a relation's ends is taken for a slip of the tagger. A corpus mends those.
_RARE, _RARE_IN_CORPUS = 0.02, 0.15


class _End(msgspec.Struct):
    text: str | None = None
    start: int | None = None
    end: int | None = None


class _Relation(msgspec.Struct):
    type: str
    subject: _End | str
    object: _End | str


class _Line(msgspec.Struct):
    """As `tripla extract --schema` writes it. An end may also be just its text."""

    text: str
    relations: list[_Relation]
    start: int = 0
    lang: str | None = None


class _Linked(msgspec.Struct):
    head: int
    tail: int
    relation: str


class _Tokenised(msgspec.Struct):
    """As CoNLL04 comes: entities are token ranges with a label, and relations number them."""

    tokens: list[str]
    entities: list[tuple[int, int, str]]
    relations: list[_Linked]


def typed_out(tokens: Sequence[str]) -> tuple[str, list[int], list[int]]:
    """Tokens joined as a person would type them, and where each starts and ends."""
    text, starts, ends, opened = "", [], [], False
    for token in tokens:
        closes = bool(_CLOSES.fullmatch(token)) or token == "-" or (token == '"' and opened)
        opens = text[-1:] in ("", "(", "[", "$") or text[-1:] == "-" != text[-2:-1]
        text += "" if closes or opens or (opened and text[-1:] == '"') else " "
        starts.append(len(text))
        text += token
        ends.append(len(text))
        opened ^= token == '"'
    return text, starts, ends


def read_labelled(path: Path, lines: Sequence[str], lang: str = "auto") -> list[Example]:
    """From the lines of a JSON Lines file. Those without a `lang` have the file's own language."""
    examples = []
    for number, line in enumerate(lines, 1):
        try:
            examples += [_example(msgspec.json.decode(line))] if line.strip() else []
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            hint = "; each line must be one JSON object" * (type(error) is msgspec.DecodeError)
            raise InputError(f"{path}, line {number}: {error}{hint}") from error
    if not any(example.marked for example in examples):
        raise InputError(f"{path}: no sentence in it has a relation")
    if lang == "auto":
        lang = detect_language(" ".join(example.text for example in examples))
    if lang not in LANGUAGES:
        raise InputError(f"{path}: the language seems to be {lang!r}; name it to overrule this")
    return [msgspec.structs.replace(each, lang=each.lang or lang) for each in examples]


def _example(row: object) -> Example:
    if isinstance(row, dict) and "tokens" in row:
        given = msgspec.convert(row, _Tokenised)
        text, starts, ends = typed_out(given.tokens)
        if not all(0 <= a < b <= len(starts) for a, b, _ in given.entities):
            raise ValueError("an entity lies outside the tokens")
        spans = [(starts[a], ends[b - 1]) for a, b, _ in given.entities]
        if not all(0 <= end < len(spans) for r in given.relations for end in (r.head, r.tail)):
            raise ValueError("a relation's head or tail is not the number of an entity")
        marked, lang = (
            [Marked(r.relation, spans[r.head], spans[r.tail]) for r in given.relations],
            "",
        )
    else:
        line = msgspec.convert(row, _Line)
        text, lang = line.text, line.lang or ""
        found = [
            (r.type.strip(), _span(r.subject, line), _span(r.object, line)) for r in line.relations
        ]
        marked = [Marked(name, a, b) for name, a, b in found if a and b]
        if len(marked) < len(found):  # an end in another sentence, so other pairs prove nothing
            return Example(text, lang, tuple(marked))
    if lang and lang not in LANGUAGES:
        raise ValueError(f"typed relations need one of {', '.join(LANGUAGES)}, not {lang!r}")
    if not any(map(str.isalnum, text)) and (marked or not text.strip()):
        raise ValueError("the sentence has no words")
    for _, subject, target, _ in map(msgspec.structs.astuple, marked):
        if subject == target or not all(text[a:b].strip() for a, b in (subject, target)):
            raise ValueError("a relation needs two different ends, with words in them")
    return Example(text, lang, tuple(dict.fromkeys(marked)), complete=True)


def _span(end: _End | str, line: _Line) -> Span | None:
    """None for a name in another sentence, which this one only refers to."""
    end = _End(end) if isinstance(end, str) else end
    if end.start is None or end.end is None:
        found = [
            m.span() for m in re.finditer(rf"(?<!\w){re.escape(end.text or '')}(?!\w)", line.text)
        ]
        if len(found) != 1:
            raise ValueError(
                f"{end.text!r} stands {len(found)} times in the sentence"
                + (": give its start and end" if found else "")
            )
        return found[0]
    start, stop = end.start - line.start, end.end - line.start
    if end.text and end.start >= 0 and (stop <= 0 or start >= len(line.text)):
        return None
    if not 0 <= start < stop <= len(line.text) or end.text not in (None, line.text[start:stop]):
        raise ValueError(f"{end.start} to {end.end} is not where {end.text or 'an end'} stands")
    return start, stop


def types_of(examples: Sequence[Example]) -> tuple[RelationType, ...]:
    """The relations in the examples, with the labels that the shipped model gives their ends."""
    seen: dict[str, tuple[Counter[str], Counter[str]]] = {}
    for lang in LANGUAGES:
        own = [example for example in examples if example.lang == lang and example.marked]
        sentences = (s for block in analysed([e.text for e in own], lang) for s in block.sentences)
        for example, sentence in zip(own, sentences, strict=True):
            for mark in example.marked:
                counts = seen.setdefault(mark.relation, (Counter(), Counter()))
                spans = mark.subject, mark.object
                touched = [
                    [e for e in sentence.entities if e.start < b and e.end > a] for a, b in spans
                ]
                if touched[0] and touched[0] == touched[1]:  # one name, so the label of neither
                    continue
                for count, (a, b), entities in zip(counts, spans, touched, strict=True):
                    labels = [entity.label for entity in entities[-1:]]
                    count.update(labels or [COMMON_NOUN] * example.text[a:b].islower())
    corpus = all(
        is_corpus([e for e in examples if e.lang == k]) for k in {e.lang for e in examples}
    )
    least = _RARE_IN_CORPUS if corpus else _RARE
    return tuple(
        RelationType(name, _usual(subject, least), _usual(target, least))
        for name, (subject, target) in seen.items()
    )


def _usual(labels: Counter[str], least: float) -> tuple[str, ...]:
    return tuple(label for label, n in labels.most_common() if n >= least * labels.total())
