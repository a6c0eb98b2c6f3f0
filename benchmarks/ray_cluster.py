"""`tripla extract --ray` on a real two-node cluster on this machine, against `--workers 2`.

Checks that the rows are the same: in a plain run, with a worker node killed, with the driver
killed and run again, and from the `map_batches` callable. Reports the throughput.

    python benchmarks/ray_cluster.py CORPUS...
"""

import argparse
import hashlib
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from tripla.document import Sentence
from tripla.errors import require
from tripla.extractor import Extractor
from tripla.integrations.ray_data import ExtractFacts
from tripla.integrations.ray_session import loopback_only
from tripla.readers import read_extracted, read_paths
from tripla.writers import to_arrow

EXTRACT = [sys.executable, "-m", "tripla", "extract", "--quiet"]
NODE = {"num_cpus": 1, "object_store_memory": 300_000_000}


def fingerprint(sentences: Iterable[Sentence]) -> tuple[int, str]:
    """Changes if a sentence, an entity or a fact is lost, doubled, moved or different."""
    digest, count = hashlib.sha256(), 0
    for sentence in sentences:
        digest.update(msgspec.json.encode(sentence))
        count += 1
    return count, digest.hexdigest()


def parts(folder: Path) -> dict[str, int]:
    return {file.name: file.stat().st_mtime_ns for file in folder.glob("*.parquet")}


def timed(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=False)  # the rows are the test; a bad document is not a failure
    return time.perf_counter() - start


def start_until_midway(command: list[str], folder: Path, total: int) -> subprocess.Popen[bytes]:
    driver = subprocess.Popen(command)
    while len(parts(folder)) < max(1, total // 3) and driver.poll() is None:
        time.sleep(0.05)
    if len(parts(folder)) >= total or driver.poll() is not None:
        driver.kill()
        sys.exit("the run ended before it could be disturbed: give a larger corpus")
    return driver


def callable_agrees(cluster: Any, corpus: list[str]) -> bool:
    ray, data = require("ray", "ray"), require("ray.data", "ray")
    texts = next(read_paths(corpus, on_error=print)).text[:10_000].splitlines()
    items = [{"id": str(number), "text": text} for number, text in enumerate(texts)]
    ray.init(cluster.address, logging_level="ERROR", log_to_driver=False)
    data.DataContext.get_current().enable_progress_bars = False
    rows = (
        data.from_items(items, override_num_blocks=2)
        .map_batches(
            ExtractFacts,
            fn_constructor_kwargs={"id_column": "id"},
            compute=data.ActorPoolStrategy(size=1),
        )
        .take_all()
    )
    ray.shutdown()
    expected: list[dict[str, Any]] = to_arrow(Extractor().pipe(texts)).to_pylist()
    return sorted(map(dict, rows), key=lambda row: int(row["doc"])) == expected


def demonstrate(cluster: Any, corpus: list[str], scratch: Path) -> bool:
    def on_ray(name: str) -> list[str]:
        return [*EXTRACT, *corpus, "-o", str(scratch / name), "--ray", cluster.address]

    def same_rows(name: str) -> bool:
        found = fingerprint(read_extracted(scratch / name))
        if found != expected:
            print(f"{name}: {found[0]:,} sentences against {expected[0]:,}; compare with --keep")
        return found == expected

    checks = {}
    alone = timed([*EXTRACT, *corpus, "-o", str(scratch / "alone.parquet"), "--workers", "2"])
    expected = fingerprint(read_extracted(scratch / "alone.parquet"))
    cluster.add_node(**NODE, include_dashboard=False)  # the first is the head
    worker = cluster.add_node(**NODE)
    together = timed(on_ray("plain"))
    total = len(parts(scratch / "plain"))
    print(f"{expected[0]:,} sentences in {total} parts; whole processes, with the cluster running")
    print(f"--workers 2: {expected[0] / alone:,.0f} sentences a second")
    print(f"Ray: {expected[0] / together:,.0f} sentences a second ({alone / together:.0%})")
    checks["the same rows"] = same_rows("plain")

    driver = start_until_midway(on_ray("driver"), scratch / "driver", total)
    driver.kill()
    driver.wait()
    before = parts(scratch / "driver")
    timed(on_ray("driver"))
    checks[f"the same rows, driver killed after {len(before)} parts"] = same_rows("driver")
    checks["those parts not done again"] = before.items() <= parts(scratch / "driver").items()

    driver = start_until_midway(on_ray("node"), scratch / "node", total)
    cluster.remove_node(worker, allow_graceful=False)
    done = len(parts(scratch / "node"))
    driver.wait()
    checks[f"the same rows, worker node killed after {done} parts"] = same_rows("node")

    checks["the same rows from map_batches"] = callable_agrees(cluster, corpus)
    for name, passed in checks.items():
        print(f"{name}: {'yes' if passed else 'NO'}")
    return all(checks.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+", help="files or folders; 50 MB of text is a fair size")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder for the outputs")
    arguments = parser.parse_args()
    with loopback_only(), tempfile.TemporaryDirectory() as scratch:
        cluster = require("ray.cluster_utils", "ray").Cluster()
        try:
            return (
                0 if demonstrate(cluster, arguments.corpus, arguments.keep or Path(scratch)) else 1
            )
        finally:
            cluster.shutdown()


if __name__ == "__main__":
    sys.exit(main())
