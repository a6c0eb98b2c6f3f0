"""The features of a link: its path, the words between near ends, and word vectors.

A feature's first letter is its group: S for the path's shape, W for its words, G for the gap,
and H for the ends and their surroundings.
"""

from functools import lru_cache
from itertools import pairwise

from tripla.lang import Language
from tripla.schemas.pairs import NEAR, Link

# What a word's vector is to a link. Each slot has weights of its own.
SLOTS = 6
TOWARDS, AGAINST, AMONG, SUBJECT_WORD, OBJECT_WORD, GAP_WORD = range(SLOTS)
WORDINGS = ("Wd ", "Wt ", "Wp ")  # open the features of a whole path of no, one, or more words
_STEM, _NAME_WORDS = 5, 4
# How much like an agent an end is, by its role at a word. The greater sets a link's lean, so
# that "A founded B", "B's founder A" and "A's founding of B" lean the same way.
_AGENCY = {"=": 4, "subj": 4, "poss": 3, "obj": 2, "mod": 1}

Vector = tuple[int, str, float]  # slot, word and weight


@lru_cache(maxsize=20_000)
def _of_path(
    language: Language, subject: str, target: str, roles: tuple[str, ...], words: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[Vector, ...], str]:
    if not roles:
        return ("S", "S apart", f"S {subject} {target}"), (), ""
    size, types, shape = min(len(words), 4), f"{subject} {target}", " ".join(roles)
    lean = _lean(roles, language)
    broad = [_broad(role, language) for role in roles]
    found = [
        *("S", f"S {types}", f"S{size}", f"S{size} {types}", f"S{size} {lean}"),
        *(f"Sp {shape}", f"Sp {shape} {types}", f"Sb {' '.join(broad)}"),
        *(f"Ss{size} {broad[0]} {subject}", f"So{size} {broad[-1]} {target}"),
    ]
    if not words:
        found += [f"W {shape}", f"Wd {shape} {types}"]
    elif size > 1:
        found.append(f"Wp {' '.join(broad)} {' '.join(words)}")
        found += [f"S{size}@{i} {role}" for i, role in enumerate(broad[1:-1])]
    vectors = []
    for i, word in enumerate(words):
        place = (
            "" if size == 1 else f"{size}{'s' if i == 0 else 'o' if i == len(words) - 1 else 'm'}"
        )
        found += [f"Ww{place} {word} {lean}", f"Wr{place} {broad[i]} {word} {broad[i + 1]}"]
        found += [f"Wt{place} {word[:_STEM]} {lean}", f"Wa {word[:_STEM]}"]
        if size == 1:
            found.append(f"Wy {broad[0]} {word} {broad[1]} {types}")
        if not word.isupper():
            slot = AMONG if size > 1 else AGAINST if lean == "-" else TOWARDS
            vectors.append((slot, word, 1 / len(words)))
    return tuple(found), tuple(vectors), lean


@lru_cache(maxsize=1000)
def _broad(role: str, language: Language) -> str:
    """ "Acme's founder", "Acme founder" and "founder of Acme" are one."""
    bare = role.strip("<>")
    same = bare in ("poss", "mod") or bare in language.syntax.genitive
    return role.replace(bare, "of") if same else role


def _lean(roles: tuple[str, ...], language: Language) -> str:
    def agency(role: str, governs: bool) -> float:
        bare = role.strip("<>")
        if governs or bare in language.relations.agent:
            return 3.5
        return _AGENCY.get(bare, bare in language.syntax.genitive)

    lead = agency(roles[0], roles[0][0] == "<") - agency(roles[-1], roles[-1][-1] == ">")
    return "+" if lead > 0 else "-" if lead < 0 else "0"


def features_of(link: Link, language: Language) -> tuple[list[str], list[Vector]]:
    of_path, of_words, lean = _of_path(language, link.subject, link.object, link.roles, link.words)
    found, vectors = list(of_path), list(of_words)
    for word, qualifiers in zip(link.words, link.qualifiers, strict=True):
        for qualifier in qualifiers:
            found += [f"Wq {qualifier} {word} {lean}", f"Wq{len(link.words)} {qualifier}"]
        found += [f"Wn {word}"] * bool(qualifiers)
    order = ">" if link.forward else "<"
    if link.distance > NEAR:
        found.append("S far" if link.distance > 2 * NEAR else "S near")
    else:
        found += [f"Gw{order} {word}" for word in link.gap]
        if len(link.gap) <= 3:
            gap = f"{order} {link.subject} {link.object} {' '.join(link.gap)}"
            found.append(f"G{gap}")
            if len(link.gap) <= 1:
                found += [f"Gb{gap} {link.around[0]}", f"Ga{gap} {link.around[1]}"]
    subject, target = (head.split()[-_NAME_WORDS:] for head in link.heads)
    for slot, words in ((SUBJECT_WORD, subject), (OBJECT_WORD, target), (GAP_WORD, link.gap)):
        vectors += [(slot, word, len(words) ** -0.5) for word in words]
    found += [f"Hs {word}" for word in subject] + [f"Ho {word}" for word in target]
    found.append(f"Hd{order} {link.distance // 3}")
    found += [f"Hb{order} {link.around[0]}", f"Ha{order} {link.around[1]}"]
    found.append(f"Hc{order} {link.heads[0].isupper()} {link.heads[1].isupper()}")
    found += [f"Hg{order} {a} {b}" for a, b in pairwise(("<", *link.gap, ">"))]
    return found, vectors
