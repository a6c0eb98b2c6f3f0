"""The mentions that the tagger leaves out: missed names, names inside names, and nationalities."""

import re
from functools import lru_cache

from tripla.document import Span
from tripla.graph.countries import cities, country_key, first_words, nationality_key
from tripla.graph.marks import Mark, MarkedSentence
from tripla.graph.usage import Usage, is_common_word
from tripla.lang import language
from tripla.text.accents import unaccented

_PART = re.compile(r"(?:[A-Z]\.){2,}|[A-ZÀ-Þ][\w&]*+")
_CAPITALISED = re.compile(r"[A-ZÀ-Þ](?<!\w\w)[\w&.]*+(?:[ -][A-ZÀ-Þ][\w&.]*+){0,5}")
_LOWER_CASE = re.compile(r"(?<![\w-])[a-zà-ÿ][\w-]{4,}+")
_NEIGHBOUR = re.compile(r"[ -]?(\w*)")
_LONGEST_INNER = 4  # words


def spot(marked: MarkedSentence) -> None:
    """Call it when the tagger's names of the whole document are known."""
    text, gaps, code = marked.text, _gaps(marked), marked.lang.code
    for mark in marked.marks:
        if mark.things and mark.things[0].role != "PER" and not mark.things[0].wording.isalpha():
            _inside(marked, mark)
    for start, end in gaps:
        for run in _CAPITALISED.finditer(text, start, end):
            if not run[0].isalpha():
                _in_run(marked, run.start(), [w.span() for w in _PART.finditer(text, *run.span())])
            elif run[0] in marked.things.names or _may_be_national(run[0], code):
                _in_run(marked, run.start(), [run.span()])
    if not marked.lang.things.names.capitalised_adjectives:
        for start, end in gaps:
            for word in _LOWER_CASE.finditer(text, start, end):
                if _may_be_national(word[0], code) and (key := nationality_key(word[0], code)):
                    _add_origin(marked, key, *word.span())


@lru_cache(maxsize=1 << 13)
def _may_be_national(word: str, lang: str) -> bool:
    """Whether a country's name or adjective starts with this word."""
    return unaccented(word).lower().replace(".", "").partition("-")[0] in first_words(lang)


def _may_be_place(word: str, lang: str) -> bool:
    return _may_be_national(word, lang) or word in cities()


def _gaps(marked: MarkedSentence) -> list[Span]:
    gaps, done = [], marked.begin
    for start, end in sorted([(mark.start, mark.end) for mark in marked.marks]):
        gaps.append((done, start))
        done = end
    return [*gaps, (done, len(marked.text))]


def _in_run(marked: MarkedSentence, first: int, words: list[Span]) -> None:
    """Mark the longest known names among these capitalised words."""
    text, code = marked.text, marked.lang.code
    while words:
        start, size = words[0][0], len(words)
        for size in range(len(words), 0, -1):
            wording = text[start : (end := words[size - 1][1])]
            if _is_known(marked, wording):
                marked.add(
                    Mark(start, end, "name", (marked.things.name(wording, None, marked.lang),))
                )
                break
            if key := nationality_key(wording, code):
                if start == first or not _is_qualified(marked, start):
                    _add_origin(marked, key, start, end)
                break
        del words[:size]


def _is_known(marked: MarkedSentence, wording: str) -> bool:
    if known := marked.things.names.get(wording):
        return known.kind == "name"
    return country_key(wording, marked.lang.code) is not None and not marked.caseless


def _is_qualified(marked: MarkedSentence, start: int) -> bool:
    """New Mexico is not Mexico, nor a Latin American an American."""
    before = marked.text[max(start - 12, 0) : start].replace("-", " ").split()[-1:]
    return bool(before) and before[0].lower() in marked.lang.things.names.qualifiers


def _add_origin(marked: MarkedSentence, key: str, start: int, end: int) -> None:
    text, table = marked.text, marked.lang.things
    before = "".join(text[max(start - 12, 0) : start].lower().split()[-1:])
    after = match[1] if (match := _NEIGHBOUR.match(text, end)) else ""
    if not table.names.tongues.isdisjoint((before, after)):
        return
    if before in table.inside and (table.head_first or not after or after in table.prepositions):
        return  # "in French"
    usage = marked.things.nationality(marked.wording(start, end), key, marked.lang)
    marked.inner.append(mark := Mark(start, end, "origin", (usage,)))
    marked.origins.append(mark)
    marked.note(usage, start, end)


def _inside(marked: MarkedSentence, outer: Mark) -> None:
    """ "US Senate" names the US too, and "Bank of Japan" Japan."""
    code, usage, things = marked.lang.code, outer.things[0], marked.things
    if usage.kind == "noun" or country_key(usage.wording, code):
        return
    done = 0
    for wording, first, last, national in _inner_wordings(
        marked.text[outer.start : outer.end], code
    ):
        known, start = things.names.get(wording), outer.start + first
        if not (known or national) or first < done:
            continue
        if first and _is_qualified(marked, start) and not _is_part(usage, wording):
            continue
        if (known and known.role and known.kind == "name") or _is_country(wording, code):
            inner = things.name(wording, None, marked.lang)
        elif wording in cities() and not is_common_word(wording, code):
            inner = things.place(wording, marked.lang)
        elif usage.role != "LOC" and (key := nationality_key(wording, code)):
            inner = things.nationality(wording, key, marked.lang)
        else:
            continue
        marked.inner.append(Mark(start, outer.start + last, "name", (inner,)))
        marked.note(inner, start, outer.start + last)
        done = last


def _is_country(wording: str, lang: str) -> bool:
    """Not by an official name: the "American Federation" of a longer name is not the US."""
    first, _, rest = wording.partition(" ")
    official = rest.lower() in language(lang).things.names.states and nationality_key(first, lang)
    return country_key(wording, lang) is not None and not official


def _is_part(whole: Usage, wording: str) -> bool:
    """Northern Syria is a part of Syria."""
    names = language(whole.lang).things.names
    first, _, rest = whole.wording.partition(" ")
    return rest == wording and first.lower() in names.parts and whole.form not in names.apart


@lru_cache(maxsize=1 << 11)
def _inner_wordings(name: str, lang: str) -> list[tuple[str, int, int, bool]]:
    """The runs of a name's words, longest first at each start, and whether it may be a place."""
    words = [word.span() for word in _PART.finditer(name)]
    return [
        (name[start:end], start, end, _may_be_place(name[start:stop], lang))
        for first, (start, stop) in enumerate(words)
        for _, end in reversed(words[first : first + _LONGEST_INNER])
        if end - start < len(name)
    ]
