"""Node-link JSON, as NetworkX reads it. The whole facts are an attribute of the graph."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from tripla.errors import InputError
from tripla.graph.model import Edge, GraphData, Node, Statement
from tripla.readers.streams import text_blocks

_HEAD = '{"directed":true,"multigraph":true,"graph":{'


class _Attributes(msgspec.Struct):
    facts: list[Statement] = []  # tripla 0.1 kept none


class _File(msgspec.Struct):
    graph: _Attributes
    nodes: list[Node]
    edges: list[Edge]


def lines(graph: GraphData) -> Iterator[bytes]:
    """An item a line, so that no second copy of the graph is in memory."""
    yield _HEAD.encode()
    yield from _array(b"facts", graph.facts)
    yield b"},\n"
    yield from _array(b"nodes", graph.nodes)
    yield b",\n"
    yield from _array(b"edges", graph.edges)
    yield b"}\n"


def _array(name: bytes, items: Sequence[object]) -> Iterator[bytes]:
    encode = msgspec.json.Encoder().encode
    yield b'"%s":[' % name
    for start in range(0, len(items), 100):
        yield b",\n" if start else b"\n"
        yield b",\n".join(map(encode, items[start : start + 100]))
    yield b"]"


def is_graph(path: Path) -> bool:
    """Whether the file starts as a saved graph does, also after a tool has tidied it."""
    if ".json" not in map(str.lower, path.suffixes) or not path.is_file():
        return False
    try:
        start = next(iter(text_blocks(path)), "")[:200]
    except InputError:
        return False
    return "".join(start.split()).startswith(_HEAD.partition(",")[0])


def read(path: Path) -> GraphData:
    try:
        file = msgspec.json.decode("".join(text_blocks(path)), type=_File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: not a graph as tripla saves it: {error}") from error
    ids = {node.id for node in file.nodes}
    used = {end for edge in file.edges for end in (edge.source, edge.target, *edge.speakers)}
    for fact in file.graph.facts:
        used.update(fact.subjects, fact.nodes, filter(None, [fact.speaker]))
    # Other formats write ids as they are.
    if odd := (used - ids) | {name for name in ids if not (name.isascii() and name.isalnum())}:
        raise InputError(f"{path}: not a graph as tripla saves it: {min(odd)!r} is no node's id")
    return GraphData(file.nodes, file.edges, file.graph.facts)
