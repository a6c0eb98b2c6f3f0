"""Times every way of calling tripla, and its peers, in one run. Prints Markdown tables.

    python -m benchmarks.speed --en ENGLISH.txt --pt PORTUGUESE.txt [--only command,small]

Each file holds prose, a paragraph a line. The peers are timed if they are installed: spaCy's
`en_core_web_sm` here, and triplet-extract, which is GPL, in an environment of its own.
"""

import argparse
import importlib.util
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil

import tripla
from benchmarks import speed_inputs as inputs
from tripla.tagging.model import load_model

TRIPLA = [sys.executable, "-m", "tripla"]
EXTRACT = [*TRIPLA, "extract"]
SENTENCE = (
    "The council sold the stadium to a pension fund in 2019, and the club moved to a new ground."
)
SPACY = """
import spacy, sys
texts = open(sys.argv[1], encoding="utf-8").read().split("\\n\\n")
for doc in spacy.load("en_core_web_sm").pipe(texts, n_process=int(sys.argv[2]), batch_size=64):
    pass
"""
TRIPLET_EXTRACT = """
import sys, triplet_extract
texts = open(sys.argv[1], encoding="utf-8").read().split("\\n\\n")
triplet_extract.OpenIEExtractor().extract_batch(texts, progress=False)
"""
Row = tuple[str, str]


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command_seconds(*command: object) -> float:
    """The whole process, start-up included. Status 1 only says that some text was left unread."""
    started = time.perf_counter()
    run = subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if run.returncode not in (0, 1) or b"Traceback" in run.stderr:
        raise RuntimeError(run.stderr.decode())
    return time.perf_counter() - started


def peak_megabytes(*command: object) -> float:
    """Of the largest of the command's processes."""
    process, peak = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, *(p.memory_info().rss for p in (process, *process.children())))
        time.sleep(0.02)
    return peak / 1e6


class Benchmark:
    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.arguments, self.folder = arguments, folder
        self.large = {
            lang: inputs.paragraphs(getattr(arguments, lang), lang, arguments.sentences)
            for lang in ("en", "pt")
        }
        self.texts, self.count = inputs.paragraphs(arguments.en, "en", arguments.sentences // 4)
        self.file = inputs.save_text(folder / "quarter.txt", self.texts)

    def rate(self, elapsed: float, count: int = 0) -> str:
        return f"{(count or self.count) / elapsed:,.0f} sentences/s"

    def command(self) -> Iterator[Row]:
        for lang, (texts, count) in self.large.items():
            file = inputs.save_text(self.folder / f"{lang}.txt", texts)
            words = sum(len(text.split()) for text in texts) / count
            elapsed = statistics.median(command_seconds(*EXTRACT, file) for _ in range(3))
            yield (
                f"`tripla extract`, {lang}, {words:.1f} words a sentence",
                self.rate(elapsed, count),
            )
        file, count = self.folder / "en.txt", self.large["en"][1]
        yield (
            "the same, en, `--workers 1`",
            self.rate(command_seconds(*EXTRACT, file, "--workers", 1), count),
        )
        if importlib.util.find_spec("en_core_web_sm"):
            elapsed = command_seconds(sys.executable, "-c", SPACY, file, 2)
            yield "spaCy `en_core_web_sm`, two processes", self.rate(elapsed, count)
            elapsed = command_seconds(sys.executable, "-c", SPACY, self.file, 1)
            yield "spaCy, one process, on a quarter of the text", self.rate(elapsed)
        if python := self.arguments.triplet_extract:
            texts, count = inputs.paragraphs(self.arguments.en, "en", 200)
            file = inputs.save_text(self.folder / "few.txt", texts)
            yield (
                "triplet-extract, on 200 sentences",
                self.rate(command_seconds(python, "-c", TRIPLET_EXTRACT, file), count),
            )

    def small(self) -> Iterator[Row]:
        file = inputs.save_text(self.folder / "one.txt", [SENTENCE])
        for name, given in (("`--text`", ("--text", SENTENCE)), ("a file", (file,))):
            elapsed = statistics.median(command_seconds(*EXTRACT, *given) for _ in range(7))
            yield f"one sentence from a cold start, {name}", f"{elapsed:.2f} s"
        elapsed = statistics.median(seconds(partial(tripla.extract, SENTENCE)) for _ in range(500))
        yield "a warm `tripla.extract` call, one sentence", f"{1000 * elapsed:.2f} ms"

    def library(self) -> Iterator[Row]:
        extractor, whole = tripla.Extractor(), "\n\n".join(self.texts)
        extractor.extract(SENTENCE)
        yield "`extract`, one huge document", self.rate(seconds(partial(extractor.extract, whole)))
        for workers in (1, 2):
            elapsed = seconds(partial(deque, extractor.pipe(self.texts, workers), 0))
            yield f"`pipe`, a paragraph a document, {workers} process(es)", self.rate(elapsed)
        yield "share of one process's time inside ONNX Runtime", f"{self._network_share(whole):.0%}"

    def _network_share(self, text: str) -> float:
        spent, scorer = [0.0], load_model("en").scorer

        def timed(run: Callable[..., Any], *given: Any) -> Any:
            started = time.perf_counter()
            result = run(*given)
            spent[0] += time.perf_counter() - started
            return result

        sessions = [value for value in vars(scorer).values() if hasattr(value, "run")]
        for session in sessions:
            session.run = partial(timed, session.run)
        elapsed = seconds(partial(tripla.extract, text))
        for session in sessions:
            del session.run
        return spent[0] / elapsed

    def commands(self) -> Iterator[Row]:
        texts, count = inputs.paragraphs(self.arguments.pt, "pt", self.count)
        portuguese = inputs.save_text(self.folder / "quarter-pt.txt", texts)
        lines = self.folder / "lines.txt"
        spans = tripla.Extractor("en").sentences(
            tripla.Source("", whole := "\n\n".join(self.texts))
        )
        lines.write_text("".join(whole[a:b] + "\n" for _, a, b in spans), "utf-8")
        yield "`extract --lines`", self.rate(command_seconds(*EXTRACT, lines, "--lines"))
        yield "`tag`, en", self.rate(command_seconds(*TRIPLA, "tag", self.file))
        yield "`tag`, pt", self.rate(command_seconds(*TRIPLA, "tag", portuguese), count)
        yield (
            "`relate`, pt, plain text",
            self.rate(command_seconds(*TRIPLA, "relate", portuguese), count),
        )
        for ending in ("json", "html"):
            elapsed = command_seconds(
                *TRIPLA, "graph", self.file, "-o", self.folder / f"g.{ending}"
            )
            yield f"`graph` to `.{ending}`", self.rate(elapsed)

    def formats(self) -> Iterator[Row]:
        for file in inputs.save_in_each_format(self.folder, self.texts):
            yield f"reading `{file.suffix}`", self.rate(command_seconds(*EXTRACT, file))
        for name in ("csv", "tsv", "parquet", "carb", "table"):
            elapsed = command_seconds(
                *EXTRACT, self.file, "--format", name, "-o", self.folder / "out"
            )
            yield f"writing {name}", self.rate(elapsed)

    def adapters(self) -> Iterator[Row]:
        import httpx
        import spacy
        from langchain_core.documents import Document
        from llama_index.core.schema import TextNode

        from benchmarks.server_load import running_server
        from tripla.integrations.langchain import TriplaGraphTransformer
        from tripla.integrations.llamaindex import TriplaPathExtractor
        from tripla.writers import to_pandas

        nlp, texts = spacy.blank("en"), self.texts
        nlp.add_pipe("tripla")
        calls: dict[str, Callable[[], object]] = {
            "spaCy component": lambda: deque(nlp.pipe(texts), 0),
            "LangChain": lambda: TriplaGraphTransformer().convert_to_graph_documents(
                [Document(t) for t in texts]
            ),
            "LlamaIndex": lambda: TriplaPathExtractor()([TextNode(text=text) for text in texts]),
            "pandas": lambda: to_pandas(tripla.Extractor().pipe(texts)),
            "Jupyter": lambda: [
                document._repr_html_() for document in tripla.Extractor().pipe(texts)
            ],
        }
        for name, call in calls.items():
            yield name, self.rate(seconds(call))
        with running_server() as (_, port), httpx.Client(timeout=60, trust_env=False) as client:
            post = partial(client.post, f"http://127.0.0.1:{port}/extract")
            batches = [{"texts": texts[start : start + 200]} for start in range(0, len(texts), 200)]
            elapsed = seconds(lambda: [post(json=batch).raise_for_status() for batch in batches])
            yield "`serve`, 200 paragraphs a request", self.rate(elapsed)

    def growth(self) -> Iterator[Row]:
        small, large = (inputs.shapes(self.texts, size) for size in (200_000, 2_000_000))
        tripla.extract(SENTENCE)
        for name in small:
            calls = [partial(tripla.extract, texts[name], "en") for texts in (small, large)]
            before, after = (statistics.median(seconds(call) for _ in range(3)) for call in calls)
            yield f"ten times the input, {name}", f"{after / before:.1f} times the time"

    def memory(self) -> Iterator[Row]:
        for size in (20, 200):
            file = inputs.save_megabytes(self.folder / "big.txt", self.large["en"][0], size)
            yield (
                f"peak memory of a process, {size} MB of input",
                f"{peak_megabytes(*EXTRACT, file, '-q'):.0f} MB",
            )


def main() -> None:
    parts = "command,small,library,commands,formats,adapters,growth,memory"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--en", type=Path, required=True)
    parser.add_argument("--pt", type=Path, required=True)
    parser.add_argument("--sentences", type=int, default=40_000, help="most parts take a quarter")
    parser.add_argument("--only", default=parts, help=f"default: {parts}")
    parser.add_argument("--triplet-extract", type=Path, metavar="PYTHON")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(arguments, Path(folder))
        for part in arguments.only.split(","):
            print(f"\n| {part} | |\n|---|---|")
            for name, figure in getattr(benchmark, part)():
                print(f"| {name} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
