"""What CaRB's 1-1 F1 loses on text in lower case, in capitals and without final punctuation.

python -m benchmarks.rough_text CARB_GOLD.tsv
"""

import argparse
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tripla import Extractor
from tripla.corpora.carb import read_carb
from tripla.evaluation.carb import extractions_of, score_carb

# How the sentence changes, and how the gold's words change with it.
CHANGES: dict[str, tuple[Callable[[str], str], Callable[[str], str]]] = {
    "as written": (str, str),
    "lower case": (str.lower, str.lower),
    "capitals": (str.upper, str.upper),
    "no final punctuation": (lambda text: re.sub(r"[\s.!?'\"]+$", "", text), str),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path)
    tuples = read_carb(parser.parse_args().gold)
    for name, (sentence, words) in CHANGES.items():
        gold = [
            replace(
                row,
                sentence=sentence(row.sentence),
                relation=words(row.relation),
                arguments=[text if "C: " in text else words(text) for text in row.arguments],
            )
            for row in tuples
        ]
        documents = Extractor(lines=True).pipe(dict.fromkeys(row.sentence for row in gold))
        found = extractions_of(s for document in documents for s in document.sentences)
        print(f"{name:22}{100 * score_carb(gold, found).one_to_one_f1:.1f}")


if __name__ == "__main__":
    main()
