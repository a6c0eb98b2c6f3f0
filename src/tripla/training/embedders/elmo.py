"""ELMo from AllenNLP's `options.json` and HDF5 weights: a frozen biLM, and a learned mix of it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import torch
from torch import nn

from tripla.errors import InputError, require
from tripla.training.embedders.base import padded
from tripla.training.embedders.pretrained import Pretrained

_OPTIONS = "options.json"
_START, _END, _WORD_START, _WORD_END, _FILLER = range(256, 261)  # after the 256 bytes

# The output and the memory of each direction's layers.
States = dict[tuple[int, int], tuple[torch.Tensor, torch.Tensor]]


class ElmoEmbedder(Pretrained):
    """The weights keep the names and the layout that they have in the HDF5 file."""

    def __init__(self, options: dict[str, Any], weights: dict[str, torch.Tensor]) -> None:
        super().__init__()
        self.options, self.cnn, self.lstm = options, options["char_cnn"], options["lstm"]
        self.width = 2 * self.lstm["projection_dim"]
        for name, weight in weights.items():
            self.register_buffer(name, weight)
        self.mix = nn.Parameter(torch.zeros(self.lstm["n_layers"] + 1))
        self.gain = nn.Parameter(torch.ones(()))

    @classmethod
    def from_source(cls, source: str, words: set[str]) -> Self:
        h5py, folder = require("h5py", "train"), Path(source)
        options, files = (sorted(folder.glob(p)) for p in ("*options.json", "*weights.hdf5"))
        if len(options) != 1 or len(files) != 1:
            raise InputError(f"{folder}: expected one *options.json and one *weights.hdf5 in it")
        weights: dict[str, torch.Tensor] = {}

        def keep(name: str, item: Any) -> None:
            if isinstance(item, h5py.Dataset):
                weights[name] = torch.tensor(item[...], dtype=torch.float32)

        try:
            with h5py.File(files[0], "r") as file:
                file.visititems(keep)
            embedder = cls(json.loads(options[0].read_bytes()), weights)
            embedder([["trial"]])
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RuntimeError) as error:
            raise InputError(f"{folder}: not ELMo's options and weights ({error})") from error
        return embedder

    @classmethod
    def from_folder(cls, folder: Path, weights: dict[str, torch.Tensor]) -> Self:
        frozen = {name: weight for name, weight in weights.items() if name not in ("mix", "gain")}
        return cls(json.loads((folder / _OPTIONS).read_bytes()), frozen)

    def save(self, folder: Path) -> None:
        (folder / _OPTIONS).write_text(json.dumps(self.options, indent=2))

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        """Each sentence starts from empty states, so its vectors do not depend on the others."""
        shares = self.gain * self.mix.softmax(0)
        return (shares[:, None, None, None] * self.layers(sentences, {})).sum(0)

    @torch.no_grad()
    def layers(self, sentences: Sequence[Sequence[str]], states: States) -> torch.Tensor:
        """(layers, sentences, longest, width). `states` is read, and left as the sentences end."""
        room = self.cnn["max_characters_per_token"] - 2
        spelt = [
            [(_START,), *(tuple(word.encode("utf-8", "ignore")[:room]) for word in words), (_END,)]
            for words in sentences
        ]
        place = {word: row for row, word in enumerate(dict.fromkeys(w for s in spelt for w in s))}
        rows = [[_WORD_START, *word, _WORD_END] + [_FILLER] * (room - len(word)) for word in place]
        vectors = self._words(torch.tensor(rows, device=self.mix.device))
        flat = vectors[[place[word] for words in spelt for word in words]]
        tokens = padded(flat, spelt)  # type: ignore[arg-type]

        lengths = torch.tensor([len(words) for words in spelt], device=flat.device)[:, None]
        steps = torch.arange(tokens.shape[1], device=flat.device)
        real = steps < lengths
        mirror = torch.where(real, lengths - 1 - steps, steps)[..., None].expand_as(tokens)
        ahead = self._direction(0, tokens, real, states)
        behind = self._direction(1, tokens.gather(1, mirror), real, states)
        both = [torch.cat([a, b.gather(1, mirror)], 2) for a, b in zip(ahead, behind, strict=True)]
        return torch.stack(both)[:, :, 1:-1]

    def _words(self, characters: torch.Tensor) -> torch.Tensor:
        weight = self.get_buffer
        letters = weight("char_embed")[characters].transpose(1, 2)
        filtered = [
            nn.functional.conv1d(
                letters, weight(f"CNN/W_cnn_{n}")[0].permute(2, 1, 0), weight(f"CNN/b_cnn_{n}")
            ).amax(2)
            for n in range(len(self.cnn["filters"]))
        ]
        vectors = {"relu": torch.relu, "tanh": torch.tanh}[self.cnn["activation"]](
            torch.cat(filtered, 1)
        )

        def linear(group: str, name: str, inputs: torch.Tensor) -> torch.Tensor:
            return inputs @ weight(f"{group}/W_{name}") + weight(f"{group}/b_{name}")

        for n in range(self.cnn["n_highway"]):
            gate = linear(f"CNN_high_{n}", "carry", vectors).sigmoid()
            changed = linear(f"CNN_high_{n}", "transform", vectors).relu()
            vectors = gate * changed + (1 - gate) * vectors
        return linear("CNN_proj", "proj", vectors)

    def _direction(
        self, side: int, tokens: torch.Tensor, real: torch.Tensor, states: States
    ) -> list[torch.Tensor]:
        """The tokens, and the output of each projected LSTM over them."""
        layers, size = [tokens], self.lstm["projection_dim"]
        for depth in range(self.lstm["n_layers"]):
            cell = f"RNN_{side}/RNN/MultiRNNCell/Cell{depth}/LSTMCell"
            gates, bias, shrink = (self.get_buffer(f"{cell}/{n}") for n in ("W_0", "B", "W_P_0"))
            empty = tuple(tokens.new_zeros(len(tokens), width) for width in shrink.shape[::-1])
            output, memory = states.get((side, depth), empty)
            outputs = []
            for step, arriving in enumerate((layers[-1] @ gates[:size] + bias).unbind(1)):
                enter, fresh, forget, leave = (arriving + output @ gates[size:]).chunk(4, 1)
                # TensorFlow adds 1 to the forget gate as it runs, not in the stored bias.
                kept = enter.sigmoid() * fresh.tanh() + (forget + 1).sigmoid() * memory
                kept = _clipped(kept, self.lstm.get("cell_clip"))
                shown = _clipped(
                    (leave.sigmoid() * kept.tanh()) @ shrink, self.lstm.get("proj_clip")
                )
                output = shown.where(real[:, step, None], output)
                memory = kept.where(real[:, step, None], memory)
                outputs.append(output)
            states[side, depth] = output, memory
            skips = depth and self.lstm.get("use_skip_connections")
            layers.append(torch.stack(outputs, 1) + (layers[-1] if skips else 0))
        return layers


def _clipped(values: torch.Tensor, limit: float | None) -> torch.Tensor:
    return values.clamp(-limit, limit) if limit else values
