"""The file formats of a graph, picked by ending."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec

from tripla.errors import InputError
from tripla.graph.export import graphml, neo4j_csv, turtle
from tripla.graph.model import Graph
from tripla.writers.atomic import whole_file

Writer = Callable[[Graph], Iterable[str]]

_HEAD = {"directed": True, "multigraph": True, "graph": {}}


def node_link(graph: Graph) -> dict[str, Any]:
    return {**_HEAD, "nodes": graph.nodes, "edges": graph.edges}


def _json(graph: Graph) -> Iterator[str]:
    """Node-link data, an item a line, so that no second copy of the graph is in memory."""
    encode = msgspec.json.Encoder().encode
    yield encode(_HEAD).decode().removesuffix("}")
    for name, items in ("nodes", graph.nodes), ("edges", graph.edges):
        yield f',\n"{name}":['
        for index, item in enumerate(items):
            yield (",\n" if index else "\n") + encode(item).decode()
        yield "]"
    yield "}\n"


def _html(graph: Graph) -> Iterator[str]:
    from tripla.page.html import render_html

    yield render_html(graph)


WRITERS: dict[str, Writer] = {
    ".html": _html,
    ".json": _json,
    ".graphml": graphml.lines,
    ".ttl": turtle.lines,
    ".csv": neo4j_csv.relationships,
}


def outputs(path: Path) -> dict[Path, Writer]:
    """The files that saving to `path` writes. Neo4j wants its nodes in a file of their own."""
    ending = path.suffix.lower()
    if ending not in WRITERS:
        raise InputError(f"{path}: a graph file ends in one of {', '.join(WRITERS)}")
    nodes = {path.with_suffix(".nodes" + path.suffix): neo4j_csv.nodes} if ending == ".csv" else {}
    return {path: WRITERS[ending], **nodes}


def save(graph: Graph, path: Path) -> None:
    with ExitStack() as drafts:
        for target, writer in outputs(path).items():
            draft = drafts.enter_context(whole_file(target))
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.writelines(writer(graph))
