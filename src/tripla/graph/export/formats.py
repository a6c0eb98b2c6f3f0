"""The file formats of a graph, picked by ending."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from tripla.errors import InputError
from tripla.graph.export import graphml, neo4j_csv, node_link, turtle
from tripla.graph.export.html import render_html
from tripla.graph.model import GraphData
from tripla.writers.atomic import whole_file

Writer = Callable[[GraphData], Iterable[str | bytes]]


def _html(graph: GraphData) -> Iterator[str]:
    yield render_html(graph)


WRITERS: dict[str, Writer] = {
    ".html": _html,
    ".json": node_link.lines,
    ".graphml": graphml.lines,
    ".ttl": turtle.lines,
    ".csv": neo4j_csv.relationships,
}


def outputs(path: Path) -> dict[Path, Writer]:
    """The files that saving to `path` writes. Neo4j wants each kind in a file of its own."""
    ending = path.suffix.lower()
    if ending not in WRITERS:
        raise InputError(f"{path}: a graph file ends in one of {', '.join(WRITERS)}")
    more = {".nodes": neo4j_csv.nodes, ".facts": neo4j_csv.facts} if ending == ".csv" else {}
    beside = {path.with_suffix(name + path.suffix): writer for name, writer in more.items()}
    return {path: WRITERS[ending], **beside}


def save(graph: GraphData, path: Path) -> None:
    with ExitStack() as drafts:
        for target, writer in outputs(path).items():
            draft = drafts.enter_context(whole_file(target))
            with draft.open("wb") as file:
                for part in writer(graph):
                    file.write(part.encode() if isinstance(part, str) else part)
