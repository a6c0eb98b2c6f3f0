"""A schema, ready to use: loading one, and giving sentences their typed relations."""

import warnings
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tripla.document import Sentence, standard_label
from tripla.errors import InputError, ModelError
from tripla.facts.assemble import Tokens
from tripla.lang import LANGUAGES, language
from tripla.pipeline import Block
from tripla.schemas.definition import GENERAL, GENERAL_TYPES, Example, RelationType
from tripla.schemas.ends import COMMON_NOUN, labels_of
from tripla.schemas.finding import Finder
from tripla.schemas.learning import Learnt, learn
from tripla.schemas.reading import passages_of, wanted_ends
from tripla.schemas.shipped import load_shipped
from tripla.text.tokens import tokenize

FORMAT = 1
DEFINITION, WEIGHTS = "schema.json", "weights.msgpack"  # in a trained folder


class Definition(msgspec.Struct, frozen=True, kw_only=True):
    """All that a schema is learnt from. A trained folder keeps it, so any release can refit it."""

    format: int = FORMAT
    kind: str = "schema"
    general: tuple[str, ...] = ()
    types: tuple[RelationType, ...] = ()
    examples: tuple[Example, ...] = ()


class _Fitted(msgspec.Struct, frozen=True):
    general: tuple[str, ...]
    types: tuple[RelationType, ...]
    weights: dict[str, Learnt]  # by language
    source: str  # a digest of the definition, and of the shipped weights under these
    places: dict[str, str] = {}  # where a schema's file asks for each label


class Schema:
    """Get one from `load_schema`. It never changes, and is safe to share between threads."""

    def __init__(self, fitted: _Fitted) -> None:
        self._fitted, self._finders = fitted, dict[str, Finder]()
        self._general = tuple(each for each in GENERAL_TYPES if each.name in fitted.general)
        self.types: tuple[RelationType, ...] = self._general + fitted.types

    @classmethod
    def learn(cls, definition: Definition, places: dict[str, str] | None = None) -> Schema:
        weights = {
            lang: learn(definition.types, [e for e in definition.examples if e.lang == lang], lang)
            for lang in _languages(definition)
        }
        source = _source(definition)
        return cls(_Fitted(definition.general, definition.types, weights, source, places or {}))

    @cached_property
    def packed(self) -> bytes:
        return msgspec.msgpack.encode(self._fitted)

    @cached_property
    def digest(self) -> str:
        """Changes whenever the schema might give other relations."""
        parts = [self._fitted.source, *(each.name for each in self.types)]
        parts += [load_shipped(lang).digest for lang in LANGUAGES]
        return sha256("\n".join(parts).encode()).hexdigest()[:16]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (self.packed,)

    def __repr__(self) -> str:
        return f"Schema({', '.join(each.name for each in self.types)})"

    def only(self, names: Iterable[str]) -> Schema:
        """The same schema with just these relations, whose letter case does not matter."""
        known, kept = {each.name.lower(): each.name for each in self.types}, set()
        for name in names:
            if name.lower() not in known:
                raise InputError(f"the schema has no {name!r}; it has {', '.join(known.values())}")
            kept.add(known[name.lower()])
        general = tuple(name for name in self._fitted.general if name in kept)
        types = tuple(each for each in self._fitted.types if each.name in kept)
        return Schema(replace(self._fitted, general=general, types=types))

    def annotate(self, block: Block) -> None:
        """Set the `relations` of sentences that the pipeline has just analysed."""
        given = {standard_label(tag[2:]) for tag in block.model.heads.get("entities", ())[1:]}
        for label, place in self._fitted.places.items():
            if label not in given and label != COMMON_NOUN:
                raise InputError(
                    f"{place}: the model finds no {label}; "
                    f"an end can be {', '.join(sorted(given))} or {COMMON_NOUN}"
                )
        self._fill(block.sentences, block.tokens, block.model.lang, block)

    def relate(self, sentences: Sequence[Sentence]) -> None:
        """Set the `relations` of sentences extracted earlier, from their own names and facts."""
        for sentence in sentences:
            sentence.relations = []
        for lang in LANGUAGES:
            if own := [sentence for sentence in sentences if sentence.lang == lang]:
                self._fill(own, [tokenize(sentence.text, lang) for sentence in own], lang, None)

    def finder(self, lang: str) -> Finder:
        if lang not in LANGUAGES:
            raise InputError(f"typed relations need a language with a shipped model, not {lang}")
        if lang not in self._finders:
            own = self._fitted.weights.get(lang)
            learnt = tuple(t for t in self._fitted.types if own and t.name in own.weights.relations)
            shipped = load_shipped(lang)
            self._finders[lang] = Finder(shipped, self._general, learnt, own if learnt else None)
        return self._finders[lang]

    def _fill(
        self,
        sentences: Sequence[Sentence],
        tokens: Sequence[Tokens],
        lang: str,
        block: Block | None,
    ) -> None:
        finder = self.finder(lang)
        if missing := [each.name for each in self.types if each not in finder.types]:
            name = language(lang).name
            warnings.warn(
                f"the schema has no {name} example of {', '.join(missing)}, "
                f"so {name} text is not searched for {'it' if len(missing) == 1 else 'them'}",
                stacklevel=2,
            )
        for sentence in sentences:
            sentence.relations = []
        documents: list[Hashable] = [
            bisect_right(block.firsts, number) if block else sentence.doc
            for number, sentence in enumerate(sentences)
        ]
        ends = wanted_ends(sentences, tokens, labels_of(sentences, documents), finder.wanted)
        for passage in passages_of(sentences, tokens, ends, block):
            finder.fill(passage)


def load_schema(schema: str | Path | Schema) -> Schema:
    """`general`, a TOML file or a trained folder. It is learnt once, and again if it changes."""
    if isinstance(schema, Schema):
        return schema
    if schema == GENERAL:
        return _general()
    path = Path(schema)
    file = path / DEFINITION if path.is_dir() else path
    try:
        return _load(file, file.read_bytes())
    except OSError as error:
        raise InputError(
            f"{file}: {error.strerror}; a schema is `{GENERAL}`, a TOML file or a trained folder"
        ) from error


def save_schema(definition: Definition, schema: Schema, folder: Path) -> None:
    (folder / DEFINITION).write_bytes(msgspec.json.encode(definition) + b"\n")
    (folder / WEIGHTS).write_bytes(schema.packed)


@lru_cache(maxsize=1)
def _general() -> Schema:
    return Schema.learn(Definition(general=tuple(each.name for each in GENERAL_TYPES)))


@lru_cache(maxsize=16)
def _load(file: Path, data: bytes) -> Schema:
    if file.name != DEFINITION:
        from tripla.schemas.toml_file import read_toml

        types, examples, general, places = read_toml(file, data)
        return Schema.learn(Definition(general=general, types=types, examples=examples), places)
    definition = _stored_definition(file, data)
    try:
        fitted = msgspec.msgpack.decode(file.with_name(WEIGHTS).read_bytes(), type=_Fitted)
    except OSError, msgspec.DecodeError:  # the weights only save the time of learning
        return Schema.learn(definition)
    return Schema(fitted) if fitted.source == _source(definition) else Schema.learn(definition)


def _stored_definition(file: Path, data: bytes) -> Definition:
    try:
        heading = msgspec.json.decode(data, type=dict[str, Any])
        if isinstance(number := heading.get("format"), int) and number > FORMAT:
            raise ModelError(f"{file}: format {number} needs a newer tripla")
        definition = msgspec.convert(heading, Definition)
    except (msgspec.DecodeError, ValueError) as error:
        raise ModelError(f"{file}: damaged ({error})") from error
    names = {each.name for each in definition.types}
    sound = all(
        example.text.strip()
        and mark.relation in names
        and all(a >= 0 and example.text[a:b].strip() for a, b in (mark.subject, mark.object))
        for example in definition.examples
        for mark in example.marked
    )
    if not sound or not (names or definition.general):
        raise ModelError(f"{file}: damaged (its examples do not match its relations)")
    return definition


def _languages(definition: Definition) -> list[str]:
    shown = {e.lang for e in definition.examples if any(mark.holds for mark in e.marked)}
    return [lang for lang in LANGUAGES if lang in shown]


def _source(definition: Definition) -> str:
    under = "".join(load_shipped(lang).digest for lang in _languages(definition))
    return sha256(msgspec.json.encode(definition) + under.encode()).hexdigest()


@lru_cache(maxsize=8)
def _unpacked(data: bytes) -> Schema:
    return Schema(msgspec.msgpack.decode(data, type=_Fitted))
