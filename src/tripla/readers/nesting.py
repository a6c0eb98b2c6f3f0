"""Records with objects and lists inside, as flat rows whose keys are dotted paths."""

from collections.abc import Iterator, Mapping
from itertools import islice

KeyPath = tuple[str, ...]
Leaf = tuple[str, KeyPath, object]  # key, path and value

_DEEPEST = 20
_SAMPLE_ITEMS = 200


def leaves(value: object, path: KeyPath = ()) -> Iterator[Leaf]:
    """The plain values in a record. Of a list, the first few."""
    if len(path) > _DEEPEST:
        return
    if (items := _items(value, path)) is not None:
        for item in islice(items, _SAMPLE_ITEMS):
            yield from leaves(item, path)
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            yield from leaves(inner, (*path, key))
    else:
        yield ".".join(path), path, value


def rows_along(value: object, path: KeyPath, depth: int = 0) -> Iterator[dict[str, object]]:
    """A row for each value at `path`, with the plain values that stand beside and above it."""
    if (items := _items(value, path[:depth])) is not None:
        for item in items:
            yield from rows_along(item, path, depth)
    elif depth == len(path) or value is None:
        yield {".".join(path): value}
    elif isinstance(value, Mapping):
        beside = dict(_outside_lists(value, path[:depth]))
        if path[depth] not in value:
            yield beside
            return
        for row in rows_along(value[path[depth]], path, depth + 1):
            yield beside | row
    else:
        yield {}


def _outside_lists(cells: Mapping[str, object], path: KeyPath) -> Iterator[tuple[str, object]]:
    for key, value in cells.items():
        if isinstance(value, Mapping) and len(path) < _DEEPEST:
            yield from _outside_lists(value, (*path, key))
        elif not isinstance(value, list):
            yield ".".join((*path, key)), value


def _items(value: object, path: KeyPath) -> Iterator[object] | None:
    """A list's items, through lists in lists. An inner object with numbers for keys is a list."""
    if path and isinstance(value, dict) and value and all(map(str.isdecimal, value)):
        return iter(value.values())
    return _flattened(value) if isinstance(value, list) else None


def _flattened(items: list[object]) -> Iterator[object]:
    waiting = items[::-1]
    while waiting:
        if isinstance(item := waiting.pop(), list):
            waiting += item[::-1]
        else:
            yield item
