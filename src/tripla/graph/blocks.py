"""The second stage, for one block: which of its things are one node.

Nothing here depends on the order of the things, or on any other block.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import blake2b

from tripla.document import standard_label
from tripla.graph import keys
from tripla.graph.aliases import Aliases
from tripla.graph.countries import country_key, is_nationality
from tripla.graph.model import THING, Node
from tripla.graph.people import differ_by_initials, formal_name
from tripla.graph.record import Thing
from tripla.graph.usage import noun_key
from tripla.lang import LANGUAGES

_MOST = 0.8  # the share that makes one bearer the usual one, or other labels the tagger's errors
_SURE_INITIALS = 4  # fewer letters are too often shared for an acronym that no text defines
_NO_RULES = Aliases()

Identity = tuple[str, str, str]  # the class ("name", "noun" or a label), key and scope


def block_of(thing: Thing, aliases: Aliases | None = None) -> str:
    return aliases.applied(thing).block if aliases else thing.block


def blocks_named(text: str, aliases: Aliases | None = None) -> set[str]:
    """The blocks in which a thing of this name may be, unless it holds in one document only."""
    form = keys.name_key(text)
    found = {keys.block_key(form), keys.block_key(form, person=True)}
    for code in LANGUAGES if text.strip() else ():
        plain = keys.name_key(noun_key(text, code))
        found |= {plain, keys.block_key(plain), country_key(text, code) or plain}
    if aliases:
        found.add(aliases.block(aliases.key_of(form) or form))
    return found


def merge_block(things: Mapping[Thing, int], aliases: Aliases | None = None) -> dict[Thing, Node]:
    """The node of each thing, given all things of a block and how often each is mentioned.

    The nodes' `count` and `mentions` are left empty.
    """
    if len(things) == 1 and not aliases:  # most blocks
        (thing,) = things
        if thing.scope is None and not thing.described and not thing.key.startswith(keys.COUNTRY):
            label = thing.label or ("PER" if thing.kind == "person" else THING)
            number = _node_id(thing.block, _identity(thing))
            return {thing: Node(number, thing.wording, label, (), 0, None, thing.kind != "noun")}
    block = _Block(things, aliases or _NO_RULES)
    if len(block.groups) > 1:
        block.join_people()
        block.join_short_forms()
    block.join_lone_names()
    nodes: dict[Thing, Node] = {}
    for identity, group in block.groups.items():
        nodes |= dict.fromkeys(group, block.node(identity))
    return nodes


class _Block:
    def __init__(self, counts: Mapping[Thing, int], aliases: Aliases) -> None:
        self.counts, self.aliases = counts, aliases
        self.groups: dict[Identity, list[Thing]] = {}
        self.key = ""
        for thing in counts:
            ruled = aliases.applied(thing) if aliases.text else thing
            self.key = ruled.block
            self.groups.setdefault(_identity(ruled), []).append(thing)
        for identity in [i for i in self.groups if i[0] == "name"] if len(counts) > 1 else ():
            self._part_works(identity)

    def _part_works(self, identity: Identity) -> None:
        """A film is not the city or the person that it is called after."""
        group = self.groups[identity]
        works = [t for t in group if _role(t) == "WORK"]
        votes = self._votes(group if works else ())
        rivals = votes["LOC"] + votes["PER"]
        if rivals and len(works) < len(group) and identity[1] not in self.aliases.names:
            firm = any(t.described for t in works) and any(
                t.described in ("LOC", "PER") for t in group
            )
            share = votes["WORK"] / (votes["WORK"] + rivals)
            if firm or (rivals > 2 and 1 - _MOST < share < _MOST):
                self.groups["WORK", *identity[1:]] = works
                self.groups[identity] = [t for t in group if _role(t) != "WORK"]

    def _size(self, identity: Identity) -> int:
        return sum(self.counts[thing] for thing in self.groups[identity])

    def _votes(self, things: Iterable[Thing]) -> defaultdict[str, int]:
        votes: defaultdict[str, int] = defaultdict(int)
        for thing in things:
            if thing.label:
                votes[standard_label(thing.label)] += self.counts[thing]
            if thing.described:
                votes[thing.described] += 2 * self.counts[thing]
        return votes

    def _role(self, identity: Identity) -> str:
        votes = self._votes(self.groups[identity])
        if len(votes) == 1:
            return next(iter(votes))
        # A name that the tagger does not know is most often taken for a person's.
        return max(votes, key=lambda role: (votes[role], role != "PER", role), default=THING)

    def _join(self, source: Identity, target: Identity) -> None:
        if source == target:
            return
        if self.aliases.text:
            pair = source, target
            if all(identity[1] in self.aliases.names for identity in pair):
                return
            forms = ({i[1], *(thing.form for thing in self.groups.get(i, ()))} for i in pair)
            if self.aliases.parts(*forms):
                return
            if source[1] in self.aliases.names and target in self.groups:
                source, target = target, source
        self.groups.setdefault(target, []).extend(self.groups.pop(source))

    def _shared_names(self) -> list[Identity]:
        found = [i for i in self.groups if i[0] == "name" and not i[2]]
        return sorted(found, key=lambda identity: (-len(identity[1]), identity))

    def _people(self) -> list[Identity]:
        return [i for i in self._shared_names() if " " in i[1] and self._role(i) == "PER"]

    def join_people(self) -> None:
        """Laura Benton is Laura K. Benton, unless there is also a Laura J. Benton."""
        families: dict[tuple[str, str], list[Identity]] = defaultdict(list)
        for identity in self._people():
            words = identity[1].split()
            family = families[surname := (formal_name(words[0]), words[-1])]
            longer = [other for other in family if self._is_longer(other, identity[1])]
            if usual := self._usual(longer):
                self._join(identity, usual)
            elif not longer:
                family.append(identity)
            families[surname] = [other for other in family if other in self.groups]

    def _is_longer(self, identity: Identity, key: str) -> bool:
        """By any of its forms: a document may have joined Ann B. Lee to Ann Beth Lee."""
        forms = {identity[1], *(thing.form for thing in self.groups[identity])}
        return any(differ_by_initials(key, form) for form in forms if " " in form)

    def _usual(self, candidates: list[Identity]) -> Identity | None:
        """The only candidate, or the one that nearly all mentions mean."""
        if len(candidates) < 2:
            return candidates[0] if candidates else None
        sizes = {identity: self._size(identity) for identity in candidates}
        best = max(sizes, key=sizes.__getitem__)
        return best if sizes[best] >= max(_MOST * sum(sizes.values()), 10) else None

    def join_short_forms(self) -> None:
        """An acronym or short name is what the documents that use both forms agree that it is."""
        longs: dict[str, set[Identity]] = defaultdict(set)
        for identity, group in self.groups.items():
            for thing in group if not identity[2] else ():
                if thing.form != thing.key and (" " in thing.form or thing.kind != "person"):
                    longs[thing.form].add(identity)
            if identity[0] == "name" and " " in identity[1] and self._role(identity) == "ORG":
                longs[keys.without_trade(identity[1])].add(identity)
                longs[keys.without_country(identity[1])].add(identity)
                if len(letters := keys.initials(identity[1])) >= _SURE_INITIALS:
                    longs[letters].add(identity)
        for identity in self._shared_names():
            if identity not in self.groups:
                continue
            found = [i for i in longs.get(identity[1], ()) if i in self.groups and i != identity]
            acronym = any(keys.is_acronym(thing.wording) for thing in self.groups[identity])
            role, noun = self._role(identity), ("noun", identity[1], "")
            if noun in self.groups and (acronym or role == THING) and self._role(noun) != THING:
                self._join(identity, noun)  # "AIDS", labelled in one document and not in another
            elif (usual := self._usual(found)) and len(identity[1]) > 2:
                alike = usual[0] == "name" and len({role, self._role(usual)} - {THING}) < 2
                # One US Supreme Court does not tell whose all the other supreme courts are.
                national = keys.without_country(usual[1]) != usual[1]
                if national and self._size(usual) < max(self._size(identity) / 10, 3):
                    continue
                if acronym or alike:
                    self._join(identity, usual)

    def join_lone_names(self) -> None:
        """Settle the people whom their documents call by one word only."""
        lone: dict[str, list[Identity]] = defaultdict(list)
        for identity in sorted(self.groups):
            if identity[0] in ("person", "surname"):
                lone[identity[1]].append(identity)
        people = self._people() if lone else []
        for word, identities in lone.items():
            bearers = [i for i in people if i in self.groups and i[1].endswith(" " + word)]
            usual, size = self._usual(bearers), sum(map(self._size, identities))
            if usual and self._size(usual) * 3 < size:
                usual, bearers = None, []  # Homer is not Winslow Homer
            sexes = {thing.sex for thing in self.groups[usual]} - {None} if usual else set()
            namesake: Identity = ("name", word, "")
            role = self._role(namesake) if namesake in self.groups else None
            # The tagger takes some mentions of any company, and a few of any place, for a person.
            mistaken = role is not None and size < self._size(namesake) * (
                1 - _MOST if role == "LOC" else 1 if bearers else 4
            )
            for identity in identities:
                group = self.groups[identity]
                sure = identity[0] == "surname" or any(thing.described for thing in group)
                if mistaken and not sure:
                    self._join(identity, namesake)
                elif usual and all(not sexes or t.sex in (None, *sexes) for t in group):
                    self._join(identity, usual)
                elif identity[0] == "person" and not bearers:
                    self._join(identity, ("PER", word, ""))

    def node(self, identity: Identity) -> Node:
        kind, key, scope = identity
        group = self.groups[identity]
        wordings: defaultdict[str, int] = defaultdict(int)
        for thing in group:
            wordings[thing.wording] += self.counts[thing]
        ranked = sorted(wordings, key=lambda w: (-wordings[w], w.isascii(), w))
        full = {t.wording for t in group if " " in t.form or t.form == key or kind == "noun"}
        if key.startswith(keys.COUNTRY):
            full = {wording for wording in ranked if not is_nationality(wording)}
        name = min(ranked, key=lambda wording: (wording not in full, wording.isupper()))
        name = self.aliases.names.get(key, name) if kind == "name" else name
        label = self._label(identity)
        if self.aliases.text:
            label = self.aliases.type_of([key, *map(keys.name_key, ranked)]) or label
        others = tuple(wording for wording in ranked if wording != name)
        named = kind != "noun" and (kind != "own" or not name.islower())
        doc = group[0].doc if scope else None
        return Node(self._id(identity), name, label, others, 0, doc, named)

    def _label(self, identity: Identity) -> str:
        """The settled type, as the model calls it."""
        group, role = self.groups[identity], self._role(identity)
        if identity[1].startswith(keys.COUNTRY):
            role = "ORG" if identity[1].endswith(("EU", "UN")) else "LOC"
        elif any(thing.kind in ("person", "surname") and " " in thing.key for thing in group):
            role = "PER" if role == THING else role
        labels = (t.label for t in group if t.label and standard_label(t.label) == role)
        return min(labels, default=role)

    def _id(self, identity: Identity) -> str:
        kind, key, scope = identity
        # "Acme" keeps its id when a later document shows that it is no person.
        if kind == "PER" and ("name", key, "") not in self.groups:
            kind = "name"
        return _node_id(self.key, (kind, key, scope))


def _node_id(block: str, identity: Identity) -> str:
    text = "\n".join((block, *identity))
    return "n" + blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()


def _identity(thing: Thing) -> Identity:
    if thing.scope is None:
        return "noun" if thing.kind == "noun" else "name", thing.key, ""
    return thing.kind, thing.key, f"{thing.scope} {thing.sex if thing.kind == 'surname' else ''}"


def _role(thing: Thing) -> str | None:
    return thing.described or (standard_label(thing.label) if thing.label else None)
