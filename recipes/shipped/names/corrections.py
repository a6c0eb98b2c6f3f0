"""Names that a language model labelled, which replace the teacher's. See `labelled/README.md`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from hashlib import blake2b
from pathlib import Path

from recipes.shipped.names.spans import merged
from recipes.shipped.pieces import Entities
from tripla.tagging.schemes import AMOUNT_LABELS

FOLDER = Path(__file__).with_name("labelled")
_LEFT_OUT = {"en": (*AMOUNT_LABELS, "DISEASE", "CHEMICAL"), "pt": AMOUNT_LABELS}


def key_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=5).hexdigest()


class Corrections:
    """Of those of `texts` that have labels."""

    def __init__(self, lang: str, texts: Iterable[str]) -> None:
        lines = (FOLDER / f"{lang}.txt").read_text("utf-8").splitlines()
        cells = {key: rest for key, *rest in map(str.split, lines)}
        self._left_out = _LEFT_OUT[lang]
        self.names: dict[str, Entities] = {
            text: [(int(a), int(b), label) for a, b, label in (c.split(":") for c in cells[key])]
            for text in texts
            if (key := key_of(text)) in cells
        }
        self._votes: dict[str, Counter[str]] = defaultdict(Counter)
        for text, entities in self.names.items():
            for start, end, label in entities:
                self._votes[text[start:end]][label] += 1

    def of(self, text: str, taught: Entities) -> Entities:
        """In a sentence without labels, a name loses a type that it never has in the others."""
        if text in self.names:
            return merged(self.names[text], [e for e in taught if e[2] in self._left_out])
        return [(start, end, self._label(text[start:end], label)) for start, end, label in taught]

    def _label(self, name: str, taught: str) -> str:
        votes = self._votes.get(name)
        if not votes or votes.total() < 2 or taught in votes or taught in self._left_out:
            return taught
        return votes.most_common(1)[0][0]
