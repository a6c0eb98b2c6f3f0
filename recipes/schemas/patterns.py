"""Multiplies the sentence patterns in `examples/` into marked sentences.

    $NAME = a|b|c                  a list of words, which any later line may use
    # leads+works_for PER ORG      the relations of the lines below, and the lists for their ends
    [] <runs|ran> {} $when.        a subject, a choice of words, an object, and a list
    > [] / runs {} / run {} / {}   a subject, its verb phrase, the plural, and one more object
    @ %s %d and %v.                a frame for every later `>` line

In a frame, `%s`, `%v`, `%p` and `%o` are those four parts, and `%d` is the list `$doesLABEL` of
other things that such a subject does. A frame is left out if it needs a part that is empty.
`none` is the heading of near misses. Each pattern is drawn often enough to use all its choices.
"""

import random
import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

from tripla.schemas.definition import Example, RelationType
from tripla.schemas.toml_file import example_of

_LABELS = {
    **dict.fromkeys(("FIRM", "BANK", "BODY", "BLOC", "TEAM", "SCHOOL", "OFFICE"), "ORG"),
    **dict.fromkeys(("CITY", "TOWN", "LAND", "STATE", "NATION", "SITE", "UF"), "LOC"),
}
_CHOICE = re.compile(r"<([^<>]*)>|\$([A-Za-z]{2,})")
_PART = re.compile("%([svpod])")
_FEWEST, _MOST = 6, 40
_FRAMED = 0.3  # the share of sentences that get an `$opening`, and a `$closing`


def read_patterns(lang: str) -> Iterator[tuple[RelationType, list[Example]]]:
    """Each pattern's heading, as a type, and its sentences."""
    lists: dict[str, list[str]] = {}
    rng, heading, frames = random.Random(0), [""] * 3, []
    for line in (
        (Path(__file__).with_name("examples") / f"{lang}.txt").read_text("utf-8").split("\n")
    ):
        if match := re.fullmatch(r"\$(\w+) = (.*)", line):
            lists[match[1]] = _options(match[2], lists)
        elif line.startswith("#"):
            heading = line.split()[1:]
        elif line.startswith("@"):
            frames.append(line[2:])
        elif line and not line.startswith("//"):
            name, subject, target = heading
            one, other = (_LABELS.get(kind, kind) for kind in (subject, target))
            relation = RelationType(f"{name} {one} {other}", (one,), (other,))
            for each in _in_frames(line[1:], frames, one) if line[0] == ">" else [line]:
                pattern = each.replace("[]", f"[${subject}]").replace("{}", f"{{${target}}}")
                drawn = [example_of(t, relation.name, lang) for t in _drawn(pattern, lists, rng)]
                yield relation, [replace(e, text=e.text[0].upper() + e.text[1:]) for e in drawn]


def _in_frames(line: str, frames: list[str], label: str) -> Iterator[str]:
    parts = dict(zip("svpo", map(str.strip, line.split("/")), strict=True))
    parts["d"] = f"$does{label}"
    for frame in frames:
        if all(parts[key] for key in _PART.findall(frame)):
            yield _PART.sub(lambda match: parts[match[1]], frame)


def _options(text: str, lists: dict[str, list[str]]) -> list[str]:
    return [
        word
        for option in text.split("|")
        for word in (lists[option[1:]] if re.fullmatch(r"\$[A-Za-z]+", option) else [option])
    ]


def _in_a_story(text: str, pattern: str, lists: dict[str, list[str]], rng: random.Random) -> str:
    """Real sentences seldom start or stop with their relation."""
    if rng.random() < _FRAMED and not pattern.startswith("$"):
        text = f"{rng.choice(lists['opening'])} {text[0].lower()}{text[1:]}"
    if rng.random() < _FRAMED and text.endswith(".") and text[-2].islower():
        text = f"{text[:-1]}{rng.choice(lists['closing'])}."
    return text


def _drawn(pattern: str, lists: dict[str, list[str]], rng: random.Random) -> Iterator[str]:
    slots = list(_CHOICE.finditer(pattern))
    options = [lists[slot[2]] if slot[2] else _options(slot[1], lists) for slot in slots]
    # Names and stock endings are only there for variety, so they need not all be used.
    sizes = [
        len(own)
        for slot, own in zip(slots, options, strict=True)
        if not slot[2] or (slot[2].islower() and slot[2] not in ("did", "fared", "when", "quote"))
    ]
    turns = [cycle(rng.sample(own, len(own))) for own in options]
    for _ in range(max(_FEWEST, min(_MOST, 2 * max(sizes, default=0)))):
        words = iter([next(turn) for turn in turns])
        text = _CHOICE.sub(lambda _, words=words: next(words), pattern)  # type: ignore[misc]
        text = _CHOICE.sub(lambda inner: rng.choice(lists[inner[2]]), text)
        text = _in_a_story(text, pattern, lists, rng)
        text = re.sub(r"([\[{])the ", r"the \1", text)  # an article is no part of a name
        text = re.sub(r"(?i)\b(the|an?|'s) the ", r"\1 ", text)
        yield re.sub(r" +([ .,])", r"\1", text)
