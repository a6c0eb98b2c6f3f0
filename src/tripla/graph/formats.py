"""The file formats of a graph, picked by ending."""

from pathlib import Path
from typing import Any

import msgspec

from tripla.errors import InputError
from tripla.graph.model import Graph


def node_link(graph: Graph) -> dict[str, Any]:
    head = {"directed": True, "multigraph": True, "graph": {}}
    return {**head, "nodes": graph.nodes, "edges": graph.edges}


def save(graph: Graph, path: Path) -> None:
    if path.suffix.lower() == ".html":
        from tripla.graph.html import render_html

        path.write_text(render_html(graph), encoding="utf-8")
    elif path.suffix.lower() == ".json":
        path.write_bytes(msgspec.json.encode(node_link(graph)))
    else:
        raise InputError(f"{path}: a graph file ends in .html or .json")
