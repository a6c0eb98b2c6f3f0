"""Reads the TOML file in which a person writes a schema. A mistake is named with its line."""

import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from tripla.document import Span, standard_label
from tripla.errors import InputError
from tripla.lang import LANGUAGES
from tripla.schemas.definition import GENERAL, GENERAL_TYPES, Example, Marked, RelationType
from tripla.text.decoding import decode
from tripla.text.language import detect_language
from tripla.text.sentences import MAX_TOKENS
from tripla.text.tokens import tokenize

_KEYS = ("subject", "object", "symmetric", "examples", "counterexamples")
_NAME = re.compile(r"\w[\w .:/-]{0,99}")
_PIECE = re.compile(r"\\([][{}])|\[([^][{}]*)\]|\{([^][{}]*)\}|([][{}])|(.)", re.DOTALL)


class Written(NamedTuple):
    types: tuple[RelationType, ...]
    examples: tuple[Example, ...]
    general: tuple[str, ...]  # the built-in relations that it takes in
    places: dict[str, str]  # the file and line where each label is first asked for


def read_toml(path: Path, data: bytes, need_examples: bool = True) -> Written:
    return _Reader(path, decode(data, str(path))).read(need_examples)


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.places: dict[str, str] = {}

    def place(self, *keys: str, value: str = "") -> str:
        """tomllib keeps no positions, so each key is looked for after the one before it."""
        at = 0
        patterns = [rf"(?m)^[^#\n]*?(?<![\w-]){re.escape(key)}[\"']?\s*[].=]" for key in keys]
        if letters := "".join(value.replace("\\", " ").split())[:200]:
            patterns.append(r"[\s\\]*".join(map(re.escape, letters)))
        for pattern in patterns:
            if match := re.compile(pattern).search(self.text, at):
                at = match.start()
        return f"{self.path}, line {self.text.count(chr(10), 0, at) + 1}"

    def mistake(self, problem: str, *keys: str, value: str = "") -> InputError:
        return InputError(f"{self.place(*keys, value=value)}: {problem}")

    def read(self, need_examples: bool) -> Written:
        try:
            tables = tomllib.loads(self.text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            cause, _, where = str(error).partition(" (at ")
            last = self.text.rstrip().count("\n") + 1
            line = found[1] if (found := re.match(r"line (\d+)", where)) else last
            raise InputError(f"{self.path}, line {line}: not valid TOML: {cause}") from error
        general = self.general(tables.pop(GENERAL, []))
        types, examples = [], []
        seen = set(general)
        for name, table in tables.items():
            if name.lower() in seen:
                raise self.mistake(f"there is already a relation named {name.lower()}", name)
            seen.add(name.lower())
            types.append(self.relation(name, table))
            own = self.examples(name, "examples", table)
            if need_examples and not own:
                raise self.mistake(f"{name} needs examples: a list of sentences", name)
            self.check_names(types[-1], own)
            examples += own + self.examples(name, "counterexamples", table)
        if not types and not general:
            raise self.mistake("there is no relation in it; each is a table, such as [supplies]")
        return Written(tuple(types), tuple(examples), general, self.places)

    def check_names(self, relation: RelationType, examples: list[Example]) -> None:
        """An end without labels is a name, so examples that mark only nouns would find nothing."""
        for key in ("subject", "object"):
            spans = [(each.text, getattr(mark, key)) for each in examples for mark in each.marked]
            if (
                spans
                and not getattr(relation, key)
                and all(t[a:b].islower() for t, (a, b) in spans)
            ):
                problem = (
                    f'no {key} of {relation.name} looks like a name: give its label, or "NOUN"'
                )
                raise self.mistake(problem, relation.name)

    def general(self, names: Any) -> tuple[str, ...]:
        known = [relation.name for relation in GENERAL_TYPES]
        if isinstance(names, bool):
            return tuple(known) if names else ()
        if not isinstance(names, list):
            raise self.mistake("general must be true, or a list of built-in relations", GENERAL)
        for name in names:
            if name not in known:
                problem = f"{name!r} is no built-in relation; they are {', '.join(known)}"
                raise self.mistake(problem, GENERAL, value=str(name))
        return tuple(dict.fromkeys(names))

    def relation(self, name: str, table: Any) -> RelationType:
        if not isinstance(table, dict):
            raise self.mistake(f"{name} must stand under a relation, such as [supplies]", name)
        if not _NAME.fullmatch(name):
            raise self.mistake(f"{name!r} cannot name a relation: use letters, digits and _", name)
        for key in table:
            if key not in _KEYS:
                close = get_close_matches(key, _KEYS, 1)
                hint = f"did you mean {close[0]}?" if close else f"it takes {', '.join(_KEYS)}"
                raise self.mistake(f"{name} has the unknown key {key!r}; {hint}", name, key)
        if not isinstance(symmetric := table.get("symmetric", False), bool):
            raise self.mistake("symmetric must be true or false, unquoted", name, "symmetric")
        subject, target = (self.labels(name, key, table) for key in ("subject", "object"))
        return RelationType(name, subject, target, symmetric)

    def labels(self, name: str, key: str, table: dict[str, Any]) -> tuple[str, ...]:
        given = table.get(key, [])
        labels = [given] if isinstance(given, str) else given
        if not isinstance(labels, list) or not all(
            isinstance(label, str) and re.fullmatch(r"[^\s,|]+", label) for label in labels
        ):
            problem = f'{key} must be an entity label or a list of them, such as ["PER", "ORG"]'
            raise self.mistake(problem, name, key)
        for label in labels:
            self.places.setdefault(standard_label(label), self.place(name, key))
        return tuple(dict.fromkeys(map(standard_label, labels)))

    def examples(self, name: str, key: str, table: dict[str, Any]) -> list[Example]:
        given, found = table.get(key, []), []
        for lang, lines in given.items() if isinstance(given, dict) else [("", given)]:
            if lang and lang not in LANGUAGES:
                problem = f"the language must be one of {', '.join(LANGUAGES)}, not {lang!r}"
                raise self.mistake(problem, name, key, lang)
            if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
                raise self.mistake(f"{key} must be a list of sentences in quotes", name, key)
            for line in lines:
                try:
                    found.append(example_of(line, name, lang, key == "examples"))
                except ValueError as error:
                    raise self.mistake(str(error), name, key, value=line) from error
        return found


def example_of(line: str, relation: str, lang: str = "", holds: bool = True) -> Example:
    """From "[Northwind] bought {Contoso}": each [subject] is paired with each {object}."""
    text, ends = "", (list[Span](), list[Span]())
    for escaped, *marks, stray, plain in (piece.groups() for piece in _PIECE.finditer(line)):
        if stray:
            raise ValueError(f"a {stray} has no partner; in single quotes, \\{stray} is plain text")
        for spans, words in zip(ends, marks, strict=True):
            if words is not None:
                if not any(map(str.isalnum, words)):
                    raise ValueError("a marked end has no words in it")
                spans.append((len(text), len(text) + len(words)))
                text += words
        text += escaped or plain or ""
    if not all(ends):
        raise ValueError("an example needs its subject in [brackets] and its object in {braces}")
    if not (lang := lang or detect_language(text)) in LANGUAGES:  # noqa: E713
        raise ValueError(
            f"this example seems to be in the language {lang!r}; if it is not, "
            f"list it under {' or '.join(f'examples.{code}' for code in LANGUAGES)}"
        )
    _, starts, stops = tokenize(text, lang)
    if len(starts) > MAX_TOKENS:
        raise ValueError(f"an example is one sentence, of at most {MAX_TOKENS} words")
    pairs = [(a, b) for a in ends[0] for b in ends[1]]
    for a, b in pairs:
        left, right = sorted((a, b))
        if any(s < left[1] and e > right[0] for s, e in zip(starts, stops, strict=True)):
            raise ValueError("the two ends are parts of one word")
    return Example(text, lang, tuple(Marked(relation, a, b, holds) for a, b in pairs))
