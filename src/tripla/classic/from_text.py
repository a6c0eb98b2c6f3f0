"""Relating the entities of plain text: which pairs are worth asking about, and their rows."""

from collections.abc import Iterator, Sequence

from tripla.classic.gaps import Unit, gap_between, tagged_units
from tripla.classic.relate import Chooser
from tripla.corpora.entity_types import IBERLEF_LABELS
from tripla.corpora.pairs import Pair
from tripla.document import Sentence
from tripla.lang import LANGUAGES
from tripla.schemas.definition import RelationType
from tripla.schemas.pairs import Joined, pairs_in
from tripla.schemas.reading import Read, read_sentences, wanted_by
from tripla.schemas.shipped import load_shipped
from tripla.schemas.stance import Stance, stance_of
from tripla.schemas.trees import ADVERB, AUXILIARY, FUNCTIONS, NOUN, VERB
from tripla.text.tokens import tokenize

_TASK_LABELS = {ours: theirs for theirs, ours in IBERLEF_LABELS.items()}
_NAMES = wanted_by([RelationType("related")])
_LOOSE = frozenset((*FUNCTIONS, "both"))  # roles of words in a list, or in another clause


def relate_sentences(
    method: Chooser, sentences: Sequence[Sentence], first_id: int = 1
) -> Iterator[Pair]:
    """A row for each related pair. Sentences are numbered from `first_id`."""
    rows: dict[int, list[list[str]]] = {}
    for lang in LANGUAGES:
        if own := [sentence for sentence in sentences if sentence.lang == lang]:
            tokens = [tokenize(sentence.text, lang) for sentence in own]
            reads = list(read_sentences(own, tokens, load_shipped(lang).probe, _NAMES))
            tagged = tagged_units([read.sentence.text for read in reads], lang)
            for read, units in zip(reads, tagged, strict=True):
                rows[id(read.sentence)] = list(_cells(method, read, units))
    for number, sentence in enumerate(sentences, first_id):
        for count, (a, b, c, d, e) in enumerate(rows.get(id(sentence), ()), 1):
            yield Pair(str(number), str(count), sentence.text, a, b, c, d, e)


def _cells(method: Chooser, read: Read, units: list[Unit]) -> Iterator[list[str]]:
    sentence, starts, syntax = read
    offset, seen = sentence.start, set()
    labels = {entity.start: entity.label for entity in sentence.entities}
    for pair in pairs_in(syntax, _NAMES):
        first, second = syntax.ends[pair.first], syntax.ends[pair.second]
        if first.refers or second.refers or pair[:2] in seen or not _is_worded(pair, read):
            continue
        seen.add(pair[:2])
        start = starts[_first_word(pair, read)]
        if pair.link.words and pair.link.roles[-1] == "=":  # the second name bears the title
            first, second = second, first
        a, b = ((end.name.start - offset, end.name.end - offset) for end in (first, second))
        gap = gap_between(units, a, b, first.label, second.label, sentence.lang)
        gap.words = [word for word in gap.words if word.start >= start]
        if places := gap.with_negation(method.choose(gap)):
            notes = _notes(stance_of(pair, syntax, sentence, starts), any(map(gap.negates, places)))
            relation = " ".join([gap.text_of(places), *(f"[{note}]" for note in notes)])
            one, other = (_TASK_LABELS.get(x := labels[e.name.start], x) for e in (first, second))
            yield [first.name.text, one, relation, second.name.text, other]


def _is_worded(pair: Joined, read: Read) -> bool:
    """Whether a bracket, a preposition, a title or a verb of the first name joins the two."""
    link, syntax = pair.link, read.syntax
    bare = [role.strip("<>") for role in link.roles]
    if link.gap == ("(",):
        return True
    if not pair.path or len(link.words) > 2 or not _LOOSE.isdisjoint(bare):
        return False
    tokens, first, second = pair.path.tokens, syntax.ends[pair.first], syntax.ends[pair.second]
    if not tokens:
        return link.roles[0][0] == "<" and bare[0] not in ("mod", "poss")
    if any(token in syntax.labels or token >= second.first for token in tokens):
        return False
    if link.roles[-1] == "=":
        return len(tokens) == 1 and syntax.kinds[tokens[0]] == NOUN
    own = link.roles[0] in ("subj>", "obj>", "=") or link.roles[0][0] == "<"
    return own and min(tokens) >= first.after and all(role[0] == "<" for role in link.roles[1:])


def _first_word(pair: Joined, read: Read) -> int:
    """Where the verb and its helpers start: an aside before them is about something else."""
    syntax, after = read.syntax, read.syntax.ends[pair.first].after
    tokens = [*pair.path.tokens, *pair.path.passed] if pair.path else []
    verbs = [token for token in tokens if syntax.kinds[token] >= VERB and token >= after]
    helpers = [
        child
        for verb in verbs
        for child in syntax.children[verb]
        if child >= after and syntax.functions[child] in (AUXILIARY, ADVERB)
    ]
    return min([*tokens, *helpers]) if verbs else 0


def _notes(stance: Stance, shows_negation: bool) -> Iterator[str]:
    """What the words alone would hide, as in `comprou [attributed: Reuters disse]`."""
    if stance.negated and not shows_negation:
        yield "negated"
    if stance.status != "asserted":
        yield f"{stance.status}: {stance.context}" if stance.context else stance.status
