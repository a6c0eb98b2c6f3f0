"""Labels from tripla's own output, which a person may have corrected, and from CaRB's tuples."""

from collections.abc import Sequence

from tripla.corpora.carb import Extraction
from tripla.document import Fact, Phrase, Sentence, Triple
from tripla.facts.assemble import Tokens
from tripla.facts.clause import supplied_relations
from tripla.lang import language
from tripla.tagging.schemes import APPOSITION, DATES, VERB
from tripla.training.labels.alignment import Aligner
from tripla.training.labels.example import Example, Roles, tags_of_spans
from tripla.training.labels.fact_roles import TokenFact, triple_key, twin_of
from tripla.training.labels.from_facts import example_from_facts

# Words that annotators supply to make a tuple read well.
_COPULAS = "be is are was were am é são foi foram era eram ser"
_OTHERS = "been being has have had the a an of in on at to for from by with as está de em para por"
_SUPPLIED = frozenset([*_COPULAS.split(), *_OTHERS.split()])


def example_from_output(sentence: Sentence, tokens: Tokens, guide: Example) -> tuple[Example, int]:
    """The example, and how many facts and entities could not be tied to the sentence's words."""
    reader = _OutputReader(sentence, tokens)
    facts = list(filter(None, map(reader.fact, sentence.facts)))
    example, lost = example_from_facts(guide, facts)
    _, starts, ends = tokens
    spans, taken = [], set[int]()
    for entity in sentence.entities:
        near = reader.tokens_in([(entity.start, entity.end)])
        found = reader.phrase(Phrase(entity.text, [(entity.start, entity.end)]), near, taken)
        if found and taken.isdisjoint(found) and found[-1] - found[0] < len(found):
            spans.append((starts[found[0]], ends[found[-1]], entity.label))
            taken.update(found)
    example.tags["entities"] = tags_of_spans(list(zip(starts, ends, strict=True)), spans)
    return example, lost + len(sentence.facts) - len(facts) + len(sentence.entities) - len(spans)


class _OutputReader:
    def __init__(self, sentence: Sentence, tokens: Tokens) -> None:
        self.sentence, (self.words, self.starts, self.ends) = sentence, tokens
        self.aligner = Aligner(self.words)

    def tokens_in(self, spans: Sequence[tuple[int, int]]) -> list[int]:
        shift = self.sentence.start
        return [
            index
            for index, (start, end) in enumerate(zip(self.starts, self.ends, strict=True))
            if any(a - shift < end and b - shift > start for a, b in spans)
        ]

    def phrase(self, phrase: Phrase | None, near: list[int], taken: set[int]) -> list[int] | None:
        """By its spans if they still hold its text. Whoever corrects a text seldom counts again."""
        if phrase is None:
            return []
        at_spans = self.tokens_in(phrase.spans)
        if self._is_intact(phrase):
            return at_spans
        return self.aligner.find(phrase.text, next(iter(at_spans + near), None), taken)

    def _is_intact(self, phrase: Phrase) -> bool:
        text, shift = self.sentence.text, self.sentence.start
        slices = (text[max(0, a - shift) : max(0, b - shift)] for a, b in phrase.spans)
        return " ".join(slices) == phrase.text

    def fact(self, fact: Fact) -> TokenFact | None:
        kinds = {words: kind for kind, words in supplied_relations(self.sentence.lang).items()}
        kind = None if fact.relation.spans else kinds.get(fact.relation.text)
        relation = [] if kind else self.phrase(fact.relation, [], set())
        if relation is None:
            return None
        parts, taken = [], set(relation)
        for phrase in (fact.subject, *fact.arguments):
            if (found := self.phrase(phrase, relation, taken)) is None:
                return None
            parts.append(found)
            taken.update(found)
        subject, arguments = parts[0], sorted(filter(None, parts[1:]))
        if not relation:
            if not (subject and arguments):
                return None
            between = range(subject[-1] + 1, arguments[0][0])
            relation = [t for t in between if self.words[t] == fact.relation.text][:1]
        result = TokenFact(subject, relation, arguments)
        # A frame in another sentence is the guard's to find: the network sees no sign of it.
        if not (fact.context and fact.context.spans) or self.tokens_in(fact.context.spans):
            result.status = fact.status
            result.context = self.phrase(fact.context, relation, taken) or []
        result.kind = VERB if relation else kind or APPOSITION
        # The triples of a fact whose arguments were corrected are those of the old fact.
        if result.kind != DATES and all(map(self._is_intact, fact.arguments)):
            self._add_triples(fact, result)
        return result

    def _owner(self, triple: Triple, argument: list[int]) -> Roles:
        """The tags of "Northwind's" in "Northwind's founder", given "is founder of | Northwind"."""
        *_, noun, of = ["", "", *triple.relation.split()]
        aligner = Aligner([self.words[token] for token in argument])
        if of != language(self.sentence.lang).syntax.supplied.of:
            return {}
        for run in aligner.runs([triple.object]):
            if any(later.start >= run.stop for later in aligner.runs([noun])):
                after = argument[run.stop]
                ending = self.words[after] not in triple.relation
                return {argument[at]: "OWNER" for at in run} | {
                    after: "BOUND" if ending else "BODY"
                }
        return {}

    def _add_triples(self, fact: Fact, result: TokenFact) -> None:
        relation = " ".join(fact.relation.text.split())
        aligners = [Aligner([self.words[t] for t in tokens]) for tokens in result.arguments]
        for triple in fact.triples:
            if not result.relation and (owner := self._owner(triple, result.arguments[0])):
                result.owner = owner
                continue
            found = [
                (place, [result.arguments[place][at] for at in run], run.start)
                for place, aligner in enumerate(aligners)
                for run in aligner.runs([triple.object])
            ]
            # An object opens its argument, or follows the last word of its triple's relation.
            found = [
                f for f in found if not f[2] or triple.relation.endswith(self.words[f[1][0] - 1])
            ]
            if found and triple.relation.startswith(relation):
                result.objects.setdefault(found[0][0], []).append(found[0][1])
                result.triples.add(triple_key(triple.relation[len(relation) :], triple.object))


def example_from_tuples(tuples: Sequence[Extraction], guide: Example) -> tuple[Example, int]:
    """The example for one sentence's tuples, and how many of them could not be aligned."""
    aligner = Aligner(guide.words)
    facts = [fact for row in tuples if (fact := _aligned(row, aligner, guide))]
    example, lost = example_from_facts(guide, facts)
    return example, lost + len(tuples) - len(facts)


def _aligned(row: Extraction, aligner: Aligner, guide: Example) -> TokenFact | None:
    texts = [text for text in row.arguments if not text.startswith("C: ")]
    texts = [text[3:] if text.startswith(("T: ", "L: ")) else text for text in texts]
    # A bare copula is looked for just after the subject.
    rough = aligner.find(texts[0], None, ()) if texts else None
    relation = aligner.find(row.relation, rough[-1] if rough else None, (), _SUPPLIED)
    if relation is None or not texts or not (relation or row.relation.lower() in _COPULAS.split()):
        return None
    parts, taken = [], set(relation)
    for text in texts:
        found = aligner.find(text, next(iter(relation or rough or []), None), taken, _SUPPLIED)
        if found is None:
            return None
        parts.append(found)
        taken.update(found)
    subject, arguments = parts[0], sorted(filter(None, parts[1:]))
    if not relation and not (subject and arguments):
        return None
    for tokens in arguments:  # CaRB ends a relation with the preposition that tripla leads in with
        if (
            relation[1:]
            and relation[-1] == tokens[0] - 1
            and "ADP" in guide.tags["pos"][relation[-1]]
        ):
            tokens.insert(0, relation.pop())
    fact = TokenFact(subject, relation, arguments, kind=VERB if relation else APPOSITION)
    # Tuples have no status. Calling them all asserted would teach the model to drop its doubts.
    if twin := twin_of(fact, guide):
        fact.context = [t for t, role in enumerate(twin[0]) if role == "CONTEXT"]
        fact.status = twin[1]
    else:
        places = relation or arguments[0]
        around = (r.status for r in guide.relations if r.roles[places[-1]] not in ("O", "CONTEXT"))
        fact.status = next((status for status in around if status != "asserted"), "asserted")
    for text in (text[3:] for text in row.arguments if text.startswith("C: ")):
        fact.context = aligner.find(text, None, taken, _SUPPLIED) or fact.context
        fact.status = "attributed" if fact.status == "asserted" else fact.status
    return fact
