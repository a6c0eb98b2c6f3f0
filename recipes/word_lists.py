"""Builds the lists of common words in tripla.lang: `python -m recipes.word_lists --data DIR`."""

import argparse
import gzip
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tripla.corpora.conllu import read_conllu
from tripla.corpora.lines import read_lines
from tripla.lang import LANGUAGES, language

TREEBANKS = {"en": ("ud-ewt", "ud-gum-open"), "pt": ("ud-bosque", "ud-gsd")}
SIZE = 40_000
# The raw text is mostly an encyclopaedia's, and the treebanks have the everyday words.
_TREEBANK_WEIGHT = 5
_WORD = re.compile(r"(?<![\w@/.])[^\W\d_]+(?![\w@/])")


def weighted_texts(folder: Path, lang: str) -> Iterator[tuple[str, int]]:
    for name in TREEBANKS[lang]:
        for sentence in read_conllu(folder / name / "train.conllu.gz"):
            yield sentence.text, _TREEBANK_WEIGHT
    for path in sorted((folder / "raw").glob("*.txt.gz")):
        if path.name != "ntrex-news.txt.gz":  # a test set
            yield from ((line, 1) for line in read_lines(path))


def common_words(folder: Path, lang: str) -> list[str]:
    """The commonest first. A word is in lower case, unless it is nearly always capitalised."""
    counts: Counter[str] = Counter()
    for text, weight in weighted_texts(folder, lang):
        counts.update(_WORD.findall(text) * weight)
    merged: Counter[str] = Counter()
    for word, count in counts.items():
        plain = word.lower()
        if 10 * counts[plain] >= count:
            merged[plain] += count
        else:
            merged[plain.capitalize()] += count
    return sorted(merged, key=lambda word: (-merged[word], word))[:SIZE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    data = parser.parse_args().data
    for lang in LANGUAGES:
        path = language(lang).words.path
        assert path is not None
        text = "\n".join(common_words(data / lang, lang))
        print(f"{path}: {path.write_bytes(gzip.compress(text.encode(), mtime=0))} bytes")


if __name__ == "__main__":
    main()
