"""A user's say on names: which are one thing, which are two, and their types."""

import re
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

from msgspec.structs import replace

from tripla.document import standard_label
from tripla.errors import InputError
from tripla.graph import keys
from tripla.graph.countries import country_key
from tripla.graph.record import Thing
from tripla.lang import LANGUAGES
from tripla.readers.streams import text_blocks
from tripla.writers.escaping import one_line

_TYPE = re.compile(r"(.*\S)\s+:\s+(\w+)")
_SIGN = re.compile(r"(?:^|\s+)(!?=)(?:\s+|$)")
_EXAMPLES = "write `A = B`, `A != B` or `A : ORG`, with spaces around the sign"


class Aliases:
    """Rules, one a line: `A = B` joins, `A != B` parts, and `A : ORG` retypes. `#` starts a note.

    `text` holds them, and `Aliases.parse(text)` gives them again.
    """

    def __init__(self) -> None:
        self.text = ""
        self.names: dict[str, str] = {}  # a joined thing's name, by its key
        self._joined: dict[str, str] = {}  # the key that each form is given
        self._apart: set[frozenset[str]] = set()
        self._types: dict[str, str] = {}

    @classmethod
    def read(cls, path: str | Path) -> Aliases:
        return cls.parse("".join(text_blocks(Path(path))), str(path))

    @classmethod
    def parse(cls, text: str, source: str = "aliases") -> Aliases:
        """Raises InputError, with the line, for a rule that cannot be read or kept."""
        aliases, parted = cls(), list[tuple[str, str, str]]()
        aliases.text = text
        for number, line in enumerate(map(one_line, text.splitlines()), 1):
            if not line or line.startswith("#"):
                continue
            typed = _TYPE.fullmatch(line)
            parts = _SIGN.split(typed[1] if typed else line)
            names, signs = parts[::2], set(parts[1::2])
            if not all(names) or len(signs) > 1 or not (signs or typed):
                raise InputError(f"{source}, line {number}: {_EXAMPLES}")
            forms = [keys.name_key(name) for name in names]
            if signs == {"="}:
                aliases._join(names)
            elif signs:
                parted += [(f"{source}, line {number}", *pair) for pair in combinations(forms, 2)]
            if typed:
                aliases._types |= dict.fromkeys(forms, typed[2])
        for place, *pair in parted:
            if len(both := frozenset(aliases._joined.get(form, form) for form in pair)) == 1:
                raise InputError(f"{place}: these names are one, by their spelling or by a rule")
            aliases._apart |= {both, frozenset(pair)}
        return aliases

    def _join(self, names: list[str]) -> None:
        forms = [keys.name_key(name) for name in names]
        forms += filter(None, (country_key(n, code) for n in names for code in LANGUAGES))
        earlier = [self._joined[form] for form in forms if form in self._joined]
        key = (earlier or forms)[0]
        self.names.setdefault(key, names[0])
        if rivals := set(earlier) - {key}:
            forms += [form for form, old in self._joined.items() if old in rivals]
        self._joined |= dict.fromkeys(forms, key)

    def applied(self, thing: Thing) -> Thing:
        """The thing with the key and block that the rules give it."""
        parted = self.parts([thing.form], [thing.key]) or (
            thing.key.startswith(keys.COUNTRY) and any(thing.form in pair for pair in self._apart)
        )
        joined = self._joined.get(thing.form) or (None if parted else self._joined.get(thing.key))
        if joined is None and not parted:
            return thing
        key = joined or thing.form
        return replace(thing, key=key, block=self.block(key), kind="name", doc=None, scope=None)

    def block(self, key: str) -> str:
        return keys.block_key(key, standard_label(self._types.get(key, "")) == "PER")

    def key_of(self, form: str) -> str | None:
        return self._joined.get(form)

    def parts(self, first: Iterable[str], second: Iterable[str]) -> bool:
        """Whether a rule keeps any of these forms from any of those."""
        others = list(second) if self._apart else []
        return any(frozenset((form, other)) in self._apart for form in first for other in others)

    def type_of(self, forms: Iterable[str]) -> str | None:
        return next((self._types[form] for form in forms if form in self._types), None)
