"""Recall of search on questions of several hops, with and without titles, beside BM25.

    python -m benchmarks.multihop DATA/en/multihop --split dev

Each folder there has `corpus.jsonl.gz` (id, title, text), and `dev.jsonl.gz` or `test.jsonl.gz`.
"""

import argparse
import tempfile
from pathlib import Path

from msgspec.structs import replace

from tripla import Extractor
from tripla.evaluation.search import read_questions, score_search
from tripla.readers import read_extracted, read_paths
from tripla.store import Store
from tripla.writers import write


def corpus_store(folder: Path, work: Path, titles: bool) -> Store:
    """Made in `work` unless it is there. With and without titles share one extraction."""
    extracted = work / f"{folder.name}.jsonl"
    if not extracted.exists():
        sources = read_paths([folder / "corpus.jsonl.gz"], id_column="id", title_column="title")
        write(Extractor().pipe(sources), extracted)
    store = Store(extracted.with_suffix(".titled.db" if titles else ".db"))
    store.add(s if titles else replace(s, title=None) for s in read_extracted(extracted))
    return store


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", nargs="+", choices=("dev", "test"), default=["dev"])
    parser.add_argument("--work", type=Path, help="keeps extractions and stores for the next run")
    arguments = parser.parse_args()
    print("| Questions | Titles | BM25 recall@2; @5 | tripla recall@2; @5 |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for split in arguments.split:
            for file in sorted(arguments.data.glob(f"*/{split}.jsonl.gz")):
                for titles in (True, False):
                    with corpus_store(
                        file.parent, arguments.work or Path(scratch), titles
                    ) as store:
                        scores = score_search(store, read_questions(file)).values()
                    cells = ["; ".join(f"{100 * r:.1f}" for r in own.values()) for own in scores]
                    row = f"{file.parent.name} {split}", "yes" if titles else "no", *cells
                    print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
