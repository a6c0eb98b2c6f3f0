"""Scores facts against a CaRB or BenchIE file, whichever system found them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from tripla.corpora.benchie import SENTENCE_LINE, read_benchie, read_benchie_output
from tripla.corpora.carb import read_carb, read_carb_output
from tripla.corpora.lines import read_lines
from tripla.document import Sentence
from tripla.errors import InputError
from tripla.evaluation.benchie import score_benchie, triples_of
from tripla.evaluation.carb import CarbScore, extractions_of, score_carb
from tripla.evaluation.matching import rejoin, sentence_key
from tripla.evaluation.scores import Score


class FactsReport(msgspec.Struct, frozen=True):
    benchmark: str
    sentences: int
    answered: int  # gold sentences with at least one prediction
    predictions: int
    elsewhere: int  # predictions from sentences that the gold lacks, which are not scored
    score: CarbScore | Score


class FactsGold:
    """A gold file, in either layout."""

    def __init__(self, path: Path) -> None:
        self.path = path
        is_benchie = any(SENTENCE_LINE.match(line.strip()) for line in read_lines(path))
        self.clusters = read_benchie(path) if is_benchie else []
        self.tuples = [] if is_benchie else read_carb(path)
        texts = [s.text for s in self.clusters] + [row.sentence for row in self.tuples]
        self.texts = list({sentence_key(text): text for text in reversed(texts)}.values())[::-1]

    def score(self, sentences: Sequence[Sentence]) -> FactsReport:
        """Scores tripla's sentences. A gold sentence that was cut in several counts as one."""
        sentences = rejoin(sentences, self.texts)
        if self.clusters:
            triples = triples_of(sentences)
            return self._report(score_benchie(self.clusters, triples), (s for s, _ in triples))
        found = extractions_of(sentences)
        return self._report(score_carb(self.tuples, found), (row.sentence for row in found))

    def score_file(self, path: Path, min_confidence: float | None = None) -> FactsReport:
        """Scores tripla's JSON Lines, or another system's output in the benchmark's layout."""
        lines = read_lines(path)
        least = float("-inf") if min_confidence is None else min_confidence
        first = next((line.strip() for line in lines if line.strip()), "")
        if first.startswith("{") and "\t" not in first:
            sentences = _parse_sentences(path, lines)
            for sentence in sentences:
                sentence.facts = [fact for fact in sentence.facts if fact.confidence >= least]
            report = self.score(sentences)
        elif self.tuples:
            found = [row for row in read_carb_output(path) if row.confidence >= least]
            report = self._report(score_carb(self.tuples, found), (row.sentence for row in found))
        elif min_confidence is not None:
            raise InputError(f"{path}: BenchIE's layout has no confidences to filter by")
        else:
            texts = {sentence.id: sentence.text for sentence in self.clusters}
            triples = [(texts.get(key, key), triple) for key, triple in read_benchie_output(path)]
            report = self._report(score_benchie(self.clusters, triples), (s for s, _ in triples))
        if report.elsewhere and not report.predictions:
            raise InputError(f"{path}: none of its sentences is in {self.path}")
        return report

    def _report(self, score: CarbScore | Score, texts: Iterable[str]) -> FactsReport:
        keys, gold = list(map(sentence_key, texts)), set(map(sentence_key, self.texts))
        inside = [key for key in keys if key in gold]
        name = "BenchIE" if self.clusters else "CaRB"
        return FactsReport(
            name, len(gold), len(set(inside)), len(inside), len(keys) - len(inside), score
        )


def _parse_sentences(path: Path, lines: list[str]) -> list[Sentence]:
    decoder, sentences = msgspec.json.Decoder(Sentence), []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                sentences.append(decoder.decode(line))
        except msgspec.DecodeError as error:
            raise InputError(f"{path}, line {number}: not tripla's output ({error})") from error
    return sentences
