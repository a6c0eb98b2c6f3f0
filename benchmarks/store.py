"""The speed of a store: `python -m benchmarks.store DATA [--sentences N]`.

DATA has en/raw and pt/raw. Their paragraphs are cut into untitled articles. `extract` and `add` are
timed on the same first articles. The rest is only added, and so extracted once.
"""

import argparse
import gzip
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import psutil

from tripla import Source
from tripla.store import NodeSummary, Store, UnclearNameError
from tripla.store.words import WORD

ARTICLE_CHARACTERS = 3000
SENTENCE_CHARACTERS = 140  # the mean of the raw text
QUERIES = 200


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    largest_mb: float  # of one process
    total_mb: float  # of all processes, with what they share counted once


def tripla(*arguments: object, watch: bool = True) -> Run:
    before, start = psutil.Process().cpu_times(), time.perf_counter()
    command = [sys.executable, "-m", "tripla", *map(str, arguments)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    largest = total = 0
    while True:
        try:
            errors = process.communicate(timeout=0.5 if watch else None)[1]
            break
        except subprocess.TimeoutExpired:
            with suppress(psutil.Error):
                sizes = [p.memory_full_info() for p in (process, *process.children(recursive=True))]
                largest = max(largest, *(size.rss for size in sizes))
                total = max(total, sum(getattr(size, "pss", size.rss) for size in sizes))
    seconds, after = time.perf_counter() - start, psutil.Process().cpu_times()
    if process.returncode and not all("language" in line for line in errors.splitlines()):
        sys.exit(errors)
    cpu = after.children_user + after.children_system - before.children_user
    return Run(seconds, cpu - before.children_system, largest / 1e6, total / 1e6)


def articles(data: Path) -> list[str]:
    """In a seeded random order, so that any number of them is a fair sample."""
    found = []
    for file in sorted(data.glob("*/raw/*.txt.gz")):
        held = ""
        for line in gzip.decompress(file.read_bytes()).decode().splitlines(keepends=True):
            held += line
            if len(held) >= ARTICLE_CHARACTERS:
                found.append(held)
                held = ""
    random.Random(0).shuffle(found)
    return found


def write_table(path: Path, texts: Sequence[str], rows: range) -> Path:
    lines = (json.dumps({"id": row, "text": texts[row]}) + "\n" for row in rows)
    path.write_text("".join(lines), encoding="utf-8")
    return path


def show(label: str, run: Run) -> None:
    print(
        f"{label}: {run.seconds:.1f} s ({run.cpu_seconds:.1f} s of CPU); "
        f"peak {run.largest_mb:.0f} MB in one process, {run.total_mb:.0f} MB in all",
        flush=True,
    )


def build(
    folder: Path, store: Path, texts: Sequence[str], compared: int, options: Sequence[object]
) -> None:
    first = write_table(folder / "first.jsonl", texts, range(min(compared, len(texts))))
    extract = tripla("extract", first, *options, "-o", folder / "first-out.jsonl")
    show("extract, the first articles", extract)
    add = tripla("add", store, first, *options)
    show("add, the same", add)
    print(f"add against extract: {add.seconds / extract.seconds:.2f} times", flush=True)
    show("add, the same again", tripla("add", store, first, *options))
    if len(texts) > compared:
        rest = write_table(folder / "rest.jsonl", texts, range(compared, len(texts)))
        show("add, the rest", tripla("add", store, rest, *options))


def questions(texts: Sequence[str], rng: random.Random) -> Iterator[str]:
    """Twelve to twenty words of a text, common ones and all."""
    while True:
        words = WORD.findall(rng.choice(texts))
        start = rng.randrange(max(1, len(words) - 20))
        yield " ".join(words[start : start + rng.randint(12, 20)])


def timed(label: str, call: Callable[..., object], arguments: Sequence[Sequence[object]]) -> None:
    walls, cpus = [], []
    for own in arguments:
        wall, cpu = time.perf_counter(), time.process_time()
        call(*own)
        walls.append(1000 * (time.perf_counter() - wall))
        cpus.append(1000 * (time.process_time() - cpu))
    wall, cpu = (
        statistics.quantiles(times, n=20, method="inclusive")[-1] for times in (walls, cpus)
    )
    print(
        f"{label}: median {statistics.median(walls):.1f} ms, 95th percentile {wall:.1f} ms, "
        f"slowest {max(walls):.0f} ms (CPU: {statistics.median(cpus):.1f}, {cpu:.1f})",
        flush=True,
    )


def query(path: Path, texts: Sequence[str], spare: Sequence[str]) -> None:
    rng = random.Random(0)
    with Store(path) as store:
        counts = store.counts()
        print(
            f"{counts.documents:,} documents, {counts.sentences:,} sentences, "
            f"{counts.facts:,} facts, {sum(counts.things.values()):,} nodes; "
            f"{path.stat().st_size / 1e6:,.0f} MB"
        )
        # A name is asked for as often as it is mentioned, so hubs have their share.
        names = store.things(limit=1 << 30)
        asked = rng.choices(names, [node.mentions for node in names], k=3 * QUERIES)
        wanted = [_typed(store, node) for node in asked]
        hubs = [[node.id] for node in names[:20]]
        del names
        timed("search", store.search, [[q] for q in islice(questions(texts, rng), QUERIES)])
        timed("about", store.about, [[name] for name in wanted[:QUERIES]])
        timed("about, the 20 largest hubs", store.about, hubs)
        timed(
            "path", store.path, list(zip(wanted[QUERIES::2], wanted[QUERIES + 1 :: 2], strict=True))
        )
        sources = [Source(f"spare {number}", text) for number, text in enumerate(spare)]
        store.add(sources.pop())  # loads the models
        timed("add one article", store.add, [[source] for source in sources])
        timed("remove one article", store.remove, [[source.name] for source in sources])
        store.remove(f"spare {len(sources)}")
    colds = [tripla("search", path, q, watch=False) for q in islice(questions(texts, rng), 5)]
    print(
        f"search from a cold start: median {statistics.median(run.seconds for run in colds):.2f} s "
        f"(CPU: {statistics.median(run.cpu_seconds for run in colds):.2f})"
    )


def _typed(store: Store, node: NodeSummary) -> str:
    """Its name, as a user would give it; or its id, where the name is not enough."""
    try:
        return node.name if store.node(node.name).id == node.id else node.id
    except UnclearNameError:
        return node.id


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, help="roughly; default: all the raw text")
    parser.add_argument("--compared", type=int, default=60_000, help="sentences, for `extract`")
    parser.add_argument("--workers", type=int)
    parser.add_argument(
        "--store", type=Path, help="keep the store here; if it exists, only query it"
    )
    arguments = parser.parse_args()
    texts = articles(arguments.data)
    spare, texts = texts[:21], texts[21:]
    each = statistics.mean(map(len, texts)) / SENTENCE_CHARACTERS
    texts = texts[: arguments.sentences and round(arguments.sentences / each)]
    options = [
        "-q",
        "--id-column",
        "id",
        *(["--workers", arguments.workers] if arguments.workers else []),
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = arguments.store or Path(folder, "store.db")
        if not path.exists():
            build(Path(folder), path, texts, round(arguments.compared / each), options)
        query(path, texts, spare)


if __name__ == "__main__":
    main()
