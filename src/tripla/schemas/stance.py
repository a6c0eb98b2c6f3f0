"""Whether the text denies, doubts or merely reports what joins two names.

The facts say so for the verbs on the path. But "failed to buy" is a plain fact of failing, and a
"planned purchase" is no fact at all, so the words over and beside an action count too.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tripla.document import Fact, Phrase, Sentence, Status
from tripla.schemas import trees as t
from tripla.schemas.pairs import Joined
from tripla.schemas.paths import Path, Syntax

_BY_DOUBT: tuple[Status, ...] = ("hypothetical", "attributed", "asserted")
_BESIDE = (t.MODIFIER, t.COMPOUND, t.ADVERB, t.AUXILIARY, t.MARKER, t.OTHER)
_LEVELS = 4


class Stance(NamedTuple):
    negated: bool
    status: Status
    context: str | None = None  # the words that gave a fact this status


def stance_of(pair: Joined, syntax: Syntax, sentence: Sentence, starts: Sequence[int]) -> Stance:
    """Whether the pair's relation is negated, and its status. `starts` are the tokens'."""
    path = pair.path or Path([], [], [])
    facts: list[Fact] = []
    cues: list[str] = []
    for place, token in enumerate([*path.tokens, *path.passed]):
        at = sentence.start + starts[token]
        acts = syntax.kinds[token] >= t.VERB or _is_action_noun(path, place, syntax)
        own = [fact for fact in sentence.facts if _holds(fact.relation, at)]
        if syntax.kinds[token] < t.VERB:  # a noun gives no order, though it lacks a subject
            own = [fact for fact in own if fact.subject or fact.context != fact.relation]
        facts += own or (_holder(sentence.facts, at) if acts else [])
        cues += _cues_beside(token, syntax, acts, bool(own))
        if acts or syntax.functions[token] in (t.XCOMP, t.OBLIQUE):
            cues += _cues_over(token, syntax, path, acts)
    if not facts:
        facts = _verbless(pair, syntax, sentence, starts)
    doubts = [fact.status for fact in facts] + cues
    status = next((each for each in _BY_DOUBT if each in doubts), _BY_DOUBT[-1])
    denied = any(fact.negated for fact in facts) or "negated" in cues
    if denied and "failed" in cues:  # "did not deny buying" says neither
        return Stance(False, "hypothetical")
    context = next((f.context.text for f in facts if f.context and f.status == status), None)
    return Stance(denied or "failed" in cues, status, context)


def _holds(phrase: Phrase | None, at: int) -> bool:
    return phrase is not None and any(start <= at < end for start, end in phrase.spans)


def _holder(facts: list[Fact], at: int) -> list[Fact]:
    """The fact with the shortest subject or argument that has this place in it."""
    sizes = [
        (len(phrase.text), number)
        for number, fact in enumerate(facts)
        for phrase in (fact.subject, *fact.arguments)
        if phrase and _holds(phrase, at)
    ]
    return [facts[min(sizes)[1]]] if sizes else []


def _verbless(
    pair: Joined, syntax: Syntax, sentence: Sentence, starts: Sequence[int]
) -> list[Fact]:
    """The appositions that join the ends. A fact that only mentions "Dayton, Ohio" is not one."""
    one, other = (sentence.start + starts[syntax.ends[end].first] for end in pair[:2])
    return [
        fact
        for fact in sentence.facts
        if not fact.relation.spans
        and any(
            _holds(fact.subject, a) and any(_holds(phrase, b) for phrase in fact.arguments)
            for a, b in ((one, other), (other, one))
        )
    ]


def _is_action_noun(path: Path, place: int, syntax: Syntax) -> bool:
    """Both sides hang from it, as in "A's purchase of B". A founder is one of the sides."""
    if place >= len(path.tokens) or path.tokens[place] in syntax.labels:
        return False
    return path.roles[place][-1] == ">" and path.roles[place + 1][0] == "<"


def _cues(token: int, syntax: Syntax) -> Iterator[str]:
    if token in syntax.labels:
        return
    words, lemma = syntax.language.relations, syntax.lemma(token)
    form = syntax.forms[token]
    spellings = {lemma, form}
    if syntax.kinds[token] == t.ADJECTIVE:  # planned
        spellings.add(syntax.language.lemmas.lemma(form, "VERB"))
    spellings |= {f"{lemma}_{word}" for word in syntax.qualifiers(token)}
    if not spellings.isdisjoint(words.failing):
        yield "failed"
    if not spellings.isdisjoint(words.intending):
        yield "hypothetical"
    if not spellings.isdisjoint(words.rumouring):
        yield "attributed"


def _cues_beside(token: int, syntax: Syntax, acts: bool, has_fact: bool) -> Iterator[str]:
    language, verb = syntax.language, syntax.kinds[token] >= t.VERB
    helpers = [token] if verb else []
    for child in syntax.children[token]:
        function, form = syntax.functions[child], syntax.forms[child]
        helpers += [child] * (function == t.AUXILIARY)
        if function in _BESIDE or (function == t.RELATIVE and acts and not verb):
            yield from _cues(child, syntax)
            if form in language.polarity.words and not has_fact:
                yield "negated"
            if verb and function == t.MARKER and form in language.relations.purpose:
                yield from ["hypothetical"] * (syntax.functions[token] != t.XCOMP)
    for helper in helpers:
        form = syntax.forms[helper]
        if re.fullmatch(language.relations.future.format(re.escape(syntax.lemma(helper))), form):
            yield "hypothetical"


def _cues_over(token: int, syntax: Syntax, path: Path, acts: bool) -> Iterator[str]:
    """From the governors of an action: [plans] to buy, [denied] [talks] on the purchase."""
    for _ in range(_LEVELS):
        head, function = syntax.heads[token], syntax.functions[token]
        verb = syntax.kinds[token] >= t.VERB
        if head == token or head in syntax.anchors or head in path.tokens:
            return
        if verb and function not in (t.XCOMP, t.CCOMP, t.RELATIVE, t.CONJUNCT, t.SUBJECT):
            return
        if function == t.RELATIVE and _is_relative_clause(token, syntax, path):
            return
        if function == t.CONJUNCT:
            if verb and syntax.functions[head] != t.XCOMP:
                return
        elif acts or head in path.passed:
            cues = list(_cues(head, syntax))
            known = cues or syntax.lemma(head) in syntax.language.relations.achieving
            unknown = verb and function == t.XCOMP and not known and syntax.kinds[head] != t.COPULA
            yield from ["hypothetical"] if unknown else cues
        token = head


def _is_relative_clause(verb: int, syntax: Syntax, path: Path) -> bool:
    """As against a noun's complement: "[a bid] to buy", "[rumours] that A bought B"."""
    return verb in path.tokens and syntax.child(verb, t.MARKER) is None
