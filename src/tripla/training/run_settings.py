"""The settings of `tripla train`: the trainer's and the network's, as a file may give them."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from tripla.corpora.lines import read_text
from tripla.errors import InputError
from tripla.training.settings import Settings

FILE_NAME = "settings.json"

# The lowest and the highest of each number. Any other must be from 0 up.
_RANGES = {
    "epochs": (1, 10**6),
    "batch_size": (1, 10**6),
    "learning_rate": (1e-9, 10),
    "max_gradient_norm": (1e-9, math.inf),
    "dropout": (0, 0.95),
    "width": (2, 4096),
    "layers": (1, 16),
    "frozen": (0, 1),
    "rehearsal": (0, 1),
    "seed": (0, 2**63 - 1),
}


class RunSettings(Settings, kw_only=True, forbid_unknown_fields=True):
    width: int = 126  # of each direction of the BiLSTM; a model that is fine-tuned keeps its own
    layers: int = 1
    frozen: float = 0.5  # the share of a BERT's layers, from the bottom, that is not trained
    rehearsal: float = 0.5  # when fine-tuning, the share of sentences that rehearse the other heads


def changed(settings: RunSettings, changes: Mapping[str, Any], origin: object) -> RunSettings:
    """A checked copy. `origin` is named in the message."""
    try:
        result = msgspec.convert(msgspec.structs.asdict(settings) | dict(changes), RunSettings)
    except msgspec.ValidationError as error:
        raise InputError(f"{origin}: {error}") from error
    for name, value in msgspec.structs.asdict(result).items():
        low, high = _RANGES.get(name, (0, 10**9))
        if not isinstance(value, str) and not low <= value <= high:
            raise InputError(f"{origin}: {name} must be from {low:g} to {high:g}, not {value}")
    return result


def read_changes(path: Path) -> dict[str, Any]:
    """From a JSON file with any of the settings, or a folder that holds one."""
    path = path / FILE_NAME if path.is_dir() else path
    try:
        return msgspec.json.decode(read_text(path), type=dict[str, Any])
    except msgspec.DecodeError as error:
        raise InputError(f"{path}: expected a JSON object of settings ({error})") from error


def as_json(settings: RunSettings) -> str:
    """Without the device, which belongs to the machine."""
    fields = {k: v for k, v in msgspec.structs.asdict(settings).items() if k != "device"}
    return msgspec.json.format(msgspec.json.encode(fields)).decode() + "\n"
