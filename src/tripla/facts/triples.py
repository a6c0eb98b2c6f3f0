"""The binary view of a fact: which words join the relation, and what is left as the object."""

from tripla.document import Triple
from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_OBJECT, _BARE, _CLAUSE, _ASIDE, _NEEDED, _OPTIONAL, _LINK, _BOUND, _TAIL = map(
    ROLE_TAGS.index,
    ("OBJECT", "BARE", "CLAUSE", "ASIDE", "NEEDED", "OPTIONAL", "LINK", "BOUND", "TAIL"),
)
# The quotation mark of `played on "Help"` is tagged with the preposition, but is no relation word.
_OPENING_MARKS = " \n\"'`“‘«(["


class _Argument:
    """An argument's lead-in, its shortest true wording, and the triples inside it."""

    __slots__ = ("inner", "kind", "lead", "words")

    def __init__(self, runs: list[Run], text: str) -> None:
        self.kind, start, end = runs[0]
        self.lead, self.words = "", text[start:end]
        self.inner: list[tuple[str, str]] = []  # what joins the relation, and the object
        if self.kind >= _NEEDED:
            self.lead, self.words = f" {self.words.rstrip(_OPENING_MARKS) or self.words}", ""
        if len(runs) == 2 and self.lead:
            self.words = text[runs[1][1] : runs[1][2]]
        elif len(runs) > 1:
            self._read(runs, text)

    def _read(self, runs: list[Run], text: str) -> None:
        # Stretches that each start at a link that the argument can do without.
        stretches: list[list[str]] = [[self.words] if self.words else []]
        bound = 0
        for tag, start, end in runs[1:]:
            if tag == _TAIL:
                break
            if tag == _LINK:
                stretches.append([])
            elif tag == _BOUND and len(stretches) == 1 and not bound:
                bound = len(stretches[0]) + 1
            stretches[-1].append(text[start:end])
        head = stretches[0]
        self.words = " ".join(head)
        # One common word completes its noun, and is no thing of its own: "a escrita da língua".
        if 1 < bound < len(head) and (
            " " in (thing := " ".join(head[bound:])) or thing[0].isupper()
        ):
            self.inner.append((" ".join(head[:bound]), thing))
        if len(stretches) > 1 and len(link := stretches[1]) > 1:
            self.inner.append((f"{self.words} {link[0]}", " ".join(link[1:])))

    def add_to(self, triples: list[Triple], subject: str, relation: str) -> None:
        relation += self.lead
        triples.append(Triple(subject, relation, self.words))
        for joined, words in self.inner:
            triples.append(Triple(subject, f"{relation} {joined}", words))


def triples_of(subject: str, relation: str, arguments: list[list[Run]], text: str) -> list[Triple]:
    """The last needed argument is the object, and the others join the relation.

    Each optional argument then makes a triple of its own, with all the needed ones joined.
    """
    triples: list[Triple] = []
    optional: list[_Argument] = []
    last: _Argument | None = None
    for runs in arguments:
        tag, start, _ = runs[0]
        is_aside = tag == _ASIDE or (tag == _BARE and text[start - 1] in "([")  # "(Figure 2)"
        if is_aside or not (argument := _Argument(runs, text)).words:
            continue
        if argument.kind in (_BARE, _OPTIONAL):
            optional.append(argument)
        elif last is None:
            last = argument
        elif last.kind != _CLAUSE:
            relation, last = f"{relation}{last.lead} {last.words}", argument
    if last:
        last.add_to(triples, subject, relation)
        if last.kind == _CLAUSE:
            return triples
        relation = f"{relation}{last.lead} {last.words}"
    for argument in optional:
        if last:  # with two arguments joined, a relation is long and seldom right
            argument.inner.clear()
        argument.add_to(triples, subject, relation)
    return triples
