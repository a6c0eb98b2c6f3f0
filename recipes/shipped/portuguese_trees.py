"""Runs the taught Portuguese teacher over sentences, and reads its records back as trees."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from recipes.shipped.portuguese_teacher import ENTITY_TAGS, PortugueseTeacher, batches_by_length
from tripla.tagging.crf import FORBIDDEN, Ragged, best_paths
from tripla.tagging.schemes import allowed_transitions, labelled_spans
from tripla.text.tokens import tokenize
from tripla.text.words import lemma, open_token
from tripla.training.labels.tree import Node, Tree
from tripla.training.trainer import half_precision

_VALID_ENTITIES = np.where(allowed_transitions("entities", ENTITY_TAGS), 0, FORBIDDEN)
_MAX_PIECES = 500


@torch.inference_mode()
def annotate(teacher: PortugueseTeacher, sentences: Sequence[str]) -> list[dict[str, Any]]:
    """One record per sentence. One too long for the encoder gets no words, and is not used."""
    tokens = [tokenize(text, "pt") for text in sentences]
    pieces = [teacher.encoder.pieces(words) for words, _, _ in tokens]
    sizes = [sum(map(len, split)) + 2 for split in pieces]
    records: list[dict[str, Any]] = [{"text": t, "words": [], "entities": []} for t in sentences]
    for group in batches_by_length(sizes, 1000):
        if not (group := [index for index in group if sizes[index] <= _MAX_PIECES]):
            continue
        with half_precision(torch.device("cpu")):
            states, mask = teacher.encode([pieces[index] for index in group])
        states = states.float()
        arcs = teacher.arc_scores(states, mask).log_softmax(-1)
        heads = _heads(arcs, mask)
        chances = arcs.gather(2, heads[..., None])[..., 0].exp()
        sureness = ((chances * mask).sum(1) / mask.sum(1)).tolist()
        deprels = teacher.deprel_scores(states, heads).argmax(-1).tolist()
        tags = teacher.tag(states).argmax(-1).tolist()
        batch = Ragged(mask.sum(1).numpy())
        scores = teacher.entity_scores(states, torch.zeros(len(group), dtype=torch.long))[mask]
        entities = best_paths(scores.log_softmax(-1).double().numpy(), _VALID_ENTITIES, batch)
        for row, index in enumerate(group):
            _, starts, ends = tokens[index]
            records[index]["sureness"] = round(sureness[row], 3)
            records[index]["words"] = [
                (start, end, teacher.tag_names[tag], head, teacher.deprel_names[deprel])
                for start, end, tag, head, deprel in zip(
                    starts, ends, tags[row], heads[row].tolist(), deprels[row], strict=False
                )
            ]
            names = [ENTITY_TAGS[tag] for tag in entities[batch.starts[row] : batch.ends[row]]]
            records[index]["entities"] = [
                (starts[first], ends[end - 1], label) for first, end, label in labelled_spans(names)
            ]
    return records


def _heads(scores: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """Each word's best head, with each cycle broken where that costs least."""
    heads = scores.argmax(-1)
    for row, length in enumerate(mask.sum(1).tolist()):
        chosen, own = heads[row, :length].numpy(), scores[row, :length, :length].numpy()
        while True:
            top = chosen
            for _ in range(length.bit_length()):
                top = top[top]
            loose = chosen[top] != top
            if not loose.any():
                break
            cycle = np.unique(top[loose])
            options = np.where(~loose | (np.arange(length) == cycle[:, None]), own[cycle], -np.inf)
            best = (options.max(1) - own[cycle, chosen[cycle]]).argmax()
            chosen[cycle[best]] = options[best].argmax()
    return heads


def tree_of_record(record: dict[str, Any]) -> Tree:
    text, nodes = record["text"], []
    for index, (start, end, name, head, deprel) in enumerate(record["words"]):
        form, (tag, verb_form) = text[start:end], name.split("/")
        base = open_token(form, tag, "pt")[0].lemma if "+" in tag else lemma(form, tag, "pt")
        head, deprel = (
            (-1, "root") if head == index else (head, deprel.replace("root", "parataxis"))
        )
        nodes.append(Node(index, start, end, form, base.lower(), tag, verb_form, head, deprel))
    return Tree(text, nodes)
