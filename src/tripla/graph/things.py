"""The things of one document: each wording is noted as it comes, and settled at the end."""

from collections import defaultdict
from functools import cache, lru_cache

import msgspec

from tripla.document import standard_label
from tripla.graph import keys
from tripla.graph.countries import country_key, country_name
from tripla.graph.people import MOST_BEARERS, shortens
from tripla.graph.record import Kind, Thing
from tripla.lang import Language, language

_Votes = defaultdict[str, int]  # by label; a Counter is slow to make


class Usage(msgspec.Struct, gc=False, eq=False):
    """A wording with one label, while its document is being read."""

    wording: str
    form: str
    key: str
    kind: Kind
    lang: str
    label: str | None = None
    role: str | None = None  # the label, as tripla calls it
    title_sex: str | None = None
    titled: bool = False
    article: str | None = None  # a capitalised one before it, which in a title is part of the name
    sex: str | None = None
    described: str | None = None
    count: int = 0
    sentence: int = -1  # the first that has it
    seen_inside: bool = False  # not only at a sentence's start, where capitals tell nothing
    placed: bool = False  # it has followed "in" or "at"
    block: str | None = None
    number: int = -1  # its place among the things that are kept

    @property
    def specific(self) -> bool:
        """Whether it is a name, or a noun that the tagger knows: a drug, a disease."""
        return self.kind != "own" and (self.label is not None or self.kind != "noun")


class Things:
    def __init__(self) -> None:
        self.usages: list[Usage] = []
        self.kept: list[Usage] = []  # every name, and the nouns that are of use
        self.names: dict[str, Usage] = {}  # by wording, for those that the tagger misses
        self._known: dict[tuple[object, ...], Usage] = {}
        self._definitions: dict[str, tuple[str, Usage]] = {}

    def name(self, wording: str, label: str | None, lang: Language, title: str = "") -> Usage:
        """`title` is the word before a person's name, if that is a title."""
        sex = lang.things.names.sexes.get(title)
        usage = self._known.get(place := (wording, label, bool(title), sex))
        if usage is None:
            form = keys.name_key(wording)
            kind: Kind = "own" if wording.lower() in lang.things.names.roles else "name"
            usage = self._new(place, wording, form, form, kind, lang, label)
            usage.titled, usage.title_sex = bool(title), sex
            usage.sex = sex or lang.things.names.sexes.get(wording.partition(" ")[0].lower())
            if keys.has_legal_form(wording):
                usage.described = "ORG"
            self.names.setdefault(wording, usage)
        return usage

    def possible_name(self, wording: str, lang: Language) -> Usage:
        """Common words in capitals, which are kept only if an edge ends at them."""
        place = (wording,)
        usage = self.names.get(wording) or self._known.get(place)
        if usage is None:
            form = keys.name_key(wording)
            usage = self._known[place] = Usage(wording, form, form, "name", lang.code)
            self.usages.append(usage)
        return usage

    def noun(self, wording: str, label: str | None, lang: Language, shared: bool) -> Usage:
        """A noun is `shared` with other documents if it means a kind, and not one of the kind."""
        usage = self._known.get(place := (wording, label, shared))
        if usage is None:
            form, key = keys.name_key(wording), noun_key(wording, lang.code)
            usage = self._new(place, wording, form, key, "noun" if shared else "own", lang, label)
        return usage

    def nationality(self, wording: str, key: str, lang: Language) -> Usage:
        """A country, mentioned by its adjective. Its name is kept too, for the node to bear."""
        usage = self._known.get(place := (wording, key))
        if usage is None:
            self.name(country_name(key, lang.code), None, lang)
            usage = self._new(place, wording, keys.name_key(wording), key, "name", lang, None)
            usage.role = "LOC"
        return usage

    def keep(self, usage: Usage) -> None:
        if usage.number < 0:
            usage.number = len(self.kept)
            self.kept.append(usage)

    def define(self, acronym: str, expansion: Usage) -> None:
        self.keep(expansion)
        self._definitions.setdefault(keys.name_key(acronym), (acronym, expansion))

    def _new(
        self,
        place: tuple[object, ...],
        wording: str,
        form: str,
        key: str,
        kind: Kind,
        lang: Language,
        label: str | None,
    ) -> Usage:
        role = standard_label(label) if label else None
        usage = Usage(wording, form, key, kind, lang.code, label, role)
        self.usages.append(usage)
        self._known[place] = usage
        if usage.specific:
            self.keep(usage)
        return usage

    def settled(self, doc: str, scope: str) -> list[Thing]:
        """A thing for each kept usage, with the fullest form that the whole document gives it."""
        _settle_nouns(self.usages)
        names = [u for u in self.usages if u.kind == "name" and not u.key.startswith(keys.COUNTRY)]
        roles: dict[str, _Votes] = defaultdict(lambda: defaultdict(int))
        for usage in names:
            if role := usage.described or usage.role:
                roles[usage.form][role] += max(usage.count, 1) * (2 if usage.described else 1)
        _settle_people(names, roles)
        _settle_openers(names)
        others = [usage for usage in names if usage.kind == "name"]
        _settle_short_names(others, roles)
        _settle_institutions(self.usages)
        self._settle_acronyms()
        for usage in others:
            if usage.role == "LOC":
                usage.key = language(usage.lang).things.names.places.get(usage.key, usage.key)
            if usage.described in (None, "LOC", "ORG") and usage.role != "WORK":
                usage.key = country_key(usage.wording, usage.lang) or usage.key
        return [_thing(usage, doc, scope) for usage in self.kept]

    def _settle_acronyms(self) -> None:
        for form, (_, long) in self._definitions.items():
            if long.kind == "own":
                long.kind = "noun"
            if long.kind == "name" and len(form) > 2 and keys.block_key(long.key) != form:
                long.block = form  # others will know "Embraer", and not what it stands for
        longs = {long.key: long for _, long in self._definitions.values()}
        for usage in self.usages if longs else ():
            defined = self._definitions.get(usage.form) if not usage.wording.islower() else None
            if full := defined[1] if defined else longs.get(usage.key):
                usage.key, usage.kind, usage.block = full.key, full.kind, full.block
                if full.kind == "name":
                    usage.key = country_key(full.wording, full.lang) or full.key


@lru_cache(maxsize=1 << 13)
def noun_key(wording: str, lang: str) -> str:
    """In lower case and in the singular."""
    lemma = language(lang).lemmas.lemma
    words = wording.replace("-", " ").replace("’", "'").split()
    return " ".join(w.lower() if keys.is_acronym(w) else lemma(w, "NOUN").lower() for w in words)


def _thing(usage: Usage, doc: str, scope: str) -> Thing:
    key, kind = usage.key, usage.kind
    if key.startswith(keys.COUNTRY):
        block = key
    elif kind in ("noun", "own"):
        plain = keys.name_key(key)
        block = letters if len(letters := keys.initials(plain)) > 2 and kind == "noun" else plain
        block = keys.block_key(plain) if plain[-1:].isdigit() else block  # as the name "COVID-19"
        block = f"{scope} {block}" if kind == "own" else block
    else:
        block = usage.block or keys.block_key(key, kind != "name")
    local = kind in ("own", "surname") or (kind == "person" and " " not in key)
    sex = usage.sex if kind in ("person", "surname") else None
    where = (doc, scope) if local else (None, None)
    titled = usage.article and (usage.described or usage.role) == "WORK"
    return Thing(
        f"{usage.article} {usage.wording}" if titled else usage.wording,
        usage.form,
        key,
        block,
        kind,
        usage.label,
        usage.described,
        sex,
        *where,
    )


def _settle_nouns(usages: list[Usage]) -> None:
    """ "The insulin" is the kind too, in a document that also says "insulin"."""
    shared = {usage.key for usage in usages if usage.kind == "noun"}
    named = {usage.form for usage in usages if usage.kind == "name" and usage.seen_inside}
    common = {usage.key for usage in usages if usage.kind == "noun" and usage.seen_inside}
    for usage in usages:
        if usage.kind == "own" and usage.key in shared:
            usage.kind = "noun"
        elif usage.kind == "name" and usage.form not in named and usage.role in (None, "PER"):
            key = noun_key(usage.wording, usage.lang)
            if key in common:  # only the start of its sentence made it look like a name
                usage.kind, usage.key, usage.label = "noun", key, None


def _settle_openers(names: list[Usage]) -> None:
    """ "Waters rose" is not about Muddy Waters, whatever another document says of him."""
    inside = {usage.form for usage in names if usage.seen_inside or usage.titled}
    for usage in names:
        lone = usage.kind == "person" and " " not in usage.key and usage.form not in inside
        plural = lone and not usage.described and noun_key(usage.wording, usage.lang) != usage.form
        if plural and is_common_word(usage.wording, usage.lang):
            usage.kind = "own"


def is_common_word(word: str, lang: str) -> bool:
    """Whether texts have it in lower case more often than not."""
    return word.lower() in _known_words(lang)


@cache
def _known_words(lang: str) -> frozenset[str]:
    return frozenset(language(lang).words.read())


def _is_person(roles: _Votes) -> bool:
    return roles["PER"] * 2 > sum(roles.values())


def _settle_people(names: list[Usage], roles: dict[str, _Votes]) -> None:
    full = [
        u
        for u in names
        if " " in u.form and _is_person(roles[u.form]) and u.form.replace(" ", "").isalpha()
    ]
    people = {usage.form: usage for usage in reversed(full)}
    bearers: dict[str, list[Usage]] = defaultdict(list)
    for form in sorted(people, key=len, reverse=True):
        words = [w for w in form.split() if w not in keys.PARTICLES and w not in keys.GENERATIONS]
        person, rivals = people[form], bearers[words[-1]] if words else []
        longer = [
            other
            for other in (rivals if len(rivals) <= MOST_BEARERS else ())
            if other.sentence != person.sentence and shortens(form, other.form)
        ]
        if len(longer) == 1:
            people[form] = longer[0]
        elif not longer:
            for word in set(words):
                bearers[word].append(person)
    for usage in full:
        usage.kind, usage.key = "person", people[usage.form].form
    for usage in names:
        if " " not in usage.form:
            _settle_lone_name(usage, bearers.get(usage.form, []), roles[usage.form])


def _settle_lone_name(usage: Usage, bearers: list[Usage], roles: _Votes) -> None:
    role = usage.described or usage.role
    if bearers and role != "PER":
        # The tagger errs, but Lincoln may also be a city and Ford a company.
        doubted = roles["PER"] >= roles[role or ""] * (3 if role == "LOC" else 1)
        if usage.described or not (doubted or _is_guessed(usage, bearers)):
            return
    elif not bearers and not (_is_person(roles) or usage.titled):
        return
    if len(bearers) <= MOST_BEARERS and usage.title_sex:
        bearers = [person for person in bearers if person.sex in (usage.title_sex, None)]
    if 1 < len(bearers) <= MOST_BEARERS:
        # Who was called by the surname before another bearer came in, keeps it.
        earlier = [person for person in bearers if person.sentence <= usage.sentence]
        bearers = earlier if len(earlier) == 1 else bearers
    if len(bearers) == 1:
        usage.kind, usage.key, usage.sex = "person", bearers[0].form, bearers[0].sex
        usage.label = usage.label and bearers[0].label
    else:
        usage.kind, usage.sex = "surname" if usage.titled or bearers else "person", usage.title_sex


def _is_guessed(usage: Usage, bearers: list[Usage]) -> bool:
    """Whether it is a rare surname of this document, whose label can be little but a guess."""
    *others, last = bearers[0].form.split()
    if len(bearers) > 1 or last != usage.form or others[-1] in keys.PARTICLES or usage.placed:
        return False
    apart = usage.sentence != bearers[0].sentence  # "Ann Varkos founded Varkos"
    return apart and usage.wording.istitle() and usage.wording not in _known_words(usage.lang)


def _settle_institutions(usages: list[Usage]) -> None:
    """ "Congress" is the US Congress, in a document that names no other."""
    bodies = [usage for usage in usages if usage.role == "ORG"]
    longs: dict[str, dict[str, Usage]] = defaultdict(dict)
    for usage in bodies:
        words = usage.wording.split(maxsplit=2)
        for cut in range(1, min(len(words), 3)):
            if usage.kind == "name" and country_key(" ".join(words[:cut]), usage.lang):
                longs[keys.name_key(" ".join(words[cut:]))][usage.key] = usage
    for usage in bodies if longs else ():
        if len(found := longs.get(usage.form, {})) == 1 and usage.kind in ("name", "own"):
            (usage.key,), usage.kind = found, "name"


def _settle_short_names(names: list[Usage], roles: dict[str, _Votes]) -> None:
    """A name's initials, and a company's name without its trade, stand for the name."""
    longs: dict[str, set[str]] = defaultdict(set)
    spelled: dict[str, set[str]] = defaultdict(set)
    acronyms = {usage for usage in names if keys.is_acronym(usage.wording)}
    for usage in names:
        if " " in usage.form:
            for words in (usage.form, " ".join(keys.folded(usage.wording))) if acronyms else ():
                spelled[keys.initials(words)].add(usage.form)
            if roles[usage.form]["ORG"]:
                longs[keys.without_trade(usage.form)].add(usage.form)
    for usage in names:
        found = spelled.get(usage.form) if usage in acronyms else None
        if found and len(usage.form) > 2 and keys.block_key(min(found)) != usage.form:
            found = None  # it would leave the block where other documents look for it
        if not found and not roles[usage.form]["LOC"]:
            found = longs.get(usage.form)
        if found and len(found) == 1:
            (usage.key,) = found
