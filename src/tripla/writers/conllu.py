"""Tagged sentences as CoNLL-U. There is no parser, so FEATS, HEAD, DEPREL and DEPS are "_"."""

from collections.abc import Iterable, Iterator, Sequence

from tripla.tagger import TaggedSentence, Token
from tripla.writers.escaping import for_terminal, one_line


def conllu_blocks(sentences: Iterable[TaggedSentence], terminal: bool = False) -> Iterator[bytes]:
    """Each sentence's lines and the blank line after them, in UTF-8."""
    doc = None
    for number, sentence in enumerate(sentences, 1):
        comments = [
            f"# sent_id = {number}",
            f"# lang = {sentence.lang}",
            f"# text = {one_line(sentence.text)}",
        ]
        if sentence.doc != doc:
            doc = sentence.doc
            comments.insert(0, f"# newdoc id = {one_line(doc)}")
        lines = [*comments, *_rows(sentence.tokens), "", ""]
        if terminal:
            lines = ["\t".join(map(for_terminal, line.split("\t"))) for line in lines]
        yield "\n".join(lines).encode("utf-8", "backslashreplace")


def _rows(tokens: Sequence[Token]) -> Iterator[str]:
    chunks = _chunk_tags(tokens)
    number = 1
    for token in tokens:
        place = [] if token.space_after else ["SpaceAfter=No"]
        place.append(f"TokenRange={token.start}:{token.end}")
        if len(token.words) > 1:
            last = number + len(token.words) - 1
            form = one_line(token.text)  # a word may be broken over two lines
            yield f"{number}-{last}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{'|'.join(place)}"
            place = []
        entity = token.entity
        for word in token.words:
            tags = {"Chunk": chunks[number - 1], "NER": entity}
            misc = [f"{name}={tag}" for name, tag in tags.items() if tag != "O"] + place
            columns = f"{word.form}\t{word.lemma}\t{word.upos}\t{word.xpos}"
            yield f"{number}\t{columns}\t_\t_\t_\t_\t{'|'.join(misc) or '_'}"
            number += 1
            entity = entity.replace("B-", "I-")


def _chunk_tags(tokens: Sequence[Token]) -> list[str]:
    """One tag per word. In `do governo` the chunk starts inside the token, at the article."""
    tags: list[str] = []
    loose_determiner = False
    for token in tokens:
        first, *rest = token.words
        inside = token.chunk.replace("B-", "I-")
        if token.chunk == "B-NP" and rest and first.xpos == "prp":
            tags += ["O"] + ["B-NP"] * len(rest)
        elif token.chunk == "B-NP" and loose_determiner:
            tags[-1] = "B-NP"
            tags += [inside] * len(token.words)
        else:
            tags += [token.chunk] + [inside] * len(rest)
        loose_determiner = token.chunk == "O" and bool(rest) and rest[-1].upos == "DET"
    return tags
