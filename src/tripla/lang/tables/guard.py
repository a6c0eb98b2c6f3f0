"""The words that negate, which labelling and the guard both read, and the adverbs that hedge."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tripla.document import Status


@dataclass(frozen=True)
class PolarityWords:
    """Words are in lower case. The last three fields are regular expressions."""

    negations: frozenset[str]  # of a verb
    negatives: frozenset[str]  # of a noun, or in place of one
    final_negatives: frozenset[str] = frozenset()  # only at a phrase's end: em momento algum
    paucal: frozenset[str] = frozenset()  # negative only as a subject's first word: few
    hearsay: frozenset[str] = frozenset()  # adverbs that attribute a statement
    doubt: frozenset[str] = frozenset()  # adverbs that make it hypothetical
    pseudo_negations: str = "(?!)"  # what follows a negation that negates nothing: not [only]
    before_negative: str = "(?!)"  # what may open a phrase before its negative: [almost] no one
    articles: str = "(?!)"  # after which a paucal word is not negative: [a] few

    @cached_property
    def words(self) -> frozenset[str]:
        return self.negations | self.negatives

    @cached_property
    def hedges(self) -> Mapping[str, Status]:
        hedges: dict[str, Status] = dict.fromkeys(self.hearsay, "attributed")
        return hedges | dict.fromkeys(self.doubt, "hypothetical")
