"""The manual's examples. All must parse and import; those that need nothing from outside run."""

import ast
import re
import shlex
import shutil
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

import tripla
from tripla.cli.main import _parser, main

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(python|sh|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These need a corpus, a trained model, a cluster or a database, or never end.
OUTSIDE = re.compile(
    r"^tripla (train|tune|distil|evaluate|serve|mcp)|--ray|--model|--schema \S*[./]|pairs\.tsv"
    r"|\bray\.|carb/|my-|neo4j_graph|PropertyGraphIndex|nlp\."
)
TEXTS = ["Acme sold the mill to Ola.", "O João comprou a fábrica."]


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """The files that the examples speak of."""
    folder = tmp_path_factory.mktemp("samples")
    shutil.copytree(ROOT / "examples", folder / "examples")
    for name in ("notes/a.txt", "reports/a.txt", "news/a.txt", "news.txt"):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / "examples/article.txt", folder / name)
    shutil.copy(ROOT / "examples/artigo.txt", folder / "noticia.txt")
    shutil.copy(ROOT / "tests/released/0.1/facts.jsonl", folder)
    (folder / "reviews.csv").write_text(f"review_id,review\n1,{TEXTS[0]}\n")
    pdf = Canvas(str(folder / "report.pdf"))
    pdf.drawString(72, 700, TEXTS[0])
    pdf.save()
    return folder


def commands(block):
    """Each `tripla` command's words, and whether it stands alone, with no pipe or redirection."""
    for line in block.replace("\\\n", " ").splitlines():
        if re.match(r"(\$ )?(.*[|&] )?tripla ", line):
            words = shlex.split(line.removeprefix("$ "), comments=True)
            own = words[words.index("tripla") + 1 :]
            end = next((i for i, word in enumerate(own) if word in ("|", "<", ">", "&&")), len(own))
            yield own[:end], words[0] == "tripla" and end == len(own)


def run_commands(block):
    for words, alone in commands(block):
        if any(word.startswith("[") or word.endswith("…") for word in words):  # a synopsis
            continue
        arguments = vars(_parser(words).parse_args(words))
        inputs = [path for value in arguments.values() if isinstance(value, list) for path in value]
        inputs += [arguments["store"]] if words[0] != "add" and arguments.get("store") else []
        at_hand = all(path.exists() for path in inputs if isinstance(path, Path))
        if alone and at_hand and not OUTSIDE.search(shlex.join(["tripla", *words])):
            assert main(words) == 0, words


def run_python(block, names):
    tree = ast.parse(block)
    if OUTSIDE.search(block):
        tree.body = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    exec(compile(tree, "example", "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, samples, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(samples, tmp_path / "work"))
    names = {"tripla": tripla, "texts": TEXTS, "text": TEXTS[0], "question": "Who sold the mill?"}
    for kind, block in BLOCK.findall(page.read_text("utf-8")):
        if kind == "python":
            run_python(block, names)
        else:
            run_commands(block)
