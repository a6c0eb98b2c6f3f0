"""`tripla train entities --method crf`."""

import argparse
import math
import sys

from tripla.classic.crf import has_capitals, is_crf_folder, train_crf
from tripla.corpora.entities import language_of, read_entities, tagged_sentences
from tripla.errors import InputError
from tripla.evaluation.entities import check_labels, entity_table, score_entities
from tripla.evaluation.predictions import predict_entities
from tripla.lang import DEFAULT
from tripla.tagging.entity_crf import CrfSettings
from tripla.writers.atomic import whole_folder

_DEFAULT = CrfSettings(DEFAULT.code)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("--method crf")
    group.add_argument(
        "--lowercase", action="store_true", help="the model lower-cases all it reads"
    )
    group.add_argument("--c1", type=float, default=_DEFAULT.c1, help="L1 penalty: %(default)s")
    group.add_argument("--c2", type=float, default=_DEFAULT.c2, help="L2 penalty: %(default)s")


def run(arguments: argparse.Namespace) -> int:
    out, labels = arguments.out, arguments.labels
    iterations = _DEFAULT.iterations if arguments.epochs is None else arguments.epochs
    if not 0 < iterations < 10**9:
        raise InputError("--epochs must be above 0")
    if not all(0 <= penalty < math.inf for penalty in (arguments.c1, arguments.c2)):
        raise InputError("--c1 and --c2 must be numbers from 0 up")
    documents = [document for path in arguments.train for document in read_entities(path)]
    dev = read_entities(arguments.dev) if arguments.dev else []
    check_labels(labels, documents)
    lang = arguments.lang
    if lang == "auto":
        lang = language_of((document.text for document in documents), arguments.train[0])
    sentences = tagged_sentences(documents, lang, labels)
    caseless = not has_capitals(sentences)
    if caseless:
        print(
            "tripla: the corpus has no capitals to learn from, so this model will lower-case all "
            "it reads; on ordinary text, one trained with capitals is far more accurate",
            file=sys.stderr,
        )
    lowercase = arguments.lowercase or caseless
    settings = CrfSettings(lang, lowercase, arguments.c1, arguments.c2, iterations)
    # A folder that holds anything but one of these models is never replaced.
    only_a_model = is_crf_folder(out) and len(list(out.iterdir())) <= 2
    with whole_folder(out, overwrite=arguments.overwrite and only_a_model) as draft:
        print(f"tripla: training on {len(sentences)} sentences ({lang})", file=sys.stderr)
        train_crf(sentences, settings, draft)
    if dev:
        print(entity_table(score_entities(dev, predict_entities(dev, lang, out), labels)))
    return 0
