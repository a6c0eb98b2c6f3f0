"""The human-labelled Portuguese corpora, as lessons for the teacher."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from recipes.shipped.corpora import ENTITY_CORPORA, SECOND_HAREM, Corpora
from recipes.shipped.leaks import letters_and_digits
from recipes.shipped.names.corrections import Corrections
from recipes.shipped.names.spans import AmountWords, example_from_entities, merged
from recipes.shipped.pieces import Entities
from recipes.shipped.portuguese_teacher import CONVENTIONS, ENTITY_TAGS, IGNORED, Lesson
from tripla.corpora.conllu import TreebankSentence
from tripla.corpora.entities import read_entities, tagged_sentences
from tripla.corpora.entity_types import EntityDocument
from tripla.training.labels.tree import Node, tree_of

_ENGLISH_SENTENCES = 6000


class Lessons:
    """Reads the corpora once, and gives the label sets and the rounds of training."""

    def __init__(self, corpora: Corpora) -> None:
        bosque = corpora.treebank("ud-bosque/train")
        porttinari = corpora.treebank("ud-porttinari/dev", "ud-porttinari/test")
        nodes = [node for sentence in bosque for node in tree_of(sentence).nodes]
        self.tags = sorted(tag for tag, n in Counter(map(_tag_name, nodes)).items() if n >= 3)
        self.deprels = sorted({node.deprel for node in nodes})
        uner = read_entities(corpora.folder / "uner-bosque/train.iob2.gz")
        self.uner = {
            letters_and_digits("".join(s.words)): s.tags for s in tagged_sentences(uner, "pt")
        }

        first = list(corpora.entity_sentences(ENTITY_CORPORA["pt"]))
        self.core = [self._tree_lesson(sentence, tagged=True) for sentence in bosque]
        self.core += [_entity_lesson(sentence, "first-harem") for sentence in first]
        second = (
            s for s in corpora.entity_sentences(SECOND_HAREM) if s.text not in corpora.held_out
        )
        # Porttinari's parts of speech follow other guidelines than Bosque's.
        self.more = [self._tree_lesson(sentence, tagged=False) for sentence in porttinari]
        self.more += [_entity_lesson(sentence, "second-harem") for sentence in second]
        amounts = AmountWords((sentence.text, sentence.entities) for sentence in first)
        for text, names in Corrections("pt", corpora.for_the_teacher()).names.items():
            named = EntityDocument(text, merged(names, amounts.open_in(text)))
            self.core.append(_entity_lesson(named, "first-harem"))

    def add_english(self, names: Mapping[str, Entities]) -> None:
        """A multilingual encoder carries the labels that HAREM is short of across from English."""
        wanted = {"WORK", "PRODUCT", "EVENT", "DISEASE", "CHEMICAL"}
        rich = [text for text, found in names.items() if wanted & {label for *_, label in found}]
        for text in random.Random(0).sample(rich, min(len(rich), _ENGLISH_SENTENCES)):
            self.more.append(_entity_lesson(EntityDocument(text, names[text]), "english", "en"))

    def rounds(self, count: int) -> list[list[Lesson]]:
        return [self.core + self.more] * (count - 1) + [self.core]

    def _tree_lesson(self, sentence: TreebankSentence, tagged: bool) -> Lesson:
        nodes = tree_of(sentence).nodes
        lesson = Lesson(
            [node.form for node in nodes],
            tags=_indices(self.tags, [_tag_name(node) for node in nodes]) if tagged else [],
            heads=[node.index if node.head < 0 else node.head for node in nodes],
            deprels=_indices(self.deprels, [node.deprel for node in nodes]),
            convention=CONVENTIONS.index("uner"),
        )
        words = sentence.words
        uner = self.uner.get(letters_and_digits("".join(word.form for word in words)), [])
        if len(uner) == len(words):
            lesson.entities = _indices(
                ENTITY_TAGS, [uner[t.words[0].id - 1] for t in sentence.tokens]
            )
        return lesson


def _entity_lesson(sentence: EntityDocument, convention: str, lang: str = "pt") -> Lesson:
    example = example_from_entities(sentence.text, lang, sentence.entities)
    tags = _indices(ENTITY_TAGS, example.tags["entities"])
    return Lesson(example.words, entities=tags, convention=CONVENTIONS.index(convention))


def _tag_name(node: Node) -> str:
    return f"{node.tag}/{node.verb_form}"


def _indices(names: Sequence[str], labels: Sequence[str]) -> list[int]:
    return [names.index(label) if label in names else IGNORED for label in labels]
