"""FactPyPort: `rank§mask§tags` rules over the parts of speech between two entities."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tripla.classic.gaps import Gap
from tripla.corpora.lines import read_lines
from tripla.errors import ModelError

_RULE = re.compile(r"(\d{1,9})\s*§\s*([01]+)\s*§(.+)")
_HEADING = """\
# One rule a line: rank§mask§tags. A 1 in the mask puts that tag's word in the relation.
# The longest rule that fits wins; among rules of one length, the highest rank.
"""


@dataclass(slots=True, frozen=True)
class Rule:
    rank: int  # when learnt, the number of examples that gave this rule
    mask: str
    tags: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.rank}§{self.mask}§{' '.join(self.tags)}"


class Rules:
    name = "rules"
    file_name = "rules.txt"

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = sorted(rules, key=lambda rule: (-len(rule.tags), -rule.rank))
        self._first = {rule.tags: i for i, rule in reversed(list(enumerate(self.rules)))}
        self._lengths = sorted({len(tags) for tags in self._first}, reverse=True)

    @classmethod
    def learn(cls, examples: Iterable[tuple[Gap, Sequence[int]]]) -> Rules:
        """Each example gives a rule, and a reduced one of just the relation's tags."""
        counts = Counter[tuple[str, tuple[str, ...]]]()
        for gap, places in examples:
            tags = tuple(word.xpos for word in gap.words)
            mask = "".join("1" if index in places else "0" for index in range(len(tags)))
            reduced = ("1" * len(places), tuple(tags[index] for index in places))
            counts.update(dict.fromkeys([(mask, tags), reduced], 1))
        return cls(Rule(count, mask, tags) for (mask, tags), count in counts.items())

    def choose(self, gap: Gap) -> list[int]:
        """The words of the first rule that fits any run of the gap's tags, at its leftmost."""
        tags = tuple(word.xpos for word in gap.words)
        for length in self._lengths:
            runs = ((tags[at : at + length], at) for at in range(len(tags) - length + 1))
            if fitting := [(self._first[run], at) for run, at in runs if run in self._first]:
                index, at = min(fitting)
                return [at + i for i, bit in enumerate(self.rules[index].mask) if bit == "1"]
        return []

    def save(self, path: Path) -> None:
        path.write_text(_HEADING + "".join(f"{rule}\n" for rule in self.rules), encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> Rules:
        rules = []
        for number, line in enumerate(map(str.strip, read_lines(path)), 1):
            if not line or line.startswith("#"):
                continue
            if not (match := _RULE.fullmatch(line)):
                raise ModelError(f"{path}, line {number}: expected a rule like 1§010§punc prp art")
            rule = Rule(int(match[1]), match[2], tuple(match[3].lower().split()))
            if len(rule.mask) != len(rule.tags):
                raise ModelError(
                    f"{path}, line {number}: the mask has {len(rule.mask)} digits "
                    f"for {len(rule.tags)} tags"
                )
            rules.append(rule)
        if not rules:
            raise ModelError(f"{path}: there are no rules in it")
        return cls(rules)
