"""The verbs whose subject may have been left unsaid."""

from bisect import bisect_left

from tripla.document import Fact
from tripla.lang import Language
from tripla.references.text import VERB, FlatText


def subjectless_verbs(text: FlatText) -> dict[int, int]:
    """Each such verb's token, and where its fact's relation starts in the document."""
    language, found = text.lexicon.language, dict[int, int]()
    if not language.references.drops_subjects:
        return found
    for sentence, (words, starts, _), offset in zip(
        text.sentences, text.tokens, text.batch.starts.tolist(), strict=True
    ):
        for fact in sentence.facts:
            if fact.subject is None and (spans := fact.relation.spans):
                first = bisect_left(starts, spans[0][0] - sentence.start)
                end = bisect_left(starts, spans[-1][1] - sentence.start)
                parts = text.parts[offset + first : offset + end].tolist()
                if VERB in parts and not _is_impersonal(words[first:end], fact, language):
                    found.setdefault(offset + first + parts.index(VERB), spans[0][0])
    return found


def _is_impersonal(relation: list[str], fact: Fact, language: Language) -> bool:
    """As are "houve protestos", "é preciso" and "vende-se"."""
    table = language.references
    words = "-".join(relation).lower().split("-")
    lemmas = {language.lemmas.lemma(word, "VERB") for word in words}
    if table.generic_clitic in words and table.pronominal.isdisjoint(lemmas):
        return True
    after = fact.arguments[0].text.lower().split()[:1] if fact.arguments else []
    return not table.impersonal.isdisjoint((*lemmas, *words, *after))
