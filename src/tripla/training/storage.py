"""A network in a model folder: int8 ONNX if it is compact, and safetensors otherwise."""

from collections.abc import Mapping
from pathlib import Path

from safetensors.torch import load_file, save_file

from tripla.errors import InputError, ModelError
from tripla.tagging import folder as files
from tripla.training.embedders.pretrained import Pretrained, pretrained_class
from tripla.training.export import export, restore
from tripla.training.network import Network
from tripla.writers.atomic import whole_folder

WEIGHTS, EMBEDDER, SETTINGS = "weights.safetensors", "embedder", "settings.json"
_OWN_FILES = {
    *(files.CONFIG, files.CARD, files.ENCODER, files.ROLES, files.ARRAYS, files.VOCABULARY),
    *(WEIGHTS, EMBEDDER, SETTINGS, "curve.jsonl"),
}


def load_network(folder: Path) -> Network:
    architecture = files.read_config(folder).architecture
    with files.reading(folder):
        if architecture.embedder == "compact":
            return restore(folder, architecture)
        weights = load_file(folder / WEIGHTS)
        own = {
            n.removeprefix("embedder."): w for n, w in weights.items() if n.startswith("embedder.")
        }
        embedder = pretrained_class(architecture.embedder).from_folder(folder / EMBEDDER, own)
        network = Network(embedder, architecture)
        network.load_state_dict(weights)
        return network.eval()


def check_target(folder: Path, overwrite: bool) -> None:
    """Only a model is ever replaced, and only if nothing else was put into its folder."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file; name a folder to write")
    if Path.cwd().is_relative_to(folder.resolve()):
        raise InputError(f"{folder}: holds the current folder; name a new folder")
    names = {path.name for path in folder.iterdir()} if folder.is_dir() else set()
    if names and not (names <= _OWN_FILES and _is_network(folder)):
        raise InputError(f"{folder}: holds files that are not a network's; name a new folder")
    if names and not overwrite:
        raise InputError(f"{folder}: already holds a model; give --overwrite to replace it")


def _is_network(folder: Path) -> bool:
    try:
        return files.read_kind(folder) == "network"
    except ModelError:
        return False


def save_network(
    network: Network,
    config: files.Config,
    folder: Path,
    *,
    texts: Mapping[str, str] | None = None,
    overwrite: bool = False,
) -> None:
    """Whole or not at all. `texts` are further files by name, such as the card."""
    check_target(folder, overwrite)
    with whole_folder(folder, overwrite) as draft:
        if isinstance(network.embedder, Pretrained):
            (draft / EMBEDDER).mkdir()
            network.embedder.save(draft / EMBEDDER)
            # Copies, because safetensors refuses weights that share their memory.
            weights = {n: w.cpu().contiguous().clone() for n, w in network.state_dict().items()}
            save_file(weights, draft / WEIGHTS)
            (draft / WEIGHTS).chmod(draft.stat().st_mode & 0o666)
        else:
            export(network, draft)
        files.write_config(draft, config)
        for name, text in (texts or {}).items():
            (draft / name).write_text(text, encoding="utf-8", errors="replace")
