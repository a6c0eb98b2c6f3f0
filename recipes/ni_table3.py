"""Tables 3 and 4 of Ni et al.: four embedders under two tagging schemes, on OIE2016.

    python -m recipes.ni_table3 --data OIE2016_FOLDER --work DIR
        [--glove FILE] [--word2vec FILE] [--bert NAME] [--elmo DIR]
        [--only nts-bert single-glove ...] [--epochs bert=3 single-glove=20 ...]

Run it again after a kill, or with another embedder: a finished row is not trained or scored
again. The work folder gets each row's model, results.json, tables.md and chart.png.
"""

import argparse
import sys
from pathlib import Path

import msgspec

from recipes.ni_report import EMBEDDERS, ROWS, SENTENCES, TEST_SETS, Row, write_report
from tripla.cli.main import main as tripla
from tripla.corpora.oie2016 import read_oie2016
from tripla.evaluation.relations import score_relations
from tripla.tagging.model import load_model
from tripla.tagging.predicates import Reading, read_predicates
from tripla.writers.atomic import whole_file


def corpus(data: Path, name: str) -> Path:
    plain = data / f"{name}.oie.conll"
    return plain if plain.exists() else data / f"{name}.oie.conll.gz"


def train(name: str, source: str, epochs: str | None, data: Path, model: Path) -> int:
    scheme, embedder = name.split("-")
    files = [corpus(data, f"{part}.train") for part in ("wiki", "newswire")]
    command = ["train", "relations", "--embedder", f"{embedder}:{source}", "--scheme", scheme]
    options = ["--train", *files, "--dev", corpus(data, "dev"), "--out", model, "--lang", "en"]
    return tripla([*command, *map(str, options), *(["--epochs", epochs] if epochs else [])])


def measure(folder: Path, data: Path) -> Row:
    model = load_model(folder)
    least = model.config.min_confidence
    tests = {title: read_oie2016(corpus(data, name)) for title, name in TEST_SETS.items()}
    examples = [tuple(text.split()) for text in SENTENCES]
    # The test sets overlap, and each sentence is read once.
    distinct = sorted({*examples, *(tuple(s.words) for gold in tests.values() for s in gold)})
    readings = dict(zip(distinct, read_predicates(model, distinct), strict=True))
    scores, viterbi = (
        {
            title: score_relations(gold, [readings[tuple(s.words)].predicates(cut) for s in gold])
            for title, gold in tests.items()
        }
        for cut in (least, None)
    )
    epochs = len((folder / "curve.jsonl").read_text().splitlines())
    return Row(scores, viterbi, least, epochs, [marked(e, readings[e]) for e in examples])


def marked(words: tuple[str, ...], reading: Reading) -> str:
    """The likeliest sequence's predicate tags, written as in the paper's Table 4."""
    shown = list(words)
    for first, end, label in reading.path:
        for at in range(first, end) if label[0] == "P" else ():
            shown[at] = f"**[{words[at]}]**{label}-{'B' if at == first else 'I'}"
    return " ".join(shown)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of *.oie.conll files")
    parser.add_argument("--work", type=Path, required=True)
    for embedder in EMBEDDERS:
        parser.add_argument(f"--{embedder}")
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS, metavar="ROW")
    parser.add_argument("--epochs", nargs="+", default=[], metavar="ROW_OR_EMBEDDER=N")
    arguments = parser.parse_args(argv)
    caps = dict(cap.partition("=")[::2] for cap in arguments.epochs)
    if not all(key in (*ROWS, *EMBEDDERS) and caps[key].isdecimal() for key in caps):
        parser.error("--epochs takes entries such as bert=3 or single-glove=20")

    work, rows = arguments.work, dict[str, Row]()
    for name in sorted(ROWS, key=lambda row: row not in arguments.only):
        embedder, result = name.split("-")[1], work / f"{name}.json"
        source = getattr(arguments, embedder)
        if name in arguments.only and source and not result.exists():
            print(f"== {name}", file=sys.stderr, flush=True)
            model, epochs = work / name, caps.get(name, caps.get(embedder))
            if not model.exists() and (
                status := train(name, source, epochs, arguments.data, model)
            ):
                return status
            with whole_file(result) as draft:
                draft.write_bytes(msgspec.json.encode(measure(model, arguments.data)))
        if result.exists():
            rows[name] = msgspec.json.decode(result.read_bytes(), type=Row)
    print(write_report(rows, work))
    return 0


if __name__ == "__main__":
    sys.exit(main())
