"""Draws passages of raw text. None has a sentence that is measured."""

import gzip
import json
import random
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from recipes.pronouns import read_gold
from recipes.references.measure import as_written
from recipes.references.reading import read_records
from recipes.shipped.leaks import HeldOut
from tripla.corpora.lines import read_lines

_HAREM = "FirstHAREM-total-train.json.gz"
_LONGEST, _SHORTEST = 1500, 150  # characters
_OPENING = re.compile(r"[^.]{2,60}(?:\([^)]*\))?,? (?:is|was|é|foi) (?:an?|uma?) .*\. [A-ZÉ]")


def _joined(lines: Sequence[str], first: int, joint: str = "\n\n") -> tuple[str, int]:
    """As many lines from this one on as fit a passage, and the next line's number."""
    end, size = first + 1, len(lines[first])
    while end < len(lines) and not _OPENING.match(lines[end]):
        if (size := size + len(lines[end]) + len(joint)) > _LONGEST:
            break
        end += 1
    text = joint.join(lines[first:end])
    return text if len(text) <= _LONGEST else text[: text.rfind(". ", 0, _LONGEST) + 1], end


def _runs(lines: Sequence[str], joint: str = "\n\n") -> Iterator[str]:
    first = 0
    while first < len(lines):
        text, first = _joined(lines, first, joint)
        yield text


@cache
def every_passage(folder: Path, name: str) -> list[str]:
    """Of one source in a language's folder. "openings" are those of Wikipedia's articles."""
    if name.startswith("ud-"):
        golds = read_gold(folder / name / "train.conllu.gz")
        return [text for gold in golds for text in _runs(gold.text.splitlines(), " ")]
    if name == "harem":
        documents = json.loads(gzip.decompress((folder / name / _HAREM).read_bytes()))
        texts = (document["doc_text"].strip().splitlines() for document in documents)
        return [text for lines in texts for text in _runs(lines, "\n")]
    lines = read_lines(folder / "raw" / f"{name.replace('openings', 'wikipedia')}.txt.gz")
    if name not in ("openings", "wikipedia"):
        return list(_runs(lines))
    return [text for text in _runs(lines) if bool(_OPENING.match(text)) == (name == "openings")]


@cache
def _measured(data: Path) -> HeldOut:
    texts = [row["text"] for row in read_records(data / "en/gap/test.jsonl.gz")]
    for split in ("dev", "test"):
        texts += [gold.text for gold in read_gold(data / f"en/ud-gum-open/{split}.conllu.gz")]
        records = read_records(data / f"pt/corref-pt/{split}.jsonl.gz")
        texts += [as_written(record["sentences"])[0] for record in records]
    return HeldOut(texts)


def draw_passages(data: Path, lang: str, source: str, most: int) -> list[str]:
    kept = list[str]()
    texts = list(dict.fromkeys(every_passage(data / lang, source)))
    random.Random(0).shuffle(texts)
    for text in texts:
        parts = (part for part in re.split(r"\. |\n", text) if len(part) > 40)
        if len(text) >= _SHORTEST and not any(part in _measured(data) for part in parts):
            kept.append(text)
            if len(kept) == most:
                break
    return kept
