"""A language's common words, which tell it from others and settle hyphens at line ends."""

import gzip
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class WordList:
    path: Path | None = None  # gzipped, a word a line, the commonest first; names are capitalised
    # Regular expressions, searched for in a word.
    spelling: str = "(?!)"  # tells an unlisted word from those of the other languages with a model
    unshared: str = "(?!)"  # marks a listed word that a language without a model would not have

    def read(self) -> list[str]:
        return gzip.decompress(self.path.read_bytes()).decode().split("\n") if self.path else []
