"""The clauses, speakers and names of parsed sentences, kept for composing new ones."""

import re
from collections import defaultdict
from dataclasses import replace

from recipes.shipped.inflection import Inflector
from recipes.shipped.pieces import Entities, Subtree, piece_of
from tripla.lang import language
from tripla.training.labels.example import tags_of_spans
from tripla.training.labels.normalise import promote_copulas
from tripla.training.labels.tree import Node, Tree

_IN_PHRASE = {"det", "amod", "nummod", "compound", "flat", "nmod", "case", "fixed"}
_IN_CLAUSE = ("aux", "obj", "iobj", "obl", "xcomp", "compound", "expl", "advmod")
_MOST_IN_PHRASE, _MOST_IN_CLAUSE, _MOST_IN_WHOLE, _MOST_IN_SOURCE = 6, 14, 24, 30  # tokens
_ENOUGH = 40_000  # sentences
_NOT_PLAIN = re.compile(r'["“”«»?!:;]')


class Stock:
    """Lists that are keyed by a bool hold singular phrases under False, and plural under True."""

    def __init__(self, lang: str) -> None:
        self.lang, self.words, self.inflector = lang, language(lang).syntax, Inflector(lang)
        self.sentences: list[Subtree] = []
        self.clauses: list[Subtree] = []
        # A subject, and a verb phrase without auxiliaries, which can take any form.
        self.bare: dict[bool, list[tuple[Subtree, Subtree]]] = {False: [], True: []}
        self.speakers: dict[bool, list[Subtree]] = {False: [], True: []}
        self.transitive: dict[str, list[tuple[Subtree, Node, Subtree]]] = defaultdict(
            list
        )  # by lemma
        self.things: dict[bool, list[Subtree]] = {False: [], True: []}  # by having a determiner
        self.entities: dict[str, list[Subtree]] = defaultdict(list)  # by label
        self.tags: dict[str, str] = {}
        self._seen = 0

    def collect(self, tree: Tree, entities: Entities) -> None:
        self._seen += 1
        # Later sentences still give a share, since a corpus may come one source after another.
        if len(tree.nodes) > _MOST_IN_SOURCE or self._seen % (1 + self._seen // _ENOUGH):
            return
        tree = Tree(tree.text, [replace(node) for node in tree.nodes])
        if not tree.link():
            return
        promote_copulas(tree, self.lang)
        tags = tags_of_spans([(node.start, node.end) for node in tree.nodes], entities)
        for node, tag in zip(tree.nodes, tags, strict=True):
            node.entity = tag
            self.tags[node.word] = node.tag
        self._collect_entities(tree)
        for verb in (node for node in tree.nodes if node.pos in ("VERB", "AUX")):
            self.inflector.see(verb)
            self._collect_phrases(verb)
            if verb.head < 0 and not _NOT_PLAIN.search(tree.text):
                self._collect_clause(tree, verb)

    def is_plural(self, subject: Node, verb: Node) -> bool:
        if self.words.person_endings:
            return bool(re.search(self.words.person_endings, verb.word))
        plural_noun = subject.pos == "NOUN" and subject.word != subject.lemma
        return plural_noun or subject.word in ("they", "we", "you") or bool(subject.having("conj"))

    def _collect_entities(self, tree: Tree) -> None:
        for first in (node for node in tree.nodes if node.entity.startswith("B-")):
            end = first.index + 1
            while end < len(tree.nodes) and tree.nodes[end].entity.startswith("I-"):
                end += 1
            inside = range(first.index, end)
            tops = [n for n in tree.nodes[first.index : end] if n.head not in inside]
            if len(tops) == 1 and tops[0].pos in ("PROPN", "NOUN", "NUM"):
                top = tops[0]
                others = [n for n in tree.nodes[first.index : end] if n is not top]
                words = [
                    piece_of(n, []).under(n.deprel if n.head == top.index else "flat")
                    for n in others
                ]
                cut = top.index - first.index
                name = Subtree(piece_of(top, []).node, words[:cut], words[cut:])
                self.entities[first.entity[2:]].append(name)
                joined = any(word.word in self.words.conjunction for word in others)
                if joined and top.pos == "PROPN" and first.entity[2:] in ("ORG", "LOC"):
                    self.entities["JOINED"].append(name)

    def _collect_phrases(self, verb: Node) -> None:
        subjects, objects = (list(filter(_is_simple, verb.having(r))) for r in ("nsubj", "obj"))
        usable = verb.verb_form == "Fin" or (not self.words.person_endings and verb.pos == "VERB")
        if subjects and objects and usable and not verb.having("aux:pass", "compound", "expl"):
            self.transitive[verb.lemma].append((piece_of(subjects[0]), verb, piece_of(objects[0])))
        for thing in (o for o in objects if not o.having("case", "nmod")):
            self.things[bool(thing.having("det"))].append(piece_of(thing))
        speaks = verb.lemma in self.words.saying and verb.having("ccomp")
        for subject in subjects if verb.verb_form == "Fin" else ():
            if speaks or subject.entity[2:] in ("PER", "ORG"):
                self.speakers[self.is_plural(subject, verb)].append(piece_of(subject))

    def _collect_clause(self, tree: Tree, verb: Node) -> None:
        subjects = [s for s in verb.having("nsubj") if s.index < verb.index]
        tensed = any(node.verb_form == "Fin" for node in (verb, *verb.having("aux")))
        if len(subjects) != 1 or not tensed or verb.having("ccomp", "parataxis", "csubj", "cc"):
            return
        if len(tree.nodes) <= _MOST_IN_WHOLE and tree.nodes[-1] in verb.having("punct"):
            self.sentences.append(piece_of(verb, verb.children[:-1]))
        subject = subjects[0]
        later = [c for c in verb.having(*_IN_CLAUSE) if c.index > subject.index]
        kept = [c for c in later if _is_unbroken(c) and c.word not in self.words.connective]
        lost = [c for c in later if c not in kept and c.relation not in ("obl", "advmod")]
        size = sum(len(node.subtree()) for node in (subject, *kept))
        complete = any(c.relation in ("obj", "obl", "xcomp") for c in kept)
        if lost or not complete or size >= _MOST_IN_CLAUSE or not _is_unbroken(subject):
            return
        self.clauses.append(piece_of(verb, [subject, *kept]))
        simple = verb.tag == "VERB" and all(c.index > verb.index for c in kept)
        if simple and verb.verb_form == "Fin" and subject.word not in ("i", "eu", "nós", "there"):
            pair = piece_of(subject), piece_of(verb, kept)
            self.bare[self.is_plural(subject, verb)].append(pair)


def _is_unbroken(node: Node) -> bool:
    words = node.subtree()
    marks = [word for word in words if word.tag == "PUNCT" and word.form != "-"]
    whole = words[-1].index - words[0].index == len(words) - 1
    return whole and not marks and not words[0].entity.startswith("I-")


def _is_simple(node: Node) -> bool:
    words = node.subtree()
    if node.pos not in ("NOUN", "PROPN") or len(words) > _MOST_IN_PHRASE:
        return False
    return _is_unbroken(node) and all(w.relation in _IN_PHRASE for w in words if w is not node)
