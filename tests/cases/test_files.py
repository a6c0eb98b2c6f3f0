"""Ordinary files that once gave a wrong fact, and what a reader sees in each."""

from pathlib import Path

import pytest

from tripla import Extractor
from tripla.errors import InputError
from tripla.readers import read_paths

FILES = Path(__file__).with_name("files")
BOUGHT, SOLD, LAKE = "Acme bought the mill.", "Acme sold the mill.", "The lake holds 10⁶ litres."
FARM, FOUNDED = "Ola sold the farm.", "Bob founded Initech."

PARAGRAPHS = {
    "shy.html": ["Acme never sold the mill.", "A Vale nunca pagou."],
    "hidden.html": [BOUGHT, LAKE, "Curie won the prize in 1903."],
    "struck.md": [BOUGHT, LAKE],
    "marks.docx": [BOUGHT, "The tenant pays 700 euros.", LAKE],
    "tagword.md": ["Notes", BOUGHT, "Put the code in a <script> tag.", FARM, FOUNDED],
    "news-page.html": [
        "Acme buys a mill",
        "Acme bought the paper mill in Faro on Monday, ending a sale that began last spring.",
        "The mill employs 300 people, and the new owner plans to keep all of them at least until "
        "the end of next year.",
    ],
    "statute.html": [
        "Art. 4º É vedado ao banco vender dados de clientes.",
        "§ 1º O banco deverá:",
        "I - guardar os registros;",
        "II - informar o cliente; e",
    ],
    "symbol.docx": ["The dose was 5 μg daily."],
    "equation.docx": ["The dose was 5 mg daily."],
    "tab.docx": ["Acme sold"],
    "joined-paragraphs.docx": ["It is false that Acme sold the mill."],
    "strict.docx": [SOLD],
    "lost-picture.docx": [SOLD],
    "note.pdf": [
        "Acme bought the mill in 1998. The plant employs 300 workers. The court fined Acme. "
        "Ola sold the farm. Silva founded Initech."
    ],
    "mail.eml": ["A Embraer não vendeu a fábrica. O João comprou a casa que era do ministro."],
    "sub.srt": ["Acme did not sell the mill. Ola bought the farm."],
}
DOCUMENTS = {
    "no-header.csv": ["Acme closed.", "Ola sold the farm in May.", FOUNDED],
    "survey.csv": ["The staff ignored me.", "The manager fixed the problem."],
    "quote.tsv": [f'"{BOUGHT}', FARM, 'Bob bought a screen of 15"', "Eve founded Initech."],
    "api.json": [BOUGHT, FARM],
    "nest.jsonl": [BOUGHT],
}


def texts(name, **options):
    return [source.text for source in read_paths([FILES / name], **options)]


@pytest.mark.parametrize("name", PARAGRAPHS)
def test_paragraphs(name):
    assert texts(name) == ["\n\n".join(PARAGRAPHS[name])]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_documents_of_a_table(name):
    assert texts(name) == DOCUMENTS[name]


def test_soft_hyphens_do_not_cost_the_negation():
    [document] = Extractor().pipe(read_paths([FILES / "shy.html"]))
    assert document.facts
    assert all(fact.negated for fact in document.facts)


def test_a_stray_byte_is_named_and_an_encoding_is_obeyed():
    with pytest.raises(InputError, match="line 2: mixes encodings"):
        texts("stray.txt")
    assert "Ola paid £5." in texts("stray.txt", encoding="cp1252")[0]


def test_mac_roman():
    with pytest.raises(InputError, match="--encoding"):
        texts("mac.txt")
    assert texts("mac.txt", encoding="mac_roman")[0].startswith("A Embraer não vendeu a fábrica.")


@pytest.mark.parametrize("name", ["ctrlz.txt", "esc.txt"])
def test_control_codes_become_spaces(name):
    [text] = texts(name)
    assert text.split()[:3] == ["Acme", "bought", "the"]
    assert text.replace("\n", "").isprintable()
    assert text.index("mill") == (FILES / name).read_text().index("mill")


def test_last_lines_that_differ_in_a_number_are_no_running_feet():
    [text] = texts("heads.pdf")
    assert all(f"The number of workers is {number}" in text for number in (120, 450, 980))


def test_a_rotated_page_keeps_its_order():
    assert texts("rotated.pdf")[0].startswith(
        "Marie Curie discovered polonium and radium while she was working in Paris"
    )
