"""Measures references under default settings.

    python -m recipes.references.measure en --data DATA --split dev

English: GUM's subject pronouns, as in `recipes/pronouns.py`, and GAP. The shipped weights have
seen GAP's dev split. Portuguese: Corref-PT.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from recipes.pronouns import outcomes, read_gold, report
from recipes.references.reading import read_records
from tripla.document import Document, Reference, Span
from tripla.extractor import Extractor
from tripla.lang import LANGUAGES, language

_PERSONAL = ("ele", "ela", "eles", "elas")
_POSSESSIVE = ("seu", "sua", "seus", "suas")


def names_match(one: str, other: str) -> bool:
    """Whether either name holds the other's words."""
    ours, theirs = (set(re.findall(r"\w+", name.lower())) for name in (one, other))
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)


def _references(document: Document) -> list[Reference]:
    return [reference for sentence in document.sentences for reference in sentence.references]


def gap_report(rows: Sequence[dict[str, Any]], documents: Iterable[Document]) -> str:
    counts = Counter[tuple[bool, bool]]()
    for row, document in zip(rows, documents, strict=True):
        found = [r for r in _references(document) if r.start == row["pronoun_offset"]]
        for candidate in row["candidates"]:
            chosen = any(names_match(m.text, candidate["name"]) for r in found for m in r.to)
            counts[chosen, candidate["coref"]] += 1
    right = counts[True, True]
    given, wanted = right + counts[True, False], right + counts[False, True]
    return (
        f"GAP  precision {right / max(1, given):.1%}  recall {right / wanted:.1%}  "
        f"F1 {2 * right / (given + wanted):.1%}"
    )


def as_written(sentences: list[list[str]]) -> tuple[str, list[Span]]:
    """Corref-PT's words with their contractions closed, a sentence a line, and each one's span."""
    closed = {parts: form for form, parts in language("pt").contractions.items()}
    closed = {parts: form for parts, form in closed.items() if parts[0] not in ("para", "com")}
    text, spans = "", list[Span]()
    for words in sentences:
        previous = ""
        for word in words:
            if fused := closed.get((previous.lower(), word.lower())):
                start = spans[-1][0]
                text = text[:start] + (fused.capitalize() if previous.istitle() else fused)
                spans[-1:] = [(start, len(text))] * 2
                previous = ""
                continue
            glued = (not previous and text[-1:] in "\n") or previous in ("(", "-")
            text += "" if glued or word[0] in "-,.;:)%?!" else " "
            spans.append((len(text), len(text) + len(word)))
            text, previous = text + word, word
        text += "\n"
    return text, spans


def corref_report(records: Sequence[dict[str, Any]], extractor: Extractor) -> str:
    """Only anaphors that the corpus puts in a chain are judged. It marks no dropped subjects.

    An answer is right if a mention of that chain, other than the anaphor, overlaps it and starts
    at most three words before it.
    """
    counts = defaultdict[str, Counter[str]](Counter)
    for record in records:
        text, spans = as_written(record["sentences"])
        words = [word.lower() for own in record["sentences"] for word in own]
        found = {r.end: r for r in _references(extractor.extract(text)) if r.text}
        for cluster in record["clusters"]:
            for first, end in cluster:
                reference, word = found.get(spans[end - 1][1]), words[end - 1]
                kind = "personal" if word in _PERSONAL else "possessive"
                if word not in _PERSONAL + _POSSESSIVE:
                    kind = "description and other"
                    if reference is None or spans[first][1] < reference.start - 1:
                        continue
                elif end - first > 1:
                    continue
                right = reference and any(
                    spans[a][0] < reference.to[0].end
                    and reference.to[0].start < spans[min(a + 4, b) - 1][1]
                    for a, b in cluster
                    if (a, b) != (first, end)
                )
                counts[kind]["right" if right else "wrong" if reference else "open"] += 1
    rows = ["anaphor                answered  precision  coverage"]
    for kind, count in sorted(counts.items()):
        answered = count["right"] + count["wrong"]
        coverage = f"{answered / count.total():8.1%}" if count["open"] else ""
        rows.append(
            f"{kind:21}  {answered:8}  {count['right'] / max(1, answered):9.1%}  {coverage}"
        )
    return "\n".join(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=LANGUAGES)
    parser.add_argument("--data", type=Path, required=True, metavar="DATA")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--model", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    lang, split, folder = arguments.lang, arguments.split, arguments.data / arguments.lang
    by_line = Extractor(lang, model=arguments.model, lines=True)
    if lang == "pt":
        print(corref_report(read_records(folder / f"corref-pt/{split}.jsonl.gz"), by_line))
        return
    golds = read_gold(folder / f"ud-gum-open/{split}.conllu.gz")
    print(report(o for gold in golds for o in outcomes(gold, by_line.extract(gold.text).sentences)))
    rows = read_records(folder / f"gap/{split}.jsonl.gz")
    extractor = Extractor(lang, model=arguments.model)
    print(gap_report(rows, extractor.pipe(row["text"] for row in rows)))


if __name__ == "__main__":
    main()
