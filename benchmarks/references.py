"""The share of extraction's CPU time that references take.

    python -m benchmarks.references en TEXT_FILE

Every ten lines of the file, plain or gzipped, are one document.
"""

import argparse
import time
from pathlib import Path
from typing import Any
from unittest import mock

from tripla import Extractor, pipeline
from tripla.corpora.lines import read_lines
from tripla.references import add_references

_LINES = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang")
    parser.add_argument("file", type=Path)
    parser.add_argument("--documents", type=int, default=300)
    arguments = parser.parse_args()
    lines = read_lines(arguments.file)[: arguments.documents * _LINES]
    texts = ["\n\n".join(lines[at : at + _LINES]) for at in range(0, len(lines), _LINES)]
    extractor, spent = Extractor(arguments.lang), list[float]()
    extractor.extract(texts[0])

    def timed(*given: Any) -> None:
        start = time.process_time()
        add_references(*given)
        spent.append(time.process_time() - start)

    with mock.patch.object(pipeline, "add_references", timed):
        start = time.process_time()
        count = sum(len(document.sentences) for document in extractor.pipe(texts))
        rest = time.process_time() - start - sum(spent)
    print(f"{count} sentences: references add {sum(spent) / rest:.1%} to {rest:.2f} CPU seconds")


if __name__ == "__main__":
    main()
