"""Sentences decoded from given tags, so that a test of a rule does not depend on any weights."""

import numpy as np

from tripla.document import Sentence
from tripla.facts.assemble import fill
from tripla.tagging import schemes
from tripla.tagging.crf import Ragged
from tripla.tagging.folder import Architecture, Config
from tripla.tagging.model import Analysis, Relations
from tripla.text.tokens import tokenize
from tripla.training.labels.example import Example, Relation
from tripla.training.labels.from_tree import example_from_tree
from tripla.training.labels.tree import Node, Tree

HEADS = {
    "relations": list(schemes.RELATION_TAGS),
    "roles": list(schemes.ROLE_TAGS),
    "lists": list(schemes.LIST_TAGS),
    "entities": list(schemes.span_tags(schemes.ENTITY_LABELS)),
}


def decode(texts, examples, lang="en", offset=0):
    """One document's sentences, with the facts that these tags give."""
    sentences = []
    for text in texts:
        sentences.append(Sentence("doc", lang, offset, offset + len(text), text, [], []))
        offset += len(text) + 1
    batch = Ragged([len(example.words) for example in examples])

    def numbers(head, tags):
        return np.array([HEADS[head].index(tag) for tag in tags], np.intp)

    def joined(head):
        return [tag for e in examples for tag in e.tags.get(head, ["O"] * len(e.words))]

    found = [(n, e, relation) for n, e in enumerate(examples) for relation in e.relations]
    relations = found and Relations(
        sentences=np.array([n for n, _, _ in found]),
        batch=Ragged([len(e.words) for _, e, _ in found]),
        roles=numbers("roles", [role for *_, r in found for role in r.roles]),
        tokens=np.concatenate([np.arange(batch.starts[n], batch.ends[n]) for n, _, _ in found]),
        statuses=np.eye(3)[[schemes.STATUSES.index(r.status) for *_, r in found]],
        evidence=np.zeros(0),
        confidences=np.ones(len(found)),
        kinds=numbers("relations", [e.tags["relations"][r.anchor] for _, e, r in found]),
    )
    tags = {head: numbers(head, joined(head)) for head in ("lists", "entities")}
    config = Config(lang=lang, architecture=Architecture(heads=HEADS))
    tokens = [tokenize(text, lang) for text in texts]
    fill(sentences, tokens, Analysis(batch, tags, relations or None), config, 0)
    return sentences


def marked(*readings, status="asserted", kind="P-B", entities=""):
    """The text and tags of a sentence, written once for each relation as `word/ROLE/LIST`.

    A word without a role has none, and `~` stands for no space before a word.
    """
    rows = [[(f"{word}/O/O").split("/")[:3] for word in r.split()] for r in readings]
    text = " ".join(word for word, _, _ in rows[0]).replace(" ~", "")
    words = [word.lstrip("~") for word, _, _ in rows[0]]
    tags = {"lists": [tag for _, _, tag in rows[0]], "relations": [kind]}
    tags |= {"entities": entities.split()} if entities else {}
    relations = [Relation(0, [role for _, role, _ in row], status) for row in rows]
    return text, Example(words, tags, [r for r in relations if set(r.roles) != {"O"}])


def tagged(*readings, lang="en", offset=0, **options):
    text, example = marked(*readings, **options)
    return decode([text], [example], lang, offset)[0]


def tree(rows):
    """A tree and its entities, from words as `form/UPOS/head/deprel[/VerbForm[/lemma]]`.

    Heads count from 1. `UPOS=PER` puts the word in an entity, with any neighbour of that label.
    """
    nodes, entities, text = [], [], ""
    for index, row in enumerate(rows.split()):
        form, tag, head, deprel, verb_form, lemma = [*row.split("/"), "", ""][:6]
        text = text.rstrip() if form.startswith("~") else text
        (tag, _, label), form = tag.partition("="), form.lstrip("~")
        start, end = len(text), len(text) + len(form)
        lemma = lemma or form.lower()
        nodes.append(Node(index, start, end, form, lemma, tag, verb_form, int(head) - 1, deprel))
        if label and entities and entities[-1][1:] == (start - 1, label):
            start = entities.pop()[0]
        entities += [(start, end, label)] if label else []
        text += form + " "
    return Tree(text.strip(), nodes), entities


def labelled(parsed, entities, lang):
    """The sentence that the labelling rules' tags give for a tree."""
    return decode([parsed.text], [example_from_tree(parsed, lang, entities)], lang)[0]


def shown(sentence):
    """Each triple, with ` -` if negated, and ` <a: context>` or ` <h: context>`."""
    return [
        " | ".join(triple)
        + " -" * fact.negated
        + (f" <{fact.status[0]}: {fact.context.text}>" if fact.context else "")
        for fact in sentence.facts
        for triple in fact.triples
    ]
