"""The sentences that a user tries first, from raw text.

Each line of `plain/` is a text and its model-labelled relations, with one word for each end. A `!`
marks a relation that the text does not have. A few are lost with a name that the model mislabels.
"""

from collections import defaultdict
from pathlib import Path
from statistics import mean

import pytest

import tripla
from tripla.schemas.definition import GENERAL_TYPES


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_plain_sentences_give_every_built_in_relation(lang):
    extractor, hits = tripla.Extractor(lang, schema="general"), defaultdict(list)
    for line in (Path(__file__).with_name("plain") / f"{lang}.txt").read_text("utf-8").splitlines():
        text, expected = line.split(" => ")
        found = [r for sentence in extractor.extract(text).sentences for r in sentence.relations]
        for triple in expected.split("; "):
            subject, name, target = triple.lstrip("!").split()
            hit = any(
                r.type == name and subject in r.subject.text and target in r.object.text
                for r in found
            )
            if triple.startswith("!"):
                assert not hit, line
            else:
                hits[name].append(hit)
    assert [t.name for t in GENERAL_TYPES if mean(hits[t.name]) < 0.5] == []
    assert mean(hit for own in hits.values() for hit in own) > 0.9
