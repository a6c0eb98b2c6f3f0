"""The way from the labelled passages' offsets to the ranker's answers."""

import numpy as np
import pytest

pytest.importorskip("torch")

from recipes.references.corpora import countries_of
from recipes.references.examples import Problem, from_links
from recipes.references.labels import Links
from recipes.references.reading import Reading
from tripla.references.resolver import resolver_for
from tripla.tagging.model import load_model


@pytest.mark.parametrize(
    ("lang", "text", "links", "wanted"),
    [
        ("en", "Mary Moss met John Hale. He left.", [("He", "He"), ("He", "John")], {"John Hale"}),
        (
            "en",
            "Mary Moss and John Hale met. They left.",
            [("They", "They"), ("They", "and")],
            {"Mary Moss and John Hale"},
        ),
        ("en", "Microsoft grew. It is clear why.", [("It", "It")], set()),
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
    rows = [(0, text.index(one), text.index(other)) for one, other in links]
    examples = from_links(problem, Links(*np.array(rows, np.intp).reshape(-1, 3).T))
    right = problem.candidates[-1, examples.right[-1, :-1]]
    assert {text[slice(*reading.spans[n])] for n in right} - {"escritora"} == wanted
    assert examples.right[-1, -1] == (not wanted)
    assert examples.weights[-1] == 1
