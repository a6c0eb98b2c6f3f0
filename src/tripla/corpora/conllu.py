"""CoNLL-U treebanks, with each token tied to its place in the sentence's text."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tripla.corpora.lines import read_lines
from tripla.errors import InputError


@dataclass(slots=True)
class TreebankWord:
    id: int
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str
    misc: str


@dataclass(slots=True)
class TreebankToken:
    """A slice of the text and the words in it: two for Portuguese `do`."""

    start: int
    end: int
    words: list[TreebankWord]


@dataclass(slots=True)
class TreebankSentence:
    text: str
    tokens: list[TreebankToken]
    comments: list[str]

    @property
    def words(self) -> list[TreebankWord]:
        return [word for token in self.tokens for word in token.words]


def read_conllu(path: Path) -> Iterator[TreebankSentence]:
    """Sentences in file order. The text is rebuilt from the tokens and `SpaceAfter`."""
    numbered = enumerate(read_lines(path), 1)
    for filled, block in groupby(numbered, key=lambda item: bool(item[1].strip())):
        if filled and (sentence := _sentence(path, list(block))).tokens:
            yield sentence


def _sentence(path: Path, lines: list[tuple[int, str]]) -> TreebankSentence:
    text, tokens, comments, inside_until = "", list[TreebankToken](), [], 0
    for number, line in lines:
        if line.startswith("#"):
            comments.append(line)
            continue
        try:
            key, form, lemma, upos, xpos, feats, head, deprel, _, misc = line.split("\t")
            if "." in key:
                continue
            first, _, last = key.partition("-")
            if int(first) > inside_until:
                tokens.append(TreebankToken(len(text), len(text) + len(form), []))
                text += form if "SpaceAfter=No" in misc else form + " "
                inside_until = int(last or first)
            if not last:
                parent = 0 if head == "_" else int(head)
                word = TreebankWord(int(key), form, lemma, upos, xpos, feats, parent, deprel, misc)
                tokens[-1].words.append(word)
        except (ValueError, IndexError) as error:
            raise InputError(
                f"{path}, line {number}: expected CoNLL-U's ten tab-separated columns, "
                "with numbers in ID and HEAD"
            ) from error
    sentence = TreebankSentence(text.rstrip(), tokens, comments)
    words = sentence.words
    numbered = [word.id for word in words] == list(range(1, len(words) + 1))
    if not numbered or any(not 0 <= word.head <= len(words) for word in words):
        raise InputError(f"{path}, line {lines[0][0]}: this sentence's IDs and HEADs do not agree")
    return sentence
