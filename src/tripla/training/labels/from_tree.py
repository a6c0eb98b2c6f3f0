"""All the labels that a dependency tree gives."""

from tripla.document import standard_label
from tripla.lang import language
from tripla.tagging.schemes import AMOUNT_LABELS
from tripla.training.labels.clauses import Clauses
from tripla.training.labels.example import Example, add_relations, tags_of_spans
from tripla.training.labels.expressions import (
    detach_opening,
    join_names,
    join_prepositions,
    join_quoted,
    join_rates,
)
from tripla.training.labels.gapping import mend_gaps
from tripla.training.labels.lists import list_tags
from tripla.training.labels.normalise import (
    join_hyphenated,
    mend_appositions,
    mend_attachments,
    mend_obligations,
    mend_relations,
    mend_reports,
    on_own_tokens,
    promote_copulas,
)
from tripla.training.labels.phrases import Phrases
from tripla.training.labels.tree import Tree

_IN_CHUNK = ("det", "amod", "nummod", "compound", "flat", "goeswith", "nmod:poss", "nmod:desc")


def example_from_tree(
    tree: Tree, lang: str, entities: list[tuple[int, int, str]] | None = None
) -> Example | None:
    """None where the tree is broken. `entities` are stretches of the text, where known."""
    own = on_own_tokens(tree, lang)
    if own is None:
        return None
    tags = {"pos": [node.tag for node in own.nodes], "chunks": _chunk_tags(own)}
    example = Example([node.form for node in own.nodes], tags)
    if entities is not None:
        tags["entities"] = tags_of_spans([(n.start, n.end) for n in own.nodes], entities)
        _mark_names(own, tags["entities"])
    _normalise(own, lang)
    example.arcs = [node.index if node.head < 0 else node.head for node in own.nodes]
    phrases = Phrases(own, language(lang))
    tags["lists"] = list_tags(phrases, tags.get("entities", []))
    phrases.later_members = {index for index, tag in enumerate(tags["lists"]) if tag == "NEXT"}
    add_relations(example, list(Clauses(phrases)))
    return example


def _normalise(tree: Tree, lang: str) -> None:
    words = language(lang)
    detach_opening(tree, words)
    join_names(tree)
    join_quoted(tree)
    join_hyphenated(tree)
    join_prepositions(tree, words)
    join_rates(tree, words)
    mend_attachments(tree, words.syntax)
    mend_relations(tree, words.syntax)
    mend_obligations(tree, words.syntax)
    mend_reports(tree, words.syntax)
    mend_gaps(tree, words)
    promote_copulas(tree, lang)
    mend_appositions(tree, words.syntax)


def _mark_names(tree: Tree, tags: list[str]) -> None:
    number = 0
    for node, tag in zip(tree.nodes, tags, strict=True):
        if tag != "O":
            number += tag.startswith("B-")
            node.entity = standard_label(tag[2:])
            node.name = 0 if node.entity in AMOUNT_LABELS else number


def _chunk_tags(tree: Tree) -> list[str]:
    """Noun chunks: a noun with its determiners and adjectives, without further phrases."""
    tags = ["O"] * len(tree.nodes)
    for noun in tree.nodes:
        if noun.pos not in ("NOUN", "PROPN", "PRON"):
            continue
        if noun.deprel in _IN_CHUNK or noun.relation in (*_IN_CHUNK, "fixed"):
            continue
        members = {noun.index} | {n.index for c in noun.having(*_IN_CHUNK) for n in c.subtree()}
        members |= {
            c.index
            for c in noun.children
            if c.form == "-" and {c.index - 1, c.index + 1} <= members
        }
        first = last = noun.index
        while first - 1 in members:
            first -= 1
        while last + 1 in members:
            last += 1
        if set(tags[first : last + 1]) == {"O"}:
            tags[first : last + 1] = ["B-NP"] + ["I-NP"] * (last - first)
    return tags
