"""The binary view of a fact: which words join the relation, and what is left as the object."""

import re

from tripla.document import Phrase, Span, Triple, TripleSpans
from tripla.facts.runs import Run
from tripla.lang.tables.syntax import SuppliedWords
from tripla.tagging.schemes import ASIDE, BARE, BOUND, CLAUSE, LEAD_INS, LINK, OPTIONAL, OWNER, TAIL

# The quotation mark of `played on "Help"` is tagged with the preposition, but is no relation word.
_OPENING_MARKS = " \n\"'`“‘«(["
_MOST_LINKS = 2  # in one argument; after that, a relation is long and seldom right
_DASH = re.compile(r"\s*[-–—]+\s*")


class _Argument:
    """An argument's lead-in, its shortest true wording, and the triples inside it.

    "in a mill near Faro" has the lead-in "in", the words "a mill", and the inner triple
    ("a mill near", "Faro"). All are spans in the sentence.
    """

    __slots__ = ("inner", "lead", "owned", "role", "words")

    def __init__(self, runs: list[Run], text: str) -> None:
        self.role, start, end = runs[0].role, runs[0].start, runs[0].end
        self.lead: list[Span] = []
        self.words = [(start, end)]
        self.inner: list[tuple[list[Span], list[Span]]] = []
        self.owned: tuple[list[Span], Span] | None = None  # a noun, and whose it is
        if self.role in LEAD_INS:
            size = len(text[start:end].rstrip(_OPENING_MARKS))
            self.lead, self.words = [(start, start + size if size else end)], []
        if len(runs) == 2 and self.lead:
            self.words = [(runs[1].start, runs[1].end)]
        elif len(runs) > 1:
            self._read(runs, text)

    def _read(self, runs: list[Run], text: str) -> None:
        # Each stretch but the first starts at a link that the argument can do without.
        head, bound = self.words, 0
        stretches = [head]
        owner = 0 if self.role is OWNER else None
        for place, run in enumerate(runs[1:], 1):
            if run.role is TAIL:
                break
            if run.role is LINK:
                stretches.append([])
            elif len(stretches) == 1 and run.role is OWNER and not self.lead:
                owner = place
            elif len(stretches) == 1 and run.role is BOUND and owner != place - 1 and not bound:
                bound = len(head) + 1
            stretches[-1].append((run.start, run.end))
        if owner is not None and owner + 1 < len(head):
            noun = owner + 1 + (runs[owner + 1].role is BOUND)  # after any possessive ending
            self.owned = head[:owner] + head[noun:], head[owner]
        if 1 < bound < len(head):
            thing = text[head[bound][0] : head[-1][1]]
            # One common word completes its noun, and is no thing of its own: "a escrita da língua".
            if " " in thing or thing[0].isupper() or bound + 1 < len(head):
                self.inner.append((head[:bound], head[bound:]))
        for stretch in stretches[1 : 1 + _MOST_LINKS]:
            if len(stretch) > 1:
                self.inner.append((head + stretch[:1], stretch[1:]))
            head = head + stretch


class TripleMaker:
    """Makes the triples of one sentence, which starts at `offset` in its document."""

    __slots__ = ("offset", "supplied", "text")

    def __init__(self, text: str, offset: int, supplied: SuppliedWords) -> None:
        self.text, self.offset, self.supplied = text, offset, supplied

    def of_dates(
        self, subject: Phrase, relation: Phrase, arguments: list[list[Run]]
    ) -> list[Triple]:
        """A first date and a last. They may be one argument: "1815-1852"."""
        dates = [(runs[0].start, runs[-1].end) for runs in arguments]
        if len(dates) == 1 and (dash := _DASH.search(self.text, *dates[0])):
            dates = [(dates[0][0], dash.start()), (dash.end(), dates[0][1])]
        if len(dates) != 2 or any(start == end for start, end in dates):
            return []
        return [
            _triple(subject, Phrase(f"{relation.text} {word}", []), self._phrase([date]))
            for word, date in zip((self.supplied.since, self.supplied.until), dates, strict=True)
        ]

    def triples(
        self, subject: Phrase, relation: Phrase, arguments: list[list[Run]]
    ) -> list[Triple]:
        """The last needed argument is the object, and the others join the relation.

        Each optional argument then makes a triple of its own, with all the needed ones joined.
        """
        triples: list[Triple] = []
        optional: list[_Argument] = []
        last: _Argument | None = None
        for runs in arguments:
            role = runs[0].role
            if role is ASIDE or not (argument := _Argument(runs, self.text)).words:
                continue
            if role in (BARE, OPTIONAL):
                optional.append(argument)
            elif last is None:
                last = argument
            elif last.role is not CLAUSE:
                relation, last = self._joined(relation, last.lead + last.words), argument
        if last:
            self._add(triples, subject, relation, last)
            if last.role is CLAUSE or not optional:
                return triples
            relation = self._joined(relation, last.lead + last.words)
        for argument in optional:
            if last:  # with two arguments joined, a relation is long and seldom right
                argument.inner.clear()
            self._add(triples, subject, relation, argument)
        return triples

    def _add(
        self, triples: list[Triple], subject: Phrase, relation: Phrase, argument: _Argument
    ) -> None:
        for between, words in (([], argument.words), *argument.inner):
            link = argument.lead + between
            whole, thing = self._joined(relation, link) if link else relation, self._phrase(words)
            triples.append(_triple(subject, whole, thing))
        if argument.owned:
            noun, owner = argument.owned
            whole = self._joined(relation, noun)
            whole = Phrase(f"{whole.text} {self.supplied.of}", whole.spans)
            triples.append(_triple(subject, whole, self._phrase([owner])))

    def _phrase(self, spans: list[Span]) -> Phrase:
        start, end = spans[0]
        first = Phrase(self.text[start:end], [(self.offset + start, self.offset + end)])
        return self._joined(first, spans[1:]) if len(spans) > 1 else first

    def _joined(self, phrase: Phrase, more: list[Span]) -> Phrase:
        """The phrase with these words after it. Spans that one space parts become one."""
        text, offset, words, spans = self.text, self.offset, phrase.text, phrase.spans.copy()
        for start, end in more:
            last = spans[-1][1] - offset if spans else -2
            if last == start or (last == start - 1 and text[last] == " "):
                words += text[last:end]
                spans[-1] = (spans[-1][0], offset + end)
            else:
                words = f"{words} {text[start:end]}"
                spans.append((offset + start, offset + end))
        return Phrase(words, spans)


def _triple(subject: Phrase, relation: Phrase, thing: Phrase) -> Triple:
    spans = TripleSpans(subject.spans, relation.spans, thing.spans)
    return Triple(subject.text, relation.text, thing.text, spans)
