"""The label stage: treebanks and the teacher's analyses, as examples for the student."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

import msgspec

import tripla
from recipes.shipped import english_trees, portuguese_trees
from recipes.shipped.annotate import Record, read_records
from recipes.shipped.corpora import CUES, TREEBANKS
from recipes.shipped.leaks import letters_and_digits
from recipes.shipped.names.corrections import FOLDER as CORRECTIONS
from recipes.shipped.names.corrections import Corrections
from recipes.shipped.names.spans import example_from_entities
from recipes.shipped.names.stage import names_of
from recipes.shipped.names.swapping import NameSwapper
from recipes.shipped.pieces import Entities
from recipes.shipped.plain import PlainSentences
from recipes.shipped.rewording import reworded
from recipes.shipped.run import NAMES, Run
from tripla.training.labels.example import Example
from tripla.training.labels.from_tree import example_from_tree
from tripla.training.labels.tree import Tree, tree_of
from tripla.writers.atomic import whole_file

MAX_TOKENS = 64  # longer sentences are too few to fill a batch of one length

# What share of an epoch's sentences is rewritten, and how: users' text is often like this.
_RECASINGS = ((0.06, str.lower), (0.04, str.upper), (0.015, str.title))
_WITHOUT_STOP, _OTHER_NAMES = 0.15, 0.35
# Composed sentences: for each parsed one, and the share of them that an epoch takes.
_PLAIN_SHARE, _PLAIN_AN_EPOCH = {"en": 0.7, "pt": 1.3}, 0.65
_LEAST_SURENESS = 0.915  # the teacher's mean probability of a tree's arcs, where it gives one
_COMPOSING = ("labels", "english_trees", "rewording", "plain", "grammar", "stock", "pieces")
_TREE_OF: dict[str, Callable[[Record], Tree]] = {
    "en": english_trees.tree_of_record,
    "pt": portuguese_trees.tree_of_record,
}


@dataclass
class Labelled:
    """Examples by where their labels come from. A missing head is filled in by the teacher."""

    lang: str
    treebank: list[Example] = field(default_factory=list)
    entity_corpus: list[Example] = field(default_factory=list)
    narrow_corpus: list[Example] = field(default_factory=list)
    corrected: list[Example] = field(default_factory=list)
    cued: list[Example] = field(default_factory=list)
    taught: list[Example] = field(default_factory=list)
    reworded: list[Example] = field(default_factory=list)
    plain: list[Example] = field(default_factory=list)

    @cached_property
    def _swapper(self) -> NameSwapper:
        return NameSwapper(
            [*self.treebank, *self.entity_corpus, *self.corrected, *self.cued, *self.taught]
        )

    def epoch(self, rng: random.Random) -> list[Example]:
        # The Portuguese teacher learned from its treebank; the English one is better than a
        # treebank of web text for most prose.
        repeats = 2 if self.lang == "pt" else 1
        examples = [
            *self.treebank * repeats,
            *self.entity_corpus * (1 + repeats),
            *self.corrected * 2,
            *self.narrow_corpus,
            *self.cued,
            *self.taught,
            *rng.sample(self.reworded, min(len(self.reworded), len(self.cued + self.taught) // 4)),
        ]
        swap = self._swapper.varied
        examples = [swap(e, rng) if rng.random() < _OTHER_NAMES else e for e in examples]
        plain = rng.sample(self.plain, round(_PLAIN_AN_EPOCH * len(self.plain)))
        examples += [swap(example, rng) for example in plain]
        return [_rewritten(example, rng) for example in examples]


def _rewritten(example: Example, rng: random.Random) -> Example:
    draw = rng.random()
    for share, recase in _RECASINGS:
        if 0 <= draw < share:
            example = msgspec.structs.replace(example, words=list(map(recase, example.words)))
        draw -= share
    last = len(example.words) - 1
    if example.words[-1] != "." or not last or last in example.arcs or rng.random() > _WITHOUT_STOP:
        return example
    if any(relation.roles[-1] != "O" for relation in example.relations):
        return example
    return Example(
        example.words[:-1],
        {head: tags[:-1] for head, tags in example.tags.items()},
        [msgspec.structs.replace(r, roles=r.roles[:-1]) for r in example.relations],
        example.arcs[:-1],
    )


def labels_folder(run: Run) -> Path:
    """Named after the rules and the names, so that a change to either starts a new student."""
    package, digest = Path(tripla.__file__).parent, blake2b(digest_size=4)
    here = Path(__file__).parent
    rules = [*package.glob("training/labels/*.py"), package / "lang" / run.lang / "syntax.py"]
    rules += [*here.glob(f"templates/{run.lang}/*.txt"), *(here / f"{n}.py" for n in _COMPOSING)]
    for path in [*sorted(rules), run.work / NAMES, CORRECTIONS / f"{run.lang}.txt"]:
        digest.update(path.read_bytes())
    return run.work / f"labels-{digest.hexdigest()}"


def label(run: Run) -> Labelled:
    names_of(run)
    if not (path := labels_folder(run) / "examples.msgpack").exists():
        path.parent.mkdir(exist_ok=True)
        with whole_file(path) as part:
            part.write_bytes(msgspec.msgpack.encode(_label(run)))
    return msgspec.msgpack.decode(path.read_bytes(), type=Labelled)


def _label(run: Run) -> Labelled:
    lang, corpora, names = run.lang, run.corpora, names_of(run)
    labelled, rng, plain = Labelled(lang), random.Random(0), PlainSentences(lang)

    def keep(group: list[Example], tree: Tree, entities: Entities | None) -> None:
        example = example_from_tree(tree, lang, entities)
        if example and len(example.words) <= MAX_TOKENS:
            group.append(example)
            copy = entities is not None and reworded(tree, entities, lang, rng)
            if copy and (example := example_from_tree(copy[0], lang, copy[1])):
                labelled.reworded.append(example)

    corrections = Corrections(lang, names.taught.keys() - names.gold.keys())
    taught = {text: corrections.of(text, found) for text, found in names.taught.items()}
    used, unparsed, names_alone = set(), dict(names.gold), set(corrections.names)
    for sentence in corpora.treebank(*TREEBANKS[lang]):
        keep(labelled.treebank, tree := tree_of(sentence), taught.get(sentence.text))
        if lang == "pt":  # the English treebanks are web text, of which templates need none
            plain.collect(tree, taught.get(sentence.text, []))
        used.add(letters_and_digits(sentence.text))
    for text, record in {r["text"]: r for r in read_records(run.work) if r["words"]}.items():
        if record.get("sureness", 1) < _LEAST_SURENESS:
            continue
        if text in unparsed:
            keep(labelled.entity_corpus, _TREE_OF[lang](record), unparsed.pop(text))
        elif letters_and_digits(text) not in used and text not in corpora.held_out:
            group = labelled.cued if CUES[lang].search(text) else labelled.taught
            group = labelled.corrected if text in names_alone else group
            keep(group, tree := _TREE_OF[lang](record), taught[text])
            plain.collect(tree, taught[text])
            names_alone.discard(text)
    for group, texts in (
        (labelled.entity_corpus, unparsed),
        (labelled.narrow_corpus, names.narrow),
        # Those of the treebanks too, which so come more often for their names alone.
        (labelled.corrected, {text: taught[text] for text in sorted(names_alone)}),
    ):
        examples = (example_from_entities(text, lang, found) for text, found in texts.items())
        group += [example for example in examples if 0 < len(example.words) <= MAX_TOKENS]
    drawn = plain.draw(round(_PLAIN_SHARE[lang] * len(labelled.cued + labelled.taught)), rng)
    composed = (example_from_tree(tree, lang, entities) for tree, entities in drawn)
    labelled.plain = [example for example in composed if example]
    return labelled
