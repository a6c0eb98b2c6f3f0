"""Negations and question marks, which no fact may lose whatever the network says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tripla.document import Span, Status
from tripla.facts.runs import Run
from tripla.lang import language
from tripla.lang.tables.guard import PolarityWords
from tripla.tagging.schemes import (
    ASIDE,
    CONTEXT,
    LEAD_INS,
    NOUN_PHRASES,
    OBJECT,
    RELATION,
    SUBJECT,
)

_MOST_BEFORE_NEGATION = 3  # words between a relation's first part and a negation inside it


@dataclass(slots=True)
class Cues:
    """The negative words of one sentence, and its question mark."""

    text: str
    negations: list[Span]
    final_negatives: list[Span]  # negative only at the end of a phrase: em momento [algum]
    paucal: list[Span]  # negative only as a subject's first word: [few] came
    question: Span | None
    before_negative: re.Pattern[str]  # what may open a phrase before its negative: [almost] none

    def applied_to(self, runs: list[Run], status: Status) -> tuple[list[Run], Status]:
        """The clause with any negation that the network left out, and as a question if it is one.

        "Acme/SUBJECT never sold/RELATION tin/OBJECT" gets the relation "never sold".
        """
        for start, end in self.negations:
            if (aside := Run(ASIDE, start, end)) in runs and len(runs) > 1:
                # An aside makes no triple, so there a negation is as good as lost.
                runs = self._joined([run for run in runs if run != aside], start, end) or runs
            elif not any(run.start < end and run.end > start for run in runs):
                runs = self._joined(runs, start, end) or runs
        if self.question and status == "asserted":
            kept = [run for run in runs if run.role is not CONTEXT]
            return [*kept, Run(CONTEXT, *self.question)], "hypothetical"
        return runs, status

    def _joined(self, runs: list[Run], start: int, end: int) -> list[Run] | None:
        """The runs with a loose negation in the phrase that it stands before, or in, if any."""
        place = next((i for i, run in enumerate(runs) if run.start >= end), None)
        if place is None:
            return None
        earlier, (after, *later) = runs[:place], runs[place:]
        touches = not self.text[end : after.start].strip()
        if touches and after.role in (SUBJECT, RELATION, OBJECT):
            return [*earlier, Run(after.role, start, after.end), *later]
        if not earlier or (verb := earlier[-1]).role is not RELATION:
            return None
        if touches and verb.end + 1 == start and len(later) == 1:
            # Between the verb and its only argument: weighs [nowhere] near a ton.
            return [*earlier[:-1], Run(RELATION, verb.start, end), after, *later]
        near = self.text.count(" ", verb.end, start) < _MOST_BEFORE_NEGATION
        inside = near and after.role is RELATION
        return [*earlier, Run(RELATION, start, end), after, *later] if inside else None

    def negate(self, subject: list[Run], relation: list[Run], arguments: list[list[Run]]) -> bool:
        """Whether a negation is in the relation, or opens or closes the subject or an argument."""
        phrases = subject[:1]
        if self._opens(self.paucal, phrases):
            return True
        for runs in arguments:
            if runs[0].role in NOUN_PHRASES:
                phrases.append(runs[0])
            elif runs[0].role in LEAD_INS:
                phrases += runs[:2]
        for start, end in (*self.negations, *self.final_negatives):
            if any(run.start < start and run.end == end for run in phrases):
                return True
        in_relation = any(r.start <= start < r.end for start, _ in self.negations for r in relation)
        return in_relation or self._opens(self.negations, phrases)

    def _opens(self, words: list[Span], phrases: list[Run]) -> bool:
        return any(
            run.start <= start < run.end
            and self.before_negative.fullmatch(self.text, run.start, start)
            for start, _ in words
            for run in phrases
        )


class CueFinder:
    """Negation is read from the words, not predicted: a rare negative must never be missed."""

    def __init__(self, polarity: PolarityWords) -> None:
        self._polarity = polarity
        spellings = {*polarity.words, *polarity.final_negatives, *polarity.paucal}
        spellings |= {word.replace("'", "’") for word in spellings}
        self._forms = frozenset(f for w in spellings for f in (w, w.upper(), w.capitalize()))
        # What follows a negation that negates nothing: "not only", "no-fly", "No. 5".
        self._pseudo = re.compile(rf"(?i)-\w|\.\s*\d|\s+(?:{polarity.pseudo_negations})\b")
        self._before_negative = re.compile(rf"(?i)\W*(?:(?:{polarity.before_negative})\W+)?")
        self._article = re.compile(rf"(?i)\b(?:{polarity.articles}) $")

    def cues_in(
        self, text: str, words: Sequence[str], starts: Sequence[int], ends: Sequence[int]
    ) -> Cues | None:
        """None for the many sentences that have none."""
        asks = text.endswith(("?", "?!"))
        if self._forms.isdisjoint(words) and not asks:
            return None
        question = (text.rindex("?"), len(text)) if asks else None
        cues = Cues(text, [], [], [], question, self._before_negative)
        for word, start, end in zip(words, starts, ends, strict=True):
            if word not in self._forms:
                continue
            if word.lower() in self._polarity.final_negatives:
                cues.final_negatives.append((start, end))
            elif word.lower() in self._polarity.paucal:
                named = text[end + 1 : end + 2].isupper() and not text.isupper()  # Zero Hour
                if not named and not self._article.search(text, max(start - 6, 0), start):
                    cues.paucal.append((start, end))
            elif not self._pseudo.match(text, end):
                cues.negations.append((start, end))
        return cues


@cache
def cue_finder(lang: str) -> CueFinder:
    return CueFinder(language(lang).polarity)
