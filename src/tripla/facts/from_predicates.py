"""Facts from the predicate and argument tags of Ni et al.

Those tags do not say whether a relation is negated, reported or supposed. So the sentence comes
with the shipped model's facts, and each predicate takes its stance from them.
"""

from tripla.document import Fact, Sentence, Span
from tripla.facts.assemble import Tokens
from tripla.facts.clause import FactBuilder
from tripla.facts.guard import cue_finder
from tripla.facts.runs import Run
from tripla.tagging.predicates import Reading, Stretch
from tripla.tagging.schemes import BARE, OBJECT, RELATION, SUBJECT, Role


def replace_facts(sentence: Sentence, tokens: Tokens, reading: Reading, least: float) -> None:
    _, starts, ends = tokens
    text, offset, finder = sentence.text, sentence.start, cue_finder(sentence.lang)
    builder = FactBuilder(text, offset, [], finder.cues_in(text, *tokens), sentence.lang)
    predicates = reading.predicates(least)
    arguments = [
        s for s in reading.arguments if not any(a < s[1] and b > s[0] for a, b in predicates)
    ]
    for number, (first, end) in enumerate(predicates):
        limit = predicates[number + 1][0] if number + 1 < len(predicates) else len(starts)
        runs = [Run(role, starts[a], ends[b - 1]) for role, a, b in _roles(first, limit, arguments)]
        span = starts[first], ends[end - 1]
        twin = _twin(sentence, offset + ends[end - 1] - 1)
        relation = _relation_runs(span, twin, offset)
        runs = [
            r for r in runs if not any(v.start < r.end and v.end > r.start for v in relation)
        ] + relation
        guide = twin or next((f for f in sentence.facts if f.status != "asserted"), None)
        confidence = round(reading.candidates[first, end], 3)
        status = guide.status if guide else "asserted"
        builder.add(sorted(runs, key=lambda run: run.start), status, confidence)
        fact = builder.facts[-1]
        fact.context = (guide and guide.context) or fact.context
        fact.negated |= bool(twin and twin.negated)
    sentence.facts = builder.facts


def _roles(first: int, limit: int, arguments: list[Stretch]) -> list[tuple[Role, int, int]]:
    """The nearest A0 before the predicate, and the arguments up to the next predicate."""
    before = [s for s in arguments if s[1] <= first]
    subject = [s for s in before if s[2] == "A0"][-1:] or before[-1:]
    after = [s for s in arguments if first < s[0] < limit]
    # A later A0 is the next predicate's subject.
    after = [s for place, s in enumerate(after) if s[2] != "A0" or place == 0]
    objects = [(BARE if place else OBJECT, a, b) for place, (a, b, _) in enumerate(after)]
    return [(SUBJECT, a, b) for a, b, _ in subject] + objects


def _twin(sentence: Sentence, place: int) -> Fact | None:
    """The shipped model's fact with this character in its relation."""
    return next(
        (f for f in sentence.facts if any(a <= place < b for a, b in f.relation.spans)), None
    )


def _relation_runs(span: Span, twin: Fact | None, offset: int) -> list[Run]:
    """The predicate, after the modals and negations that its twin has before it."""
    runs = [Run(RELATION, *span)]
    for start, end in twin.relation.spans if twin else ():
        start, end = start - offset, end - offset
        if start < span[0] < end:
            runs[0] = Run(RELATION, start, span[1])
        elif start < span[0]:
            runs.append(Run(RELATION, start, end))
    return runs
