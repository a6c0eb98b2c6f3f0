"""Fits the linear probes that read a mention's traits off the network's states."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch

from recipes.pronouns import Gold
from recipes.references.reading import Reading
from tripla.references import words as w
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL
from tripla.references.traits import FEMININE, PERSON, TRAITS
from tripla.tagging.crf import Floats

_RELATIONS = {
    "subject": ("nsubj", "nsubj:pass", "nsubj:outer", "expl"),
    "object": ("obj", "iobj"),
    "oblique": ("obl", "obl:agent", "obl:unmarked"),
    "modifier": ("nmod", "nmod:unmarked"),
    "possessor": ("nmod:poss", "det"),
    "compound": ("compound", "amod", "flat", "flat:name", "nmod:desc"),
    "conjunct": ("conj",),
    "apposed": ("appos",),
}
_KINDS = {"person": w.PER, "organisation": w.ORG, "place": w.LOC | w.COUNTRY}
_CLAUSES = ("ccomp", "advcl", "acl", "csubj", "parataxis")
_DECAY = 3.0
# States and word vectors are integers to 127, and so are the weights: the sums stay exact.
LEVELS = 127


def _is_main(gold: Gold, word: int) -> bool:
    while word >= 0 and not gold.tree[word].deprel.startswith(_CLAUSES):
        word = gold.heads[word]
    return word < 0


def _verb_labels(gold: Gold, verb: int, below: dict[int, list[str]]) -> dict[str, bool]:
    word = gold.tree[verb]
    clause = gold.heads[verb] if word.deprel.startswith(("aux", "cop")) else verb
    said = any("subj" in relation for relation in below[clause])
    if "Person=3" not in word.feats or "Mood=" not in word.feats:
        return {"unsaid": False}
    labels = dict.fromkeys((*_RELATIONS, "predicate", "expletive"), False)
    labels |= {"subject": True, "main_subject": gold.heads[clause] < 0}
    labels |= {"main_clause": _is_main(gold, clause), "plural_verb": "Number=Plur" in word.feats}
    return labels | {"unsaid": not said}


def _nominal_labels(gold: Gold, head: int, below: dict[int, list[str]]) -> dict[str, bool]:
    word = gold.tree[head]
    labels = {trait: word.deprel in relations for trait, relations in _RELATIONS.items()}
    labels["main_subject"] = labels["subject"] and gold.heads[gold.heads[head]] < 0
    labels |= {"predicate": "cop" in below[head], "expletive": word.deprel == "expl"}
    labels["main_clause"] = _is_main(gold, head)
    if word.upos in ("NOUN", "PROPN") and "Number=" in word.feats:
        labels["plural"] = "Number=P" in word.feats
        if "Gender=" in word.feats:
            labels["feminine"] = "Gender=Fem" in word.feats
    return labels


def treebank_labels(reading: Reading, golds: Sequence[Gold]) -> Floats:
    """(mentions, TRAITS): 1, 0, or NaN where the treebank does not say."""
    m = reading.mentions
    labels = np.full((m.size, len(TRAITS)), np.nan, np.float32)
    for number, gold in enumerate(golds):
        below = defaultdict(list)
        for word, head in zip(gold.tree, gold.heads, strict=True):
            below[head].append(word.deprel)
        types = dict(re.findall(r"\((\d+)-(\w+)", " ".join(word.misc for word in gold.tree)))
        for mention in np.flatnonzero((reading.texts == number) & (m.kind != GROUP)).tolist():
            words, kind = gold.words(reading.spans[mention]), m.kind[mention]
            if kind == DROPPED:
                found = _verb_labels(gold, words[0], below)
            else:
                pronoun = next((n for n in words if gold.tree[n].upos == "PRON"), None)
                head = pronoun if kind == PERSONAL and pronoun else gold.head(words)
                found = _nominal_labels(gold, head, below)
                if kind != PERSONAL and (named := types.get(gold.chain(words) or "")):
                    found |= {own: named[:5] == own[:5] for own in _KINDS}
            for trait, value in found.items():
                labels[mention, TRAITS.index(trait)] = value
    return labels


def lexical_labels(reading: Reading, nouns_too: bool) -> Floats:
    """What names show by their label and given name, and nouns by the names they describe."""
    m, structure, text = reading.mentions, reading.structure, reading.mentions.text
    labels = np.full((m.size, len(TRAITS)), np.nan, np.float32)
    full = (structure.classes == w.PER) & (m.end - m.first > 1) & text.has(w.MAN | w.WOMAN, m.first)
    labels[full, FEMININE] = text.has(w.WOMAN, m.first[full])
    if not nouns_too:
        return labels
    names, nouns = (m.kind == NAME) & (structure.classes > 0), np.flatnonzero(m.kind == COMMON)
    stems = {
        token: text.word(token).lower().removesuffix("s").removesuffix("e")
        for token in np.append(m.head[nouns], m.title[m.title >= 0]).tolist()
    }
    uses = defaultdict(list)
    for noun in nouns[names[structure.thing[nouns]]].tolist():
        uses[stems[m.head[noun]]].append(structure.classes[structure.thing[noun]])
    for name in np.flatnonzero(names & (m.title >= 0)).tolist():
        uses[stems[m.title[name]]].append(structure.classes[name])
    usual = {stem: max(set(own), key=own.count) for stem, own in uses.items() if len(own) > 1}
    classes = np.where(names, structure.classes, w.classes_of(text.codes[m.head]))
    for noun in nouns[classes[nouns] == 0].tolist():
        classes[noun] = usual.get(stems[m.head[noun]], 0)
    known = names | (m.kind == COMMON)
    for column, bits in enumerate(_KINDS.values(), PERSON):
        labels[known, column] = classes[known] & bits != 0
    return labels


def fit_probes(readings: Sequence[Reading], labels: Sequence[Floats]) -> tuple[Floats, Floats]:
    """The arguments of `tripla.references.traits.probed`."""
    known = [~np.isnan(own).all(1) for own in labels]
    rows = [reading.inputs[own] for reading, own in zip(readings, known, strict=True)]
    wanted = [rows[own] for rows, own in zip(labels, known, strict=True)]
    return _regressions(np.concatenate(rows), np.concatenate(wanted))


def as_integers(weights: torch.Tensor, bias: torch.Tensor) -> tuple[Floats, Floats]:
    """Probes of inputs from -1 to 1, as `tripla.references.traits.probed` takes them."""
    step = weights.abs().amax(0).clamp(min=1e-6) / LEVELS
    return (weights / step).round().numpy(), torch.stack([step / LEVELS, bias]).numpy()


def _regressions(rows: Floats, labels: Floats) -> tuple[Floats, Floats]:
    """Logistic ones, a column of labels each: integer weights, then a factor and a bias."""
    inputs, wanted = torch.from_numpy(rows) / LEVELS, torch.from_numpy(labels)
    counted, mean = ~wanted.isnan(), inputs.mean(0)
    wanted, inputs = wanted.nan_to_num(), inputs - mean
    # In whitened coordinates, and with each trait on its own scale, a few dozen steps suffice.
    values, vectors = torch.linalg.eigh(inputs[::4].T @ inputs[::4] * 4 / len(inputs))
    whiten, counts = vectors / (values + 0.01).sqrt(), counted.sum(0).clamp(min=1)
    free = torch.zeros(inputs.shape[1], wanted.shape[1], requires_grad=True)
    bias = torch.zeros(wanted.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([free, bias], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        weights = whiten @ free
        errors = torch.nn.functional.binary_cross_entropy_with_logits(
            inputs @ weights + bias, wanted, counted, reduction="none"
        )
        total: torch.Tensor = ((errors.sum(0) + _DECAY * weights.square().sum(0)) / counts).sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    weights = (whiten @ free).detach()
    return as_integers(weights, bias.detach() - mean @ weights)
