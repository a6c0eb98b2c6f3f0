"""The human-labelled Portuguese corpora, as lessons for the teacher."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import sentencex

from recipes.shipped.leaks import HeldOut, letters_and_digits
from recipes.shipped.portuguese_teacher import ENTITY_CORPORA, ENTITY_TAGS, IGNORED, Lesson
from tripla.corpora.conllu import TreebankSentence, read_conllu
from tripla.corpora.harem import LABELS, EntityDocument, read_harem_json, read_harem_xml
from tripla.corpora.lines import read_lines, read_text
from tripla.text.tokens import token_spans
from tripla.training.labels.tree import Node, tree_of


def _column_sentences(path: Path, separator: str | None) -> list[list[list[str]]]:
    blocks = re.split(r"\n\s*\n", read_text(path))
    return [
        [row.split(separator) for row in block.split("\n") if row.strip() and row[:2] != "# "]
        for block in blocks
    ]


def held_out(data: Path) -> HeldOut:
    texts = [s.text for s in read_conllu(data / "ud-bosque/test.conllu.gz")]
    texts += [d.text for d in read_harem_json(data / "harem/MiniHAREM-selective.json.gz")]
    texts += read_lines(data / "reoie2016/test.txt") + read_lines(
        data / "iberlef/task2-test-key.tsv"
    )
    for name in ("iberlef/task1-general.conll.gz", "lener-br/test.conll.gz"):
        texts += [" ".join(row[0] for row in rows) for rows in _column_sentences(data / name, None)]
    return HeldOut(texts)


def entity_sentences(document: EntityDocument) -> Iterator[EntityDocument]:
    """The document's fully labelled sentences, with tripla's five classes."""
    start = 0
    for line in re.finditer(r".+", document.text):
        for boundary in sentencex.get_sentence_boundaries("pt", line[0]):
            end = line.start() + boundary["end_index"]
            if any(a < end < b for a, b, _ in document.entities):
                continue
            text = document.text[start:end]
            if text.strip() and not any(a < end and b > start for a, b in document.unscored):
                entities = [
                    (a - start, b - start, label)
                    for a, b, label in document.entities
                    if start <= a < end and label in LABELS.values()
                ]
                yield EntityDocument(text, entities)
            start = end


def _entity_lesson(sentence: EntityDocument, corpus: str) -> Lesson:
    spans = token_spans(sentence.text, "pt")
    tags = [0] * len(spans)
    for start, end, label in sentence.entities:
        inside = [i for i, (a, b) in enumerate(spans) if a < end and b > start]
        for i in inside:
            tags[i] = ENTITY_TAGS.index(("B-" if i == inside[0] else "I-") + label)
    words = [sentence.text[a:b] for a, b in spans]
    return Lesson(words, entities=tags, entity_corpus=ENTITY_CORPORA.index(corpus))


def _tag_name(node: Node) -> str:
    return f"{node.tag}/{node.verb_form}"


class Lessons:
    """Reads the corpora once, and gives the label sets and the rounds of training."""

    def __init__(self, data: Path) -> None:
        tests = held_out(data)

        def treebank(*names: str) -> list[TreebankSentence]:
            files = [data / f"{name}.conllu.gz" for name in names]
            return [s for file in files for s in read_conllu(file) if s.text not in tests]

        bosque = treebank("ud-bosque/train")
        porttinari = treebank("ud-porttinari/dev", "ud-porttinari/test")
        nodes = [node for sentence in bosque for node in tree_of(sentence).nodes]
        self.tags = sorted(t for t, n in Counter(map(_tag_name, nodes)).items() if n >= 3)
        self.deprels = sorted({node.deprel for node in nodes})
        self.uner = {
            letters_and_digits("".join(row[1] for row in rows)): [row[2] for row in rows]
            for rows in _column_sentences(data / "uner-bosque/train.iob2.gz", "\t")
        }
        self.bosque = [self._tree_lesson(sentence, tagged=True) for sentence in bosque]
        # Porttinari's parts of speech follow other guidelines than Bosque's.
        self.porttinari = [self._tree_lesson(sentence, tagged=False) for sentence in porttinari]
        self.first_harem = [
            _entity_lesson(sentence, "first-harem")
            for document in read_harem_json(data / "harem/FirstHAREM-selective-train.json.gz")
            for sentence in entity_sentences(document)
        ]
        self.second_harem = [
            _entity_lesson(sentence, "second-harem")
            for document in read_harem_xml(data / "harem/CDSegundoHAREMReRelEM.xml.gz")
            for sentence in entity_sentences(document)
            if sentence.text not in tests
        ]

    def rounds(self) -> list[list[Lesson]]:
        core = self.bosque + self.first_harem
        more = self.porttinari + self.second_harem
        return [core + more, core + more, core]

    def _tree_lesson(self, sentence: TreebankSentence, tagged: bool) -> Lesson:
        nodes = tree_of(sentence).nodes
        lesson = Lesson(
            [node.form for node in nodes],
            tags=_indices(self.tags, [_tag_name(node) for node in nodes]) if tagged else [],
            heads=[node.index if node.head < 0 else node.head for node in nodes],
            deprels=_indices(self.deprels, [node.deprel for node in nodes]),
            entity_corpus=ENTITY_CORPORA.index("uner"),
        )
        words = sentence.words
        uner = self.uner.get(letters_and_digits("".join(word.form for word in words)), [])
        if len(uner) == len(words):
            lesson.entities = _indices(
                ENTITY_TAGS, [uner[t.words[0].id - 1] for t in sentence.tokens]
            )
        return lesson


def _indices(names: Sequence[str], labels: Sequence[str]) -> list[int]:
    return [names.index(label) if label in names else IGNORED for label in labels]
