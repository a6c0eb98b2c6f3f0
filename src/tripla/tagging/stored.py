"""The JSON files of the classic models. Each names its kind and its format."""

from pathlib import Path

import msgspec

from tripla.errors import ModelError

FORMAT = 1


class _Heading(msgspec.Struct):
    kind: str
    format: int


def kind_of(path: Path) -> str | None:
    """None if this is not such a file."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Heading).kind
    except OSError, ValueError, msgspec.DecodeError:
        return None


def read_stored[T](path: Path, kind: str, fields: type[T]) -> T:
    try:
        data = path.read_bytes()
        heading = msgspec.json.decode(data, type=_Heading)
        if heading.kind != kind:
            raise ModelError(f"{path}: its kind is {heading.kind!r}, not {kind!r}")
        if heading.format > FORMAT:
            raise ModelError(f"{path}: format {heading.format} needs a newer tripla")
        return msgspec.json.decode(data, type=fields)
    except OSError as error:
        raise ModelError(f"{path}: {error.strerror}") from error
    except (ValueError, msgspec.DecodeError) as error:
        raise ModelError(f"{path}: damaged ({error})") from error
