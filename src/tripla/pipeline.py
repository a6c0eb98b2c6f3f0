"""One model over a block of sentences: tokens, tags, facts, references."""

from collections.abc import Sequence
from dataclasses import dataclass

from tripla.document import Sentence
from tripla.facts.assemble import HEADS, Tokens, fill
from tripla.facts.from_predicates import replace_facts
from tripla.references import add_references
from tripla.tagging.model import Analysis, Model, load_model
from tripla.tagging.predicates import PREDICATES, read_predicates
from tripla.text.tokens import tokenize


@dataclass(slots=True)
class Block:
    """Sentences in reading order, with the tokens and the network's states behind their facts."""

    sentences: list[Sentence]
    tokens: list[Tokens]
    analysis: Analysis
    model: Model
    firsts: Sequence[int]  # the sentences that start a document, whose names may repeat


def analyse(
    sentences: list[Sentence], model: Model, min_confidence: float, firsts: Sequence[int] = ()
) -> Block:
    """Fill in the sentences' entities, facts and references. None may be empty.

    `firsts` are the sentences that start a document. Without them, each sentence is one.
    """
    firsts = firsts or range(len(sentences))
    tokens = [tokenize(sentence.text, model.lang) for sentence in sentences]
    words = [words for words, _, _ in tokens]
    # The paper's tags give no stance and no entities. Those come from the shipped model.
    tagger = load_model(model.lang) if PREDICATES in model.heads else model
    analysis = tagger.analyse(words, (*HEADS, "pos", "chunks"))  # for references
    least = min_confidence if tagger is model else 0
    fill(sentences, tokens, analysis, tagger.config, least, firsts)
    if tagger is not model:
        readings = read_predicates(model, words)
        for sentence, own, reading in zip(sentences, tokens, readings, strict=True):
            replace_facts(sentence, own, reading, min_confidence)
    add_references(sentences, tokens, analysis, tagger, firsts)
    return Block(sentences, tokens, analysis, tagger, firsts)
