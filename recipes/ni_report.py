"""The results of `recipes.ni_table3` beside the paper's, as JSON, Markdown and a chart."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from matplotlib.figure import Figure

from tripla.evaluation.relations import RelationScore
from tripla.writers.atomic import whole_file

EMBEDDERS = {"glove": "GloVe", "word2vec": "W2V (stand-in)", "bert": "BERT", "elmo": "ELMo"}
ROWS = [f"{scheme}-{embedder}" for scheme in ("single", "nts") for embedder in EMBEDDERS]
# The paper's name for each test set, and the nearest public file.
TEST_SETS = {"AW-OIE": "test", "Wikipedia": "wiki.test", "NYT": "newswire.test"}
SENTENCES = (
    "While pursuing his MFA at Columbia University , Scieszka painted apartments",
    "Mrs. Marcos has not admitted that she filed any documents such as those sought by the "
    "government",
)
# Precision, recall, F1 and PMS on each of the three test sets.
PAPER = {
    "single-glove": ("0.88 0.44 0.57 46.1", "0.89 0.44 0.59 52.8", "0.86 0.39 0.53 58.9"),
    "single-word2vec": ("0.86 0.21 0.29 28.9", "0.87 0.22 0.31 32.2", "0.85 0.23 0.32 35.3"),
    "single-bert": ("0.88 0.74 0.80 79.2", "0.89 0.75 0.81 81.1", "0.86 0.77 0.82 81.9"),
    "single-elmo": ("0.85 0.49 0.61 55.1", "0.86 0.51 0.63 57.2", "0.88 0.53 0.65 59.5"),
    "nts-glove": ("0.89 0.87 0.88 93.6", "0.91 0.88 0.89 94.8", "0.86 0.83 0.84 94.1"),
    "nts-word2vec": ("0.55 0.48 0.49 84.3", "0.55 0.47 0.48 85.5", "0.54 0.50 0.51 83.4"),
    "nts-bert": ("0.92 0.89 0.90 94.3", "0.93 0.90 0.91 95.5", "0.90 0.86 0.87 94.3"),
    "nts-elmo": ("0.89 0.69 0.77 83.6", "0.90 0.72 0.79 85.5", "0.88 0.70 0.78 84.3"),
}
_WHOLE = "AW-OIE"


class Row(msgspec.Struct):
    scores: dict[str, RelationScore]  # by test set, with the threshold chosen on dev
    viterbi: dict[str, RelationScore]  # from the likeliest tag sequence
    threshold: float
    epochs: int
    sentences: list[str]


def write_report(rows: dict[str, Row], work: Path) -> str:
    sections = [_table3(rows, place, title) for place, title in enumerate(TEST_SETS)]
    text = "\n".join([*sections, _gains(rows), _table4(rows)])
    with whole_file(work / "results.json") as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(rows)))
    with whole_file(work / "tables.md") as draft:
        draft.write_text(text, encoding="utf-8")
    with whole_file(work / "chart.png") as draft:
        _chart(rows).savefig(draft, dpi=110)
    return text


def _title(name: str) -> str:
    scheme, embedder = name.split("-")
    return "NTS-" * (scheme == "nts") + EMBEDDERS[embedder]


def _markdown(heading: str, columns: list[str], rows: Iterable[list[str]]) -> str:
    filled = (row + [""] * (len(columns) - len(row)) for row in rows)
    lines = (f"| {' | '.join(row)} |\n" for row in [columns, ["---"] * len(columns), *filled])
    return f"### {heading}\n\n{''.join(lines)}"


def _figures(score: RelationScore) -> str:
    return f"{score.precision:.3f} / {score.recall:.3f} / {score.f1:.3f} / {score.pms:.1f}"


def _table3(rows: dict[str, Row], place: int, title: str) -> str:
    lines = []
    for name in ROWS:
        ours = ["not run"]
        if row := rows.get(name):
            score = row.scores[title]
            ours = [_figures(score), f"{score.by_head.f1:.3f}", _figures(row.viterbi[title])]
        lines.append([_title(name), PAPER[name][place].replace(" ", " / "), *ours])
    columns = ["Model", "Paper: P / R / F1 / PMS", "tripla", "F1 by head", "tripla, `--viterbi`"]
    return _markdown(f"{title}: here OIE2016's `{TEST_SETS[title]}`", columns, lines)


def _paper_f1(name: str) -> float:
    return float(PAPER[name][0].split()[2])


def _gains(rows: dict[str, Row]) -> str:
    lines = []
    for embedder, title in EMBEDDERS.items():
        new, old = f"nts-{embedder}", f"single-{embedder}"
        ours = ["not run"]
        if new in rows and old in rows:
            pairs = (rows[new].scores, rows[old].scores), (rows[new].viterbi, rows[old].viterbi)
            ours = [f"{a[_WHOLE].f1 - b[_WHOLE].f1:+.3f}" for a, b in pairs]
        lines.append([title, f"{_paper_f1(new) - _paper_f1(old):+.2f}", *ours])
    columns = ["Embedder", "Paper", "tripla", "tripla, `--viterbi`"]
    return _markdown("What the new scheme gains in F1", columns, lines)


def _table4(rows: dict[str, Row]) -> str:
    lines = [
        [_title(name), rows[name].sentences[number]]
        for number in range(len(SENTENCES))
        for name in ROWS
        if name in rows
    ]
    return _markdown("Table 4's sentences", ["Model", "Likeliest sequence"], lines)


def _chart(rows: dict[str, Row]) -> Figure:
    figure = Figure(figsize=(10, 4), layout="constrained")
    axes = figure.subplots()
    series = {
        "paper": {name: _paper_f1(name) for name in ROWS},
        "tripla, likeliest sequence": {n: row.viterbi[_WHOLE].f1 for n, row in rows.items()},
        "tripla, threshold from dev": {n: row.scores[_WHOLE].f1 for n, row in rows.items()},
    }
    colours = ("#b0b0b0", "#8fb8de", "#1f5fa8")
    for shift, (label, values), colour in zip((-1, 0, 1), series.items(), colours, strict=True):
        places = [ROWS.index(name) + 0.28 * shift for name in values]
        bars = axes.bar(places, list(values.values()), 0.28, label=label, color=colour)
        axes.bar_label(bars, fmt="%.2f", fontsize=7)
    names = [_title(name).replace(" ", "\n") + "\n(not run)" * (name not in rows) for name in ROWS]
    axes.set_xticks(range(len(ROWS)), names)
    axes.set(ylim=(0, 1), ylabel="F1 over predicates")
    axes.set_title("Ni et al. on their AW-OIE test set, and tripla on OIE2016's")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    return figure
