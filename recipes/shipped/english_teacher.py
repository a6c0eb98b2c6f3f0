"""The English teacher: spaCy's `en_core_web_trf`, which parses and finds dates and values."""

from collections.abc import Sequence
from typing import Any

import torch


class _InBfloat16(torch.nn.Module):
    """Runs one block in bf16 and leaves the residual stream around it in full precision."""

    def __init__(self, block: torch.nn.Module) -> None:
        super().__init__()
        self.block = block.bfloat16()

    def forward(self, states: torch.Tensor, *args: Any, **kwargs: Any) -> torch.Tensor:
        result: torch.Tensor = self.block(states.bfloat16(), *args, **kwargs)
        return result.float()


class EnglishTeacher:
    """Gives spaCy's own analysis, so that a change to the labelling rules needs no new parse."""

    def __init__(self) -> None:
        import spacy

        self.nlp = spacy.load("en_core_web_trf")
        # bf16 changes 0.2% of the arcs. int8 is faster still, but changes 7%.
        if torch.cpu._is_avx512_bf16_supported():
            nodes = self.nlp.get_pipe("transformer").model.walk()  # type: ignore[attr-defined]
            encoder = next(node for node in nodes if node.shims).shims[0]._model.curated_encoder
            for layer in encoder.layers:
                layer.ffn, layer.mha = _InBfloat16(layer.ffn), _InBfloat16(layer.mha)

    def annotate(self, sentences: Sequence[str]) -> list[dict[str, Any]]:
        """One record per sentence, shortest first."""
        by_length = sorted(sentences, key=lambda text: len(text) + 3 * text.count(" "))
        return [
            {
                "text": doc.text,
                "words": [
                    (t.idx, t.idx + len(t), t.lemma_, t.pos_, t.tag_, t.head.i, t.dep_) for t in doc
                ],
                "entities": [(e.start_char, e.end_char, e.label_) for e in doc.ents],
            }
            for doc in self.nlp.pipe(by_length, batch_size=32)
        ]
