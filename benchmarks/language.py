"""How often the language of a line, or of a sentence in a mixed document, is wrong.

python -m benchmarks.language --data DIR [--split dev] [--foreign FOLDER]

The lines are the sentences of every treebank's split. FOLDER holds CODE.txt for languages that
have no model, a text a line. It uses only `segment`, so it can measure an earlier version too.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from tripla.corpora.conllu import read_conllu
from tripla.text.segment import segment

Labelled = list[tuple[str, str]]  # a language and a text
_LENGTHS = {"1 or 2 words": range(1, 3), "3 to 8 words": range(3, 9), "longer": range(9, 1000)}


def alone(text: str) -> str:
    return segment(text, "auto", True)[0][0]


def score_lines(lines: Labelled, known: set[str]) -> None:
    for name, lengths in _LENGTHS.items():
        pairs = [(lang, alone(text)) for lang, text in lines if len(text.split()) in lengths]
        wrong = sum(lang != found and found in known for lang, found in pairs)
        refused = sum(found not in known for _, found in pairs)
        print(f"lines, {name}: {len(pairs)}, wrong {wrong}, refused {refused}")


def score_documents(lines: Labelled, known: set[str], size: int, gap: str) -> None:
    """Documents of ten shuffled runs of `size` consecutive sentences, with `gap` between runs."""
    runs = [lines[start : start + size] for start in range(0, len(lines), size)]
    random.Random(0).shuffle(runs)
    counts: Counter[str] = Counter()
    for first in range(0, len(runs), 10):
        text, truth = "", list[str]()
        for run in runs[first : first + 10]:
            for lang, sentence in run:
                text += sentence + " "
                truth += [lang] * (len(sentence) + 1)
            text += gap
            truth += truth[-1:] * len(gap)
        for found, start, end in segment(text, "auto", False):
            if len(text[start:end].split()) > 2 and len(set(truth[start:end])) == 1:
                wrong = "wrong" if found in known else "refused"
                counts["right" if found == truth[start] else wrong] += 1
    print(f"mixed, runs of {size}, parted by {gap!r}: {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--foreign", type=Path)
    arguments = parser.parse_args()
    lines = [
        (path.parts[-3], sentence.text)
        for path in sorted(arguments.data.glob(f"*/ud-*/{arguments.split}.conllu.gz"))
        for sentence in read_conllu(path)
    ]
    known = {lang for lang, _ in lines}
    score_lines(lines, known)
    score_documents(lines, known, 4, "\n\n")
    score_documents(lines, known, 1, "")
    for path in sorted(arguments.foreign.glob("*.txt")) if arguments.foreign else ():
        found = [alone(text) for text in path.read_text("utf-8").splitlines()]
        refused = sum(lang not in known for lang in found)
        print(f"{path.stem}: {len(found)}, refused {refused}, named {found.count(path.stem)}")


if __name__ == "__main__":
    main()
