"""A store's search as a retriever, in one module for each framework."""

from pathlib import Path
from typing import Any

import msgspec

from tripla.store import Hit, Store


def opened(store: Store | str | Path) -> Store:
    return store if isinstance(store, Store) else Store(store, read_only=True)


def passage_id(hit: Hit) -> str:
    return f"{hit.doc}:{hit.start}-{hit.end}"


def metadata(hit: Hit) -> dict[str, Any]:
    """All that a hit says but for its text."""
    fields = msgspec.structs.asdict(hit)
    return {name: value for name, value in fields.items() if name != "text" and value is not None}
