"""Runs a language's name labelling once, and keeps the result."""

import msgspec

from recipes.shipped.annotate import read_records
from recipes.shipped.names.english import english_names
from recipes.shipped.names.portuguese import portuguese_names
from recipes.shipped.names.spans import Names
from recipes.shipped.run import NAMES, Run
from tripla.training.embedders.compact import CompactEmbedder
from tripla.writers.atomic import whole_file


def names_of(run: Run) -> Names:
    if not (path := run.work / NAMES).exists():
        records = read_records(run.work)
        if run.lang == "en":
            names = english_names(run.corpora, records, CompactEmbedder(*run.prior), run.work)
        else:
            names = portuguese_names(run.corpora, records)
        with whole_file(path) as part:
            part.write_bytes(msgspec.json.encode(names))
    return msgspec.json.decode(path.read_bytes(), type=Names)
