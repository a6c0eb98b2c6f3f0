"""Which of a document's wordings are short for others: surnames, initials, "the Committee"."""

from collections import defaultdict

from tripla.graph import keys
from tripla.graph.countries import country_key
from tripla.graph.people import MOST_BEARERS, shortens
from tripla.graph.usage import Usage, head_of, is_common_word, known_words, noun_key
from tripla.lang import language

_Votes = defaultdict[str, int]  # by label; a Counter is slow to make


def settle(usages: list[Usage]) -> list[Usage]:
    """Sets each usage's kind and key. Gives the names that are no person's."""
    _settle_nouns(usages)
    names = [u for u in usages if u.kind == "name" and not u.key.startswith(keys.COUNTRY)]
    roles: dict[str, _Votes] = defaultdict(lambda: defaultdict(int))
    for usage in names:
        if role := usage.described or usage.role:
            roles[usage.form][role] += max(usage.count, 1) * (2 if usage.described else 1)
    _settle_people(names, roles)
    _settle_openers(names)
    others = [usage for usage in names if usage.kind == "name"]
    _settle_short_names(others, roles)
    _settle_institutions(usages)
    return others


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
    inside = {usage.form for usage in names if usage.seen_inside or usage.title}
    for usage in names:
        lone = usage.kind == "person" and " " not in usage.key and usage.form not in inside
        plural = lone and not usage.described and noun_key(usage.wording, usage.lang) != usage.form
        if plural and is_common_word(usage.wording, usage.lang):
            usage.kind = "own"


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
            if (other.sentence != person.sentence or len(words) == 1) and shortens(form, other.form)
        ]
        if len(longer) == 1:
            people[form] = longer[0]
        elif not longer:
            for word in set(words):
                bearers[word].append(person)
    for usage in full:
        usage.kind, usage.key = "person", people[usage.form].form
    lone = [usage for usage in names if " " not in usage.form]
    for usage in lone:
        _settle_lone_name(usage, bearers.get(usage.form, []), roles[usage.form])
    _settle_titled([usage for usage in lone if usage.form not in bearers])


def _settle_titled(lone: list[Usage]) -> None:
    """ "Dr. Matos" and "Matos" are one. "President Moi" is known to other documents too."""
    titled: dict[str, list[Usage]] = defaultdict(list)
    for usage in lone:
        if usage.kind == "surname":
            titled[usage.form].append(usage)
    for usage in lone if titled else ():
        others = titled.get(usage.form, [])
        sexes = {other.title_sex for other in others if other.title_sex}
        if others and len(sexes) < 2 and usage.kind in ("person", "surname"):
            rulers = language(usage.lang).things.names.rulers
            known = any(other.title in rulers for other in others)
            usage.kind, usage.sex = "person" if known else "surname", min(sexes, default=None)


def _settle_lone_name(usage: Usage, bearers: list[Usage], roles: _Votes) -> None:
    role = usage.described or usage.role
    if bearers and role != "PER":
        # The tagger errs, but Lincoln may also be a city and Ford a company.
        doubted = roles["PER"] >= roles[role or ""] * (3 if role == "LOC" else 1)
        if usage.described or not (doubted or _is_guessed(usage, bearers)):
            return
    elif not bearers and not (_is_person(roles) or usage.title):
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
        usage.kind, usage.sex = "surname" if usage.title or bearers else "person", usage.title_sex


def _is_guessed(usage: Usage, bearers: list[Usage]) -> bool:
    """Whether it is a rare surname of this document, whose label can be little but a guess."""
    *others, last = bearers[0].form.split()
    if len(bearers) > 1 or last != usage.form or others[-1] in keys.PARTICLES or usage.placed:
        return False
    apart = usage.sentence != bearers[0].sentence  # "Ann Varkos founded Varkos"
    return apart and usage.wording.istitle() and usage.wording not in known_words(usage.lang)


def _settle_institutions(usages: list[Usage]) -> None:
    """ "Congress" is the US Congress, and "the Order" the Order of Canada, if there is no other."""
    national: dict[str, dict[str, Usage]] = defaultdict(dict)
    headed: dict[str, dict[str, Usage]] = defaultdict(dict)
    for usage in usages:
        if usage.role != "ORG" or usage.kind != "name" or " " not in usage.form:
            continue
        words = usage.wording.split(maxsplit=2)
        for cut in range(1, len(words)):
            if country_key(" ".join(words[:cut]), usage.lang):
                national[keys.name_key(" ".join(words[cut:]))][usage.key] = usage
        if len(words) > 2:  # "the House" is not the White House
            headed[head_of(usage.form, language(usage.lang))].setdefault(usage.key, usage)
    for usage in usages if national or headed else ():
        if (
            usage.role not in (None, "ORG")
            or usage.kind == "noun"
            or not usage.wording[0].isupper()
        ):
            continue
        if len(found := national.get(usage.form, {})) == 1:
            (usage.key,), usage.kind = found, "name"
        elif len(found := headed.get(usage.form, {})) == 1:
            (long,) = found.values()
            if long.sentence <= usage.sentence and is_common_word(usage.form, usage.lang):
                # Like a pronoun, it is no alias.
                usage.wording, usage.form = long.wording, long.form
                usage.key, usage.kind = long.key, "name"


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
