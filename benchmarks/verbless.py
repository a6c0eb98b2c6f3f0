"""CaRB's scores with the relations that no verb carries, and without them.

    python benchmarks/verbless.py GOLD [--lang en] [--model DIR]

CaRB's gold has some appositions, and hardly any titles, places or actions as nouns. A true fact
of such a kind then counts against precision.
"""

import argparse
from pathlib import Path

import msgspec

from tripla import Extractor, Sentence, Source, TriplaError
from tripla.evaluation.carb import CarbScore
from tripla.evaluation.facts import FactsGold
from tripla.lang import DEFAULT
from tripla.tagging.model import Model, load_model
from tripla.text.tokens import tokenize


def with_verbs_only(sentence: Sentence, model: Model) -> Sentence:
    """A copy with the facts whose relation holds a verb of the text, by the model's own tags."""
    words, starts, _ = tokenize(sentence.text, sentence.lang)
    tags = model.sequences([words], ["pos"])[0]["pos"]
    verbs = [
        sentence.start + start
        for start, tag in zip(starts, tags, strict=True)
        if tag.startswith(("VERB", "AUX"))
    ]
    facts = [
        fact
        for fact in sentence.facts
        if any(start <= verb < end for start, end in fact.relation.spans for verb in verbs)
    ]
    return msgspec.structs.replace(sentence, facts=facts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, metavar="GOLD", help="in CaRB's layout")
    parser.add_argument("--lang", default=DEFAULT.code)
    parser.add_argument("--model", metavar="DIR")
    arguments = parser.parse_args()
    try:
        gold, model = FactsGold(arguments.gold), load_model(arguments.model or arguments.lang)
        extractor = Extractor(model.lang, model=arguments.model, lines=True)
        documents = extractor.batch([Source("gold", text) for text in gold.texts])
    except TriplaError as error:
        parser.error(str(error))
    sentences = [sentence for document in documents for sentence in document.sentences]
    verbal = [with_verbs_only(sentence, model) for sentence in sentences]
    for name, found in (("all kinds", sentences), ("verbs only", verbal)):
        score = gold.score(found).score
        if not isinstance(score, CarbScore):
            parser.error(f"{arguments.gold}: not in CaRB's layout")
        print(f"{name:12}F1 {100 * score.f1:.1f}   1-1 {100 * score.one_to_one_f1:.1f}")


if __name__ == "__main__":
    main()
