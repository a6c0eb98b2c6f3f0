"""A model folder's files, and its configuration."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from tripla.errors import ModelError, TriplaError
from tripla.lang import LANGUAGES

FORMAT = 2  # 2 has more kinds of relation without a verb. Format 1 is read as it is.
CONFIG, CARD = "config.json", "README.md"
ENCODER, ROLES, ARRAYS, VOCABULARY = "encoder.onnx", "roles.onnx", "arrays.npz", "vocabulary.txt"
SHIPPED = Path(__file__).parent.parent / "models"


class Architecture(msgspec.Struct, kw_only=True):
    """The export adds two units to each width, and widths run best in multiples of 16."""

    embedder: str = "compact"
    width: int = 158  # of each direction
    layers: int = 2
    role_input: int = 78
    role_width: int = 62
    heads: dict[str, list[str]]  # each head's tags


class Config(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    kind: str = "network"
    lang: str
    architecture: Architecture
    # Weights of the logistic model in `tagging.confidence`; none gives the CRFs' own probability.
    calibration: list[float] = []
    min_confidence: float = 0.0
    word_cost: float = 0.0  # of each word in a fact: above 0, doubtful words are left out


class _Header(msgspec.Struct):
    format: int
    kind: str = "network"


def folder_of(name_or_folder: str | Path) -> Path:
    """A bare language code is a shipped model, even if a folder of that name is at hand."""
    shipped = name_or_folder in LANGUAGES
    return SHIPPED / name_or_folder if shipped else Path(name_or_folder)


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Whatever goes wrong while a model's files are read, the folder is at fault."""
    try:
        yield
    except TriplaError:
        raise
    except Exception as error:
        cause = str(error).partition("\n")[0][:200]
        raise ModelError(f"{folder}: damaged model folder ({cause})") from error


def read_kind(folder: Path) -> str:
    if not (folder / CONFIG).is_file():
        problem = f"it has no {CONFIG}" if folder.is_dir() else "no such folder"
        raise ModelError(f"{folder}: not a model ({problem})")
    with reading(folder):
        header = msgspec.json.decode((folder / CONFIG).read_bytes(), type=_Header)
    if header.format > FORMAT:
        raise ModelError(
            f"{folder}: this model has format {header.format}, and this tripla reads up to "
            f"{FORMAT}: upgrade tripla"
        )
    return header.kind


def read_config(folder: Path) -> Config:
    if (kind := read_kind(folder)) != "network":
        raise ModelError(f"{folder}: this needs a network, and the model is of the kind {kind!r}")
    with reading(folder):
        return msgspec.json.decode((folder / CONFIG).read_bytes(), type=Config)


def write_config(folder: Path, config: Config) -> None:
    (folder / CONFIG).write_bytes(msgspec.json.format(msgspec.json.encode(config)) + b"\n")
