"""The errors that tripla raises on purpose. The command prints each as one line."""

from importlib import import_module
from types import ModuleType


class TriplaError(Exception):
    """Something the user can mend; the message says what."""


class InputError(TriplaError):
    """A document, corpus or setting that cannot be used."""


class ModelError(TriplaError):
    """A model folder that is missing, damaged or of a newer format."""


class MissingExtraError(TriplaError, ImportError):
    """An optional library is not installed."""


def require(module: str, extra: str) -> ModuleType:
    """Import an optional library, or name the command that installs it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f"this needs {module}, which is not installed: "
            f"run `pip install '.[{extra}]'` in tripla's checkout"
        ) from error
