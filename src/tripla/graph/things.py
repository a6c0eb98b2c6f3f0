"""The things of one document: each wording is noted as it comes, and settled at the end."""

from tripla.document import standard_label
from tripla.graph import keys
from tripla.graph.countries import country_key, country_name
from tripla.graph.record import Kind, Thing
from tripla.graph.settling import settle
from tripla.graph.usage import Usage, head_of, noun_key
from tripla.lang import Language, language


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
        usage = self._known.get(place := (wording, label, title, sex))
        if usage is None:
            form = keys.name_key(wording)
            kind: Kind = "own" if wording.lower() in lang.things.names.roles else "name"
            usage = self._new(place, wording, form, form, kind, lang, label)
            usage.title, usage.title_sex = title, sex
            usage.sex = sex or lang.things.names.sexes.get(wording.partition(" ")[0].lower())
            if keys.has_legal_form(wording):
                usage.described = "ORG"
            elif " " in form and usage.role in (None, "ORG", "LOC", "EVENT"):
                shown = lang.things.names.heads.get(head_of(form, lang))
                usage.described = shown if shown != usage.role else None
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

    def place(self, wording: str, lang: Language) -> Usage:
        """A name that the tagger has not labelled, and that is known to be a place's."""
        usage = self.name(wording, None, lang)
        usage.role = usage.described = "LOC"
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
        others = settle(self.usages)
        self._settle_acronyms()
        for usage in others:
            lang = language(usage.lang)
            state = lang.things.names.places.get(usage.key)
            dotted = usage.wording.endswith(".") and usage.role in (None, "LOC", "ORG")
            if state and (dotted or usage.role == "LOC"):
                usage.key = state
                if dotted or not usage.wording.isupper():  # "PA" may be something else
                    self.place(state.title(), lang)  # for the node to bear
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
