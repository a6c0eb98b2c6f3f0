"""The teacher's lessons, and the way from its labels to the ranker's."""

import random

import numpy as np
import pytest

pytest.importorskip("torch")

from recipes.pronouns import read_gold
from recipes.references.corpora import countries_of
from recipes.references.examples import Problem, from_links
from recipes.references.labels import LEVELS, Links
from recipes.references.reading import Reading
from recipes.references.teacher.lessons import UNSAID, as_pronouns, from_chains
from tripla.references.resolver import resolver_for
from tripla.tagging.model import load_model

TREEBANK = """# newdoc id = one
# text = Ann and Bob met. They left.
1 Ann Ann PROPN _ _ 4 nsubj _ Entity=(1-person(2-person)
2 and and CCONJ _ _ 3 cc _ _
3 Bob Bob PROPN _ _ 1 conj _ Entity=(3-person)1)
4 met meet VERB _ VerbForm=Fin 0 root _ SpaceAfter=No
5 . . PUNCT _ _ 4 punct _ _
6 They they PRON _ _ 7 nsubj _ Entity=(1-person)
7 left leave VERB _ VerbForm=Fin 4 parataxis _ SpaceAfter=No
8 . . PUNCT _ _ 7 punct _ _
"""


def test_a_dropped_subject_leaves_its_chain_to_the_verb(tmp_path):
    lines = (n if n.startswith("#") else n.replace(" ", "\t") for n in TREEBANK.splitlines())
    (path := tmp_path / "one.conllu").write_text("\n".join(lines) + "\n\n")
    words = as_pronouns(from_chains(read_gold(path)[0]).words, random.Random(1))
    assert [word.form for word in words] == ["Ann", "and", "Bob", "met", ".", "Left", "."]
    assert words[5].verb == UNSAID
    assert [word.form for word in words if word.chain == words[5].asks] == ["and"]


@pytest.mark.parametrize(
    ("lang", "text", "links", "wanted"),
    [
        ("en", "Mary Moss met John Hale. He left.", [("He", "John")], {"John Hale"}),
        (
            "en",
            "Mary Moss and John Hale met. They left.",
            [("They", "and")],
            {"Mary Moss and John Hale"},
        ),
        ("en", "Microsoft grew. It is clear why.", [], set()),
        (
            "pt",
            "Ana Sousa é escritora. Nasceu em Braga.",
            [("Nasceu", "Ana"), ("Nasceu", "Nasceu")],
            {"Ana Sousa"},
        ),
    ],
)
def test_links_between_words_become_right_candidates(lang, text, links, wanted):
    resolver = resolver_for(model := load_model(lang))
    reading = Reading([text], model, resolver.lexicon, countries_of(lang), lines=False)
    problem = Problem(reading, (resolver.weights.probes, resolver.weights.probe_scales))
    rows = [(0, text.index(one), text.index(other), LEVELS) for one, other in links]
    examples = from_links(problem, Links(*np.array(rows, np.intp).reshape(-1, 4).T), complete=True)
    right = problem.candidates[-1, examples.right[-1, :-1]]
    assert {text[slice(*reading.spans[n])] for n in right} - {"escritora"} == wanted
    assert examples.right[-1, -1] == (not wanted)
    assert examples.weights[-1] == 1
