"""The binary view of a fact: which words join the relation, and what is left as the object."""

from tripla.document import Triple
from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_OBJECT, _CLAUSE, _NEEDED, _OPTIONAL, _LINK, _TAIL = map(
    ROLE_TAGS.index, ("OBJECT", "CLAUSE", "NEEDED", "OPTIONAL", "LINK", "TAIL")
)

# An argument as its kind and its words: lead-in, head, then each link and the words after it.
Parts = tuple[int, list[str]]


def _parts(argument: list[Run], text: str) -> Parts:
    kind, start, end = argument[0]
    words = [text[start:end], ""] if kind in (_NEEDED, _OPTIONAL) else ["", text[start:end]]
    for tag, start, end in argument[1:]:
        if tag == _TAIL:
            break
        if tag == _LINK:
            words += (text[start:end], "")
        else:
            words[-1] = f"{words[-1]} {text[start:end]}" if words[-1] else text[start:end]
    return kind, words


def triples_of(subject: str, relation: str, arguments: list[list[Run]], text: str) -> list[Triple]:
    """Needed arguments join the relation in turn. Each optional one then adds a triple."""
    parts = [_parts(argument, text) for argument in arguments]
    parts = [part for part in parts if part[1][-1]]
    needed = [part for part in parts if part[0] in (_OBJECT, _NEEDED, _CLAUSE)]
    triples: list[Triple] = []
    for index, (kind, words) in enumerate(needed):
        # "gave him | a book" and "told him | that ...", but not "gave | him".
        if index + 1 == len(needed) or needed[index + 1][0] == _NEEDED:
            _add(triples, subject, relation, words)
        if kind == _CLAUSE:
            return triples
        relation = " ".join([relation, *filter(None, words)])
    if len(needed) < len(parts):
        for kind, words in parts:
            if kind not in (_OBJECT, _NEEDED):
                _add(triples, subject, relation, words)
    return triples


def _add(triples: list[Triple], subject: str, relation: str, words: list[str]) -> None:
    if words[0]:
        relation = f"{relation} {words[0]}"
    triples.append(Triple(subject, relation, " ".join(words[1:])))
    for link in range(2, len(words), 2):
        triples.append(
            Triple(subject, " ".join([relation, *words[1 : link + 1]]), " ".join(words[link + 1 :]))
        )
