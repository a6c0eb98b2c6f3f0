"""Tagged sentences as CoNLL-U. There is no parser, so FEATS, HEAD, DEPREL and DEPS are "_"."""

from collections.abc import Iterable, Iterator

from tripla.tagger import TaggedSentence, Token
from tripla.writers.harmless import for_terminal, one_line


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


def _rows(tokens: Iterable[Token]) -> Iterator[str]:
    number = 1
    for token in tokens:
        place = [] if token.space_after else ["SpaceAfter=No"]
        place.append(f"TokenRange={token.start}:{token.end}")
        if len(token.words) > 1:
            last = number + len(token.words) - 1
            yield f"{number}-{last}\t{token.text}\t_\t_\t_\t_\t_\t_\t_\t{'|'.join(place)}"
            place = []
        entity, chunk = token.entity, token.chunk
        for index, word in enumerate(token.words):
            # In `do governo` the chunk starts with the article, not with the preposition.
            before_chunk = chunk == "B-NP" and index == 0 and not place and word.xpos == "prp"
            misc = [] if chunk == "O" or before_chunk else [f"Chunk={chunk}"]
            misc += place if entity == "O" else [f"NER={entity}", *place]
            columns = f"{word.form}\t{word.lemma}\t{word.upos}\t{word.xpos}"
            yield f"{number}\t{columns}\t_\t_\t_\t_\t{'|'.join(misc) or '_'}"
            number += 1
            entity = entity.replace("B-", "I-")
            chunk = chunk if before_chunk else chunk.replace("B-", "I-")
