import json
from html.parser import HTMLParser
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from IPython.core.formatters import DisplayFormatter

from tripla.document import Document, Entity, Fact, Phrase, Sentence
from tripla.integrations.notebook import document_html


class Shown(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def document(name="Acme", sentences=1):
    text = f"{name} did not sell it"
    subject, relation, argument, context = (
        Phrase(words, []) for words in (name, "did not sell", "it", f"{name} said")
    )
    fact = Fact(subject, relation, [argument], True, "attributed", context, 0.5, [])
    entity = Entity(name, "ORG", 10, 10 + len(name))
    sentence = Sentence("d", "en", 10, 10 + len(text), text, [entity], [fact])
    return Document("d", " " * 10 + text, "en", [sentence] * sentences)


def test_ipython_shows_a_fact_with_its_status_and_negation():
    shown = Shown(DisplayFormatter().format(document())[0]["text/html"])
    assert shown.text.endswith("attributed: Acme said negated Acme did not sell it 0.50")


@given(st.text() | st.sampled_from(["<script>alert(1)</script>", "&lt;", '"><img src=x>']))
def test_text_stays_text(name):
    shown = Shown(document_html(document(name)))
    assert shown.text.startswith(f"{name}\xa0ORG did not sell itattributed: {name} said")
    assert shown.tags == {"div", "span", "sub"}


def test_what_is_left_out_is_said():
    assert "first 2 of 3 sentences" in document_html(document(sentences=3), max_sentences=2)
    german = Document("d", "Ja", "de", [Sentence("d", "de", 0, 2, "Ja", [], [])])
    assert "No model for this language (de)" in document_html(german)


def test_the_example():
    (cell,) = json.loads(Path("examples/notebook.ipynb").read_text())["cells"]
    *statements, last = cell["source"]
    names = {}
    exec("".join(statements), names)
    assert "Marie Curie was born in Warsaw" in Shown(eval(last, names)._repr_html_()).text
