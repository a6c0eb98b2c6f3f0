"""Any Hugging Face encoder. A word is its first piece, and a long sentence is read in windows."""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import torch
from torch import nn

from tripla.errors import InputError, require
from tripla.training.embedders.base import padded
from tripla.training.embedders.pretrained import Pretrained

transformers, tokenizers = require("transformers", "train"), require("tokenizers", "train")

_CONFIG, _TOKENIZER = "encoder.json", "tokenizer.json"
_WIDEST_WINDOW = 512
_LENGTH_STEP = 8  # few shapes of batch, since each new one is compiled
# Settings with which a configuration could have code fetched and run.
_UNSAFE = ("implementation", "auto_map", "quantization", "kernel")


def windows(size: int, room: int) -> list[tuple[int, int, int]]:
    """Each window's start, and the stretch of pieces that stand nearest to its middle."""
    starts = [*range(0, size - room, max(1, room // 2)), max(0, size - room)]
    cuts = [(left + room + right) // 2 for left, right in pairwise(starts)]
    return list(zip(starts, [0, *cuts], [*cuts, size], strict=True))


class BertEmbedder(Pretrained):
    def __init__(self, encoder: Any, tokenizer: Any) -> None:
        super().__init__()
        self.encoder, self.tokenizer, self.width = encoder, tokenizer, encoder.config.hidden_size
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a text is text
        sample = tokenizer.encode("a")
        inner = [place for place, owner in enumerate(sample.sequence_ids) if owner is not None]
        self._before, self._after = sample.ids[: inner[0]], sample.ids[inner[-1] + 1 :]
        self._stand_in = tokenizer.encode("?", add_special_tokens=False).ids[-1:] or sample.ids[:1]
        # RoBERTa keeps two of its positions for itself.
        positions = getattr(encoder.config, "max_position_embeddings", 0) - 2
        self._limit = min(positions, _WIDEST_WINDOW) if positions > 0 else _WIDEST_WINDOW
        self._pieces = lru_cache(maxsize=100_000)(self._split)

    @classmethod
    def from_source(cls, source: str, words: set[str]) -> Self:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
            encoder = transformers.AutoModel.from_pretrained(
                source, trust_remote_code=False, attn_implementation="eager", dtype=torch.float32
            )
            return cls(encoder, tokenizer.backend_tokenizer)
        except (OSError, ValueError, AttributeError) as error:
            cause = str(error).partition("\n")[0]
            raise InputError(f"bert:{source}: cannot load this encoder ({cause})") from error

    @classmethod
    def from_folder(cls, folder: Path, weights: dict[str, torch.Tensor]) -> Self:
        def harmless(settings: dict[str, Any]) -> dict[str, Any]:
            return {k: v for k, v in settings.items() if not any(part in k for part in _UNSAFE)}

        settings = json.loads((folder / _CONFIG).read_bytes(), object_hook=harmless)
        config = transformers.AutoConfig.for_model(**settings)
        encoder = transformers.AutoModel.from_config(config, trust_remote_code=False)
        return cls(encoder, tokenizers.Tokenizer.from_file(str(folder / _TOKENIZER)))

    def save(self, folder: Path) -> None:
        settings = self.encoder.config.to_dict() | {"_name_or_path": ""}
        (folder / _CONFIG).write_text(json.dumps(settings, indent=2))
        self.tokenizer.save(str(folder / _TOKENIZER))

    def freeze(self, share: float) -> None:
        """The word pieces' table is always frozen: a small corpus would move only a few rows."""
        stacks = [module for module in self.encoder.modules() if isinstance(module, nn.ModuleList)]
        layers = list(max(stacks, key=len, default=[]))
        frozen = [self.encoder.get_input_embeddings(), *layers[: round(share * len(layers))]]
        frozen += [getattr(self.encoder, name, None) for name in ("embeddings", "pooler")]
        for module in filter(None, [self.encoder] if share >= 1 else frozen):
            module.requires_grad_(False)

    def train(self, mode: bool = True) -> Self:
        """Frozen layers run without dropout, which is slow on a CPU."""
        super().train(mode)
        for module in self.encoder.modules():
            weights = list(module.parameters())
            if weights and not any(weight.requires_grad for weight in weights):
                module.eval()
        return self

    def _split(self, word: str) -> list[int]:
        # The space marks the start of a word for RoBERTa's kind, and the others ignore it.
        text = " " + word.encode("utf-8", "replace").decode()
        pieces: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return pieces or self._stand_in

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        room = self._limit - len(self._before) - len(self._after)
        inputs: list[list[int]] = []
        places: list[tuple[int, int]] = []  # each word's window, and its place in it
        for words in sentences:
            pieces, firsts = list[int](), set[int]()
            for word in words:
                firsts.add(len(pieces))
                pieces += self._pieces(word)
            for start, low, high in windows(len(pieces), room):
                shift = len(self._before) - start
                places += [(len(inputs), at + shift) for at in range(low, high) if at in firsts]
                inputs.append(self._before + pieces[start : start + room] + self._after)
        longest, device = max(map(len, inputs)), self.encoder.device
        longest = min(self._limit, longest + -longest % _LENGTH_STEP)
        filler = getattr(self.encoder.config, "pad_token_id", None) or 0
        ids = torch.tensor([row + [filler] * (longest - len(row)) for row in inputs], device=device)
        mask = torch.arange(longest) < torch.tensor([len(row) for row in inputs])[:, None]
        states = self.encoder(input_ids=ids, attention_mask=mask.long().to(device))[0]
        return padded(states[tuple(torch.tensor(places, device=device).T)], sentences)
