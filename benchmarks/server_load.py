"""Rate, errors and memory of `tripla serve` under one-paragraph requests.

python -m benchmarks.server_load [--seconds 60] [--clients 16]

It starts its own server on 127.0.0.1. The clients share the machine's cores with it.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path

import psutil

ARTICLE = Path(__file__).parent.parent / "examples" / "article.txt"


@contextmanager
def running_server(*options: str) -> Iterator[tuple[subprocess.Popen[str], int]]:
    """The real command, ready to answer, and the free port that it picked."""
    command = [sys.executable, "-m", "tripla", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stderr
            line = server.stderr.readline()
            found = re.search(r"http://127\.0\.0\.1:(\d+)", line)
            if not found:
                raise RuntimeError(f"the server did not start: {line}")
            with closing(HTTPConnection("127.0.0.1", int(found[1]), timeout=60)) as connection:
                connection.request("GET", "/health")
                connection.getresponse().read()
            yield server, int(found[1])
        finally:
            server.terminate()
            try:
                print(server.communicate(timeout=10)[1], end="", file=sys.stderr)
            except subprocess.TimeoutExpired:
                server.kill()


def client(port: int, bodies: list[bytes], deadline: float) -> tuple[list[float], int]:
    """The time that each good answer took, and the number of other outcomes."""
    latencies, errors = [], 0
    requests = cycle(bodies)
    with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        while (start := time.perf_counter()) < deadline:
            try:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", "/extract", next(requests), headers)
                response = connection.getresponse()
                good = b'"triples"' in response.read() and response.status == 200
            except OSError, HTTPException:
                connection.close()
                good = False
            if good:
                latencies.append(time.perf_counter() - start)
            else:
                errors += 1
    return latencies, errors


def megabytes(process: psutil.Process) -> float:
    family = [process, *process.children(recursive=True)]
    return float(sum(member.memory_info().rss for member in family) / 1e6)


def cpu_seconds(process: psutil.Process) -> float:
    family = [process, *process.children(recursive=True)]
    return float(sum(sum(member.cpu_times()[:2]) for member in family))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--workers", default="1", help="the server's processes")
    parser.add_argument("--text", type=Path, default=ARTICLE, help="a paragraph on each line")
    arguments = parser.parse_args()
    lines = arguments.text.read_text(encoding="utf-8").splitlines()
    paragraphs = [line for line in lines if line.strip()]
    bodies = [json.dumps({"texts": [paragraph]}).encode() for paragraph in paragraphs]
    memory = []
    with (
        running_server("--workers", arguments.workers) as (server, port),
        ThreadPoolExecutor(arguments.clients) as pool,
    ):
        process = psutil.Process(server.pid)
        start, cpu_before = time.perf_counter(), cpu_seconds(process)
        firsts = [len(bodies) * n // arguments.clients for n in range(arguments.clients)]
        clients = [
            pool.submit(client, port, bodies[first:] + bodies[:first], start + arguments.seconds)
            for first in firsts
        ]
        for _ in range(6):
            time.sleep(arguments.seconds / 6)
            memory.append(megabytes(process))
        results = [future.result() for future in clients]
        elapsed, cpu = time.perf_counter() - start, cpu_seconds(process) - cpu_before
    latencies = sorted(latency for times, _ in results for latency in times)
    errors = sum(count for _, count in results)
    words = statistics.mean(len(paragraph.split()) for paragraph in paragraphs)
    print(f"{arguments.clients} clients, {elapsed:.0f} s, {words:.0f} words a request")
    print(f"{len(latencies) / elapsed:.0f} requests a second, {errors} errors")
    if latencies:
        median, slow = (1000 * latencies[int(len(latencies) * share)] for share in (0.5, 0.99))
        print(f"latency: median {median:.0f} ms, 99th percentile {slow:.0f} ms")
        print(f"server CPU time: {1000 * cpu / len(latencies):.1f} ms a request")
    print("server memory at each sixth of the run, MB:", *(f"{size:.0f}" for size in memory))
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
