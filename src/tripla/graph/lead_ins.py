"""List items, joined to their lead-in: "The tenant shall:" and "(a) pay the rent"."""

import re

import msgspec

from tripla.document import Span, Status
from tripla.graph.clauses import Clause, Spans, View, overlap
from tripla.graph.items import Item
from tripla.graph.links import Linker
from tripla.graph.model import FactSpans
from tripla.graph.provisions import Place
from tripla.graph.relations import relation_lemma
from tripla.graph.stance import pattern
from tripla.graph.usage import Usage

_LONGEST_LEAD = 10  # words from a lead-in's verb to its colon
_ASIDE = re.compile(r",[^,]*,")


class _LeadIn(msgspec.Struct):
    subject: str | None
    things: tuple[Usage, ...]
    relation: str
    status: Status = "asserted"
    context: str | None = None
    subject_spans: tuple[Span, ...] = ()  # only where the item is in the same sentence
    relation_spans: tuple[Span, ...] = ()


def join_lists(linkers: dict[int, Linker], places: list[Place]) -> None:
    """Give each item's clause the subject and the relation of what leads to it."""
    leads: dict[int, tuple[_LeadIn, list[Clause]]] = {}  # by depth, with their items so far
    for number, linker in linkers.items():
        place, text = places[number], linker.marked.text
        if place.begin == len(text):
            continue
        if place.item or place.begin or not place.legal:
            leads = {d: lead for d, lead in leads.items() if place.item and d < place.depth}
        joined = None
        if place.item and leads:
            lead, earlier = leads[max(leads)]
            if joined := _join(linker, lead, place.begin):
                earlier.append(joined)
                _heed_alternatives(linker, earlier)
        elif not text.endswith(":"):
            _join_impersonal(linker)
        if text.endswith(":") and (found := _nested(joined) or _lead_in(linker)):
            leads[place.depth] = found, []


def _nested(item: Clause | None) -> _LeadIn | None:
    if item is None:
        return None
    return _LeadIn(item.subject, item.given, item.relation, item.status, item.context)


def _lead_in(linker: Linker) -> _LeadIn | None:
    marked, table = linker.marked, linker.table.stance
    text, end = marked.text, len(marked.text) - 1
    if found := _impersonal(linker):
        return msgspec.structs.replace(found[0], subject_spans=(), relation_spans=())
    modal = pattern(f"{table.prohibition}|{table.duty}|{table.permission}").search(text)
    verbs = [clause for clause in linker.clauses if clause.spans.relation]
    own = [c for c in verbs if modal and overlap(c.spans.relation, (modal.span(),))]
    main = next(iter(own or ([] if modal else verbs)), None)
    start = main.spans.relation[0][0] if main else modal.start() if modal else None
    if start is None and _opens_with_copula(linker):
        start = marked.begin
    if start is None:
        return None
    words = _ASIDE.sub("", marked.wording(start, end))
    if words.count(" ") >= _LONGEST_LEAD or "," in words:
        words = main.relation if main else modal[0] if modal else words
    if main and main.subject:
        things = _things(linker, linker.phrases.items(main.spans.subject))
        return _LeadIn(main.subject, things, words, main.status, main.context)
    before = linker.phrases.items([(marked.begin, start)])
    if not before:
        return _LeadIn(None, _owner(linker, start, end), words)
    if any(item.word == "," for item in before):
        return _LeadIn(None, (), words)
    return _LeadIn(marked.wording(marked.begin, start), _things(linker, before), words)


def _owner(linker: Linker, start: int, end: int) -> tuple[Usage, ...]:
    """Whose the items are, under "São direitos do consumidor:"."""
    items, genitives = linker.phrases.items([(start, end)]), linker.grammar.genitives
    cut = next((n for n, item in enumerate(items[:5]) if item.word in genitives), 0)
    return _things(linker, items[cut + 1 :], bound=True) if cut > 1 else ()


def _things(linker: Linker, items: list[Item], bound: bool = False) -> tuple[Usage, ...]:
    found = linker.phrases.about(items, bound)
    return found.things or ((linker.noun(found, shared=False),) if found.noun else ())


def _opens_with_copula(linker: Linker) -> bool:
    first = linker.marked.text[linker.marked.begin :].partition(" ")[0]
    return relation_lemma(first, linker.marked.lang.code) in linker.table.copulas


def _impersonal(linker: Linker) -> tuple[_LeadIn, int] | None:
    """ "É vedado ao banco" as a lead-in whose subject is the bank, and where it ends."""
    marked, table = linker.marked, linker.table
    match = pattern(table.stance.impersonal).match(marked.text, marked.begin)
    if match is None:
        return None
    items = linker.phrases.items([(match.end(), len(marked.text))])
    lead = _LeadIn(None, (), match[0], relation_spans=(match.span(),))
    if len(items) < 2 or items[0].word not in table.stance.addressing:
        return lead, match.end()
    infinitive = pattern(table.stance.infinitive)
    stops = (item.word in (",", ":") or infinitive.match(item.word) for item in items[2:])
    ends = (place for place, stop in enumerate(stops, 2) if stop)
    bearer = items[1 : next(ends, len(items))]
    span = bearer[0].start, bearer[-1].end
    lead.subject, lead.subject_spans = marked.wording(*span), (span,)
    lead.things = _things(linker, bearer, bound=True)
    return lead, span[1]


def _join_impersonal(linker: Linker) -> None:
    """ "É vedado ao banco vender dados", where the network has not read it so."""
    if not (found := _impersonal(linker)) or not found[0].things:
        return
    lead, end = found
    if any(
        c.views
        and overlap(c.spans.subject, lead.subject_spans)
        and overlap(c.spans.relation, lead.relation_spans)
        for c in linker.clauses
    ):
        return
    aside = _ASIDE.match(linker.marked.text, end)
    items = linker.phrases.items([(aside.end() if aside else end, len(linker.marked.text))])
    if items and pattern(linker.table.stance.infinitive).match(items[0].word):
        frames = [c for c in linker.clauses if overlap(c.spans.relation, lead.relation_spans)]
        linker.clauses[:] = [clause for clause in linker.clauses if clause not in frames]
        _join(linker, lead, items[0].start)


def _join(linker: Linker, lead: _LeadIn, begin: int) -> Clause | None:
    """The clause of the item that starts at `begin`. None if it is a sentence in itself."""
    marked, table = linker.marked, linker.table
    items = linker.phrases.items([(begin, len(marked.text))])
    while items and (
        items[-1].word in linker.grammar.conjunctions or items[-1].word in set(".,;:")
    ):
        items.pop()
    if not items:
        return None
    verbal = bool(
        pattern(table.stance.takes_verb).search(lead.relation)
        or pattern(table.stance.infinitive).match(items[0].word)
    )
    opening = ((items[0].start, items[0].end),)
    if (
        not verbal
        and any(overlap(c.spans.subject, opening) and c.spans.relation for c in linker.clauses)
        and marked.text[begin].isupper()
    ):
        return None
    own = [
        c for c in linker.clauses if verbal and overlap(c.spans.relation + c.spans.subject, opening)
    ]
    found = [clause for clause in own if clause.views and overlap(clause.spans.relation, opening)]
    if not found:
        found = [_clause(linker, items, verbal)]
        linker.clauses[:] = [*found, *(clause for clause in linker.clauses if clause not in own)]
    for clause in found:
        _put_under(clause, lead, marked.lang.code)
        clause.negated |= not marked.lang.polarity.words.isdisjoint(lead.relation.lower().split())
    return found[0]


def _clause(linker: Linker, items: list[Item], verbal: bool) -> Clause:
    """An item's first word as its relation, if that is a verb, and the rest as its argument."""
    marked = linker.marked
    verb = ((items[0].start, items[0].end),) if verbal else ()
    relation, rest = marked.wording(*verb[0]) if verb else "", items[verbal:]
    spans = ((rest[0].start, rest[-1].end),) if rest and rest[0].word != "," else ()
    views = []
    if spans:
        led = rest[0].word in linker.table.prepositions - linker.table.articles and len(rest) > 1
        words = f"{relation} {rest[0].word}" if led else relation
        rest = rest[led:]
        core = rest[: linker.phrases.noun_size(rest) or 1]
        target, whole = (rest[0].start, core[-1].end), (rest[0].start, rest[-1].end)
        views = [View(words, verb, (target,), (whole,))]
    arguments: list[tuple[str, Spans]] = [(marked.wording(*spans[0]), spans)] if spans else []
    where = FactSpans((), verb, spans)
    return Clause(None, relation, arguments, "", where, views)


def _put_under(clause: Clause, lead: _LeadIn, lang: str) -> None:
    def after_lead(words: str) -> str:
        return f"{lead.relation} {words.strip()}".strip()

    views = clause.views
    clause.subject, clause.given = lead.subject, lead.things
    clause.relation = after_lead(clause.relation)
    clause.lemma = relation_lemma(clause.relation, lang)
    clause.status, clause.context, clause.context_spans = lead.status, lead.context, ()
    clause.spans.subject = lead.subject_spans
    clause.spans.relation = lead.relation_spans + clause.spans.relation
    clause.known_views = [
        msgspec.structs.replace(
            view,
            relation=after_lead(view.relation),
            relation_spans=lead.relation_spans + view.relation_spans,
        )
        for view in views
    ]


def _heed_alternatives(linker: Linker, items: list[Clause]) -> None:
    """Of "shall (a) repair it; or (b) replace it", neither is a duty by itself."""
    last = linker.marked.text.rpartition(" ")[2]
    table = linker.table.stance
    if items[0].context in linker.grammar.disjunctions:
        items[-1].status, items[-1].context = "hypothetical", items[0].context
    elif last in linker.grammar.disjunctions and not items[0].negated:
        each_holds = pattern(f"{table.prohibition}|{table.permission}").search(items[0].relation)
        for clause in () if each_holds else items:
            clause.status, clause.context = "hypothetical", last
