"""Who says each fact, and whether it is said, denied, possible, owed or allowed."""

import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

import msgspec

from tripla.document import Sentence, Span
from tripla.graph.about import About
from tripla.graph.clauses import Clause, overlap
from tripla.graph.links import Linker
from tripla.graph.model import Force, Stance
from tripla.graph.usage import Usage
from tripla.lang import language

_QUOTES = re.compile('[“«"”»]')
_OPENS = re.compile(r'[“«]|(?<![^\s(\[—–:])"(?=\S)')
_DUTIES_PER_SENTENCE = 0.1
_LONGEST_QUOTATION = 40  # sentences; a mark that stays open for longer is a slip


class Quotation(msgspec.Struct, gc=False):
    pieces: dict[int, Span]  # by the numbers of its sentences


def quotations(sentences: Sequence[Sentence]) -> list[Quotation]:
    found: list[Quotation] = []
    opened: tuple[int, int] | None = None
    for number, sentence in enumerate(sentences):
        if opened and number - opened[0] > _LONGEST_QUOTATION:
            opened = None
        for mark in _QUOTES.finditer(sentence.text):
            if _OPENS.match(sentence.text, mark.start()):
                # Each paragraph of a long quotation opens again, and only the last one closes.
                opened = opened if opened and not mark.start() else (number, mark.end())
            elif opened:
                pieces = {n: (0, len(sentences[n].text)) for n in range(opened[0], number + 1)}
                pieces[number] = 0, mark.start()
                pieces[opened[0]] = opened[1], pieces[opened[0]][1]
                found.append(Quotation(pieces))
                opened = None
    return found


def attribute_quotations(quoted: list[Quotation], linkers: dict[int, Linker]) -> None:
    """Give the facts inside each quotation to whoever is named outside it as speaking."""
    last, last_speaker = -2, None
    for quotation in quoted:
        pieces = {n: span for n, span in quotation.pieces.items() if n in linkers}
        if not pieces:
            continue
        first, final = min(pieces), max(pieces)
        speaker = _speaker_beside(linkers[final], pieces[final])
        speaker = speaker or _speaker_beside(linkers[first], pieces[first])
        if speaker and _is_guessed_from_inside(speaker, pieces, linkers):
            _disown(speaker, pieces, linkers)
            speaker = None
        whole = pieces[first][0] <= 1
        if speaker is None and whole and first == last + 1:
            speaker = last_speaker
        for number, span in pieces.items():
            for clause in linkers[number].clauses:
                if overlap(clause.spans.relation or clause.spans.subject, (span,)):
                    _quote(clause, linkers[number], speaker, span, len(pieces) > 1)
        last, last_speaker = final, speaker


def _is_guessed_from_inside(
    speaker: Usage, pieces: dict[int, Span], linkers: dict[int, Linker]
) -> bool:
    """Whether only a pronoun makes the speaker of someone whom the quotation names."""
    sides = {
        overlap(((mark.start, mark.end),), (span,))
        for number, span in pieces.items()
        for mark in linkers[number].marked.marks
        if mark.kind == "name" and _is_same(mark.things[0], speaker)
    }
    return sides == {True} and speaker.role == "PER"


def _disown(speaker: Usage, pieces: dict[int, Span], linkers: dict[int, Linker]) -> None:
    for number in pieces:
        for clause in linkers[number].clauses:
            clause.speaker = None if clause.speaker is speaker else clause.speaker


def _is_same(first: Usage, second: Usage) -> bool:
    return first.form.rpartition(" ")[2] == second.form.rpartition(" ")[2]


def _quote(clause: Clause, linker: Linker, speaker: Usage | None, span: Span, long: bool) -> None:
    if clause.status == "asserted" and long:
        clause.status, clause.context = "attributed", '"'
    if clause.status == "asserted":
        return
    if clause.status == "attributed":
        clause.stance = clause.stance or "said"
    clause.speaker = clause.speaker or speaker
    subject = (clause.subject or "").lower()
    if not (speaker and speaker.role == "PER" and clause.spans.subject):
        return
    if subject in linker.table.speaker:
        clause.given = (speaker,)
        linker.marked.note(speaker, *clause.spans.subject[0], by_reference=True)
    elif subject in linker.table.pronouns and overlap(clause.spans.subject, (span,)):
        meant = linker.subject(clause).things
        if len(meant) == 1 and _is_same(meant[0], speaker):
            linker.forget_subject(clause)  # nobody calls himself "he"


def _speaker_beside(linker: Linker, quoted: Span) -> Usage | None:
    frames = [
        clause
        for clause in linker.clauses
        if clause.spans.relation
        and not overlap(clause.spans.relation + clause.spans.subject, (quoted,))
        and _says(clause, linker)
    ]
    if not frames:
        return None
    nearest = min(frames, key=lambda c: min(abs(c.spans.relation[0][0] - end) for end in quoted))
    return _as_speaker(linker.subject(nearest, any_noun=True), linker)


def _says(clause: Clause, linker: Linker) -> bool:
    return not linker.marked.lang.syntax.saying.isdisjoint(clause.lemma.split())


def _as_speaker(found: About, linker: Linker) -> Usage | None:
    """A spokesman speaks for his owner. Among many names, "a witness" stays in the context."""
    if things := found.things or linker.phrases.body(found):
        return things[0] if things[0].named or linker.nouns else None
    if (noun := found.noun) is None:
        return None
    marked, table = linker.marked, linker.table
    if noun.head in table.mouthpieces:
        inside = (m for m in marked.marks + marked.origins if noun.start <= m.start < noun.end)
        after = (
            m for m in marked.marks if m.start > noun.end and _speaks_for(linker, noun.end, m.start)
        )
        for things in found.owners, *(mark.things for mark in (*inside, *after)):
            if things and things[0].specific:
                return things[0]
    office = noun.head.rpartition("-")[2] in table.names.titles and not noun.plural
    known = (office or noun.head in table.bodies) and not noun.indefinite
    if noun.vague or not (linker.nouns or known):
        return None
    return linker.noun(found, shared=False)


def _speaks_for(linker: Linker, start: int, end: int) -> bool:
    words = linker.marked.text[start:end].split()
    return 0 < len(words) <= 2 and words[0] in linker.table.sourcing


def lays_down_rules(linkers: Collection[Linker]) -> bool:
    """Whether a document has so many duties that its "may" allows, and does not guess."""
    binding = len(
        {
            linker
            for linker in linkers
            for clause in linker.clauses
            if _modality(clause.relation, linker.marked.lang.code)[1] in ("duty", "prohibition")
            and clause.status != "attributed"
        }
    )
    return binding > max(_DUTIES_PER_SENTENCE * len(linkers), min(2, len(linkers) // 4))


def qualify(linker: Linker) -> None:
    """Set the status, stance, force and speaker of a sentence's clauses."""
    code, legal = linker.marked.lang.code, linker.legal
    for clause in linker.clauses:
        hedge, force = _modality(clause.relation, code)
        if clause.status == "asserted" and not (hedge or force):
            continue
        if force == "permission" and not (legal or clause.force):
            force = None
        if force in ("duty", "permission") and clause.negated:
            # "May not" and "no tenant shall" forbid. "Is not obliged to" only frees.
            force = "prohibition" if force == "permission" or _is_negative(clause, code) else None
        clause.force = clause.force or force
        if hedge and clause.status == "asserted" and not (legal and force):
            clause.status = "attributed" if hedge == "hearsay" else "hypothetical"
            clause.context, clause.force = clause.relation, None
        if clause.status != "asserted":
            _attribute(clause, linker)


def _is_negative(clause: Clause, lang: str) -> bool:
    first = (clause.subject or "").lower().partition(" ")[0]
    return first in language(lang).polarity.words


def _attribute(clause: Clause, linker: Linker) -> None:
    own = overlap(clause.context_spans, clause.spans.relation)
    frame = None
    for other in () if own or not clause.context_spans else linker.clauses:
        if overlap(other.spans.relation, clause.context_spans):
            frame = other
            break
    stance = None if own else _stance(clause.context or "", linker.marked.lang.code)
    if clause.status == "hypothetical" and _is_condition(clause, linker):
        stance = None  # "if it is not paid" doubts nothing
    elif not (own or stance or frame) and _is_under_negation(clause, linker):
        stance = "unproven"  # "não há provas de que"
    if frame and frame.negated and _says(frame, linker):
        stance = "unproven"  # "did not say that", "did not deny that"
    clause.stance = stance or ("said" if clause.status == "attributed" else None)
    if frame and (clause.status == "attributed" or _says(frame, linker)):
        subject = linker.subject(frame, any_noun=True)
        if subject.things or stance or _says(frame, linker):
            clause.speaker = _as_speaker(subject, linker)
    elif clause.status == "attributed" and not own and not stance:
        clause.speaker = _source(clause, linker)


def _is_condition(clause: Clause, linker: Linker) -> bool:
    words = (clause.context or "").lower().split(maxsplit=3)
    leads = (" ".join(words[:size]) for size in (1, 2, 3))
    return linker.legal or not linker.grammar.conditions.isdisjoint(leads)


def _is_under_negation(clause: Clause, linker: Linker) -> bool:
    return any(
        other.negated and overlap(other.spans.subject + other.spans.arguments, clause.context_spans)
        for other in linker.clauses
        if other is not clause
    )


def _source(clause: Clause, linker: Linker) -> Usage | None:
    """The speaker in "according to Reuters", or in "Reuters:"."""
    lang, items = linker.marked.lang, linker.phrases.items(clause.context_spans[:1])
    for size in range(1, min(len(items), 5)):
        if " ".join(item.word for item in items[:size]) in lang.syntax.sourcing:
            return _as_speaker(linker.phrases.about(items[size:]), linker)
    lemma = lang.lemmas.lemma
    named = [i for i in items if i.word != ":" and lemma(i.word, "VERB") not in lang.syntax.saying]
    if len(named) < len(items) or linker.marked.text.startswith(":", items[-1].end if items else 0):
        return _as_speaker(linker.phrases.about(named), linker)
    return None


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


@lru_cache(maxsize=1 << 13)
def _stance(context: str, lang: str) -> Stance | None:
    known = language(lang)
    table, words = known.things.stance, re.findall(r"n['’]t|\w+?(?=n['’]t)|\w+", context.lower())
    if pattern(table.denial).search(context):
        return "denied"
    negative = not known.polarity.words.isdisjoint(word.replace("’", "'") for word in words)
    return "unproven" if negative != bool(pattern(table.doubt).search(context)) else None


@cache
def _any_modality(lang: str) -> re.Pattern[str]:
    own = language(lang).things.stance
    return pattern(
        "|".join((own.possibility, own.hearsay, own.prohibition, own.duty, own.permission))
    )


@lru_cache(maxsize=1 << 13)
def _modality(relation: str, lang: str) -> tuple[str | None, Force | None]:
    """The hedge and the force that a relation's own words give."""
    table = language(lang).things.stance
    if not _any_modality(lang).search(relation):
        return None, None
    hedges = ("possibility", "hearsay")
    forces: tuple[Force, ...] = ("prohibition", "duty", "permission")
    return (
        next((kind for kind in hedges if pattern(getattr(table, kind)).search(relation)), None),
        next((kind for kind in forces if pattern(getattr(table, kind)).search(relation)), None),
    )
