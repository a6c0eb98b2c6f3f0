"""Draws the raw passages that the teacher labels. None has a sentence that is measured."""

import gzip
import json
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from recipes.pronouns import read_gold
from recipes.references.measure import as_written
from recipes.references.reading import read_records
from recipes.shipped.leaks import HeldOut
from tripla.corpora.lines import read_lines
from tripla.lang import language

_HAREM = "FirstHAREM-total-train.json.gz"
_LONGEST, _SHORTEST = 1500, 150  # characters
_OPENING = re.compile(r"[^.]{2,60}(?:\([^)]*\))?,? (?:is|was|é|foi) (?:an?|uma?) .*\. [A-ZÉ]")
# The most passages of each source. "openings" are those of Wikipedia's articles.
_AMOUNTS = {
    "en": {
        "wikinews": 2000,
        "ud-ewt": 700,
        "wikipedia-current-events": 500,
        "state-of-the-union": 700,
        "us-court-opinions": 150,
        "plos": 150,
        "medquad-nih": 200,
        "openings": 900,
        "wikipedia": 2200,
    },
    "pt": {"ntrex-news": 900, "ud-bosque": 1600, "harem": 500, "openings": 2000, "wikipedia": 2200},
}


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


def _source(folder: Path, name: str) -> list[str]:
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


def _measured(data: Path) -> HeldOut:
    texts = [row["text"] for row in read_records(data / "en/gap/test.jsonl.gz")]
    for split in ("dev", "test"):
        texts += [gold.text for gold in read_gold(data / f"en/ud-gum-open/{split}.conllu.gz")]
        records = read_records(data / f"pt/corref-pt/{split}.jsonl.gz")
        texts += [as_written(record["sentences"])[0] for record in records]
    return HeldOut(texts)


def draw_passages(data: Path) -> dict[str, dict[str, list[str]]]:
    """By language and source, each source in random order."""
    held, found = _measured(data), dict[str, dict[str, list[str]]]()
    for lang, amounts in _AMOUNTS.items():
        table, found[lang] = language(lang).references, {}
        pronouns = table.pronouns.keys() - table.proclitics
        for name, amount in amounts.items():
            texts = list(dict.fromkeys(_source(data / lang, name)))
            random.Random(0).shuffle(texts)
            kept = found[lang][name] = []
            for text in texts:
                if len(kept) == amount:
                    break
                # Wikipedia has plenty, and a passage without pronouns teaches little.
                few = sum(word in pronouns for word in text.lower().split()) < 2
                if len(text) < _SHORTEST or (few and name == "wikipedia"):
                    continue
                if not any(len(part) > 40 and part in held for part in re.split(r"\. |\n", text)):
                    kept.append(text)
    return found
