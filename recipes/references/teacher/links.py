"""The teacher's labels on raw passages, by character offsets."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from recipes.references.labels import LEVELS
from recipes.references.teacher.lessons import NO_VERB, UNSAID, word_spans
from recipes.references.teacher.network import Teacher
from recipes.teaching import batches_by_length, size_of
from tripla.lang import language
from tripla.training.trainer import half_precision

_LINKS, _LEAST = 10, 0.05  # kept for a word
_AHEAD = 30  # words
_BATCH = 32_000  # pieces
_ARTICLE_REACH = 4


def _may_refer(words: Sequence[str], lang: str) -> list[bool]:
    """Pronouns, and the small words that closely follow a definite article."""
    table, found, since = language(lang).references, [], _ARTICLE_REACH
    pronouns, articles = {*table.pronouns, *table.enclitics}, table.definite | table.demonstrative
    for word in words:
        lower = word.lower()
        found.append(lower in pronouns or (since < _ARTICLE_REACH and word.islower()))
        since = 0 if lower in articles else since + 1
    return found


def label(teacher: Teacher, texts: Sequence[str], lang: str) -> dict[str, NDArray[np.integer]]:
    """The fields of `Links`, and `read`: which texts were short enough for the teacher."""
    spans = [word_spans(text) for text in texts]
    words = [[text[a:b] for a, b in own] for text, own in zip(texts, spans, strict=True)]
    pieces, stacked = teacher.encoder.pieces(words), teacher.encoder.stacked
    drops = language(lang).references.drops_subjects
    found, read = [], np.zeros(len(texts), np.uint8)
    for batch in batches_by_length(list(map(size_of, pieces)), _BATCH):
        read[batch] = 1
        starts = stacked([[start for start, _ in spans[n]] for n in batch], -1)
        wanted = stacked([_may_refer(words[n], lang) for n in batch], 0) > 0
        numbers = stacked([batch], 0)[0]
        with torch.inference_mode(), half_precision(starts.device):
            links, kinds = teacher([pieces[n] for n in batch])
            kinds = kinds.softmax(2)
            unsaid = kinds[:, :, UNSAID] * (starts >= 0) * drops
            wanted = wanted & (kinds[:, :, NO_VERB] > 0.2) | (unsaid > _LEAST)
            chances = links.sigmoid().tril(_AHEAD) * wanted[:, :, None]
            # Of a long chain the nearest mentions matter.
            places = torch.arange(starts.shape[1], device=starts.device)
            order = (
                chances * (1 - (places[:, None] - places).abs() / 1000) + unsaid.diag_embed() * 99
            )
            best = order.topk(min(_LINKS, len(places)), 2).indices
            chances = (chances + unsaid.diag_embed()).gather(2, best)
            text, word, rank = (chances > _LEAST).nonzero(as_tuple=True)
            levels = (chances[text, word, rank] * LEVELS).round().long()
            other = starts[text, best[text, word, rank]]
            found.append(torch.stack([numbers[text], starts[text, word], other, levels]))
    table = torch.cat(found, 1).cpu().numpy()
    text_of, anaphor, antecedent, chance = table[:, np.lexsort(table[2::-1])]
    return {
        "read": read,
        "text": text_of.astype(np.int32),
        "anaphor": anaphor.astype(np.int16),
        "antecedent": antecedent.astype(np.int16),
        "chance": chance.astype(np.uint8),
    }
