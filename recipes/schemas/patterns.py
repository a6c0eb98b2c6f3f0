"""Multiplies the sentence patterns in `examples/` into marked sentences.

    $NAME = a|b|c               a list of words, which any later line may use
    # leads+works_for PER ORG   the relations of the lines below, and the lists that fill their ends
    [] <runs|ran> {} $when.     a subject, a choice of words, an object, and a list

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
    **dict.fromkeys(("FIRM", "BODY", "BLOC", "TEAM", "SCHOOL", "OFFICE"), "ORG"),
    **dict.fromkeys(("CITY", "TOWN", "LAND", "STATE", "NATION", "SITE", "UF"), "LOC"),
}
_CHOICE = re.compile(r"<([^<>]*)>|\$([A-Za-z]{2,})")
_FEWEST, _MOST = 6, 40
_FRAMED = 0.3  # the share of sentences that get an `$opening`, and a `$closing`


def read_patterns(lang: str) -> Iterator[tuple[RelationType, list[Example]]]:
    """Each pattern's heading, as a type, and its sentences."""
    lists: dict[str, list[str]] = {}
    rng, heading = random.Random(0), [""] * 3
    for line in (
        (Path(__file__).with_name("examples") / f"{lang}.txt").read_text("utf-8").split("\n")
    ):
        if match := re.fullmatch(r"\$(\w+) = (.*)", line):
            lists[match[1]] = _options(match[2], lists)
        elif line.startswith("#"):
            heading = line.split()[1:]
        elif line and not line.startswith("//"):
            name, subject, target = heading
            labels = [(_LABELS.get(kind, kind),) for kind in (subject, target)]
            relation = RelationType(" ".join([name, *labels[0], *labels[1]]), *labels)  # type: ignore[arg-type]
            pattern = line.replace("[]", f"[${subject}]").replace("{}", f"{{${target}}}")
            drawn = [example_of(text, relation.name, lang) for text in _drawn(pattern, lists, rng)]
            yield relation, [replace(e, text=e.text[0].upper() + e.text[1:]) for e in drawn]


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
