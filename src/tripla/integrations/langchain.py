"""A LangChain graph transformer, in place of `LLMGraphTransformer`."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from tripla.errors import require
from tripla.extractor import Extractor
from tripla.graph import Aliases
from tripla.integrations.property_graph import GraphConverter, StoredGraph, source_of
from tripla.schemas import Schema

require("langchain_neo4j", "langchain")
from langchain_core.documents import Document  # noqa: E402
from langchain_core.runnables import RunnableConfig  # noqa: E402
from langchain_neo4j.graphs.graph_document import GraphDocument, Node, Relationship  # noqa: E402


class TriplaGraphTransformer:
    """Turns documents into what `Neo4jGraph.add_graph_documents` takes.

    `allowed_nodes` are entity labels. `allowed_relationships` are types of the `schema`, which is
    then `general` unless another is given; as in LangChain, each may be a triple of source label,
    type and target label. `config` is accepted, and has nothing to set here.
    """

    def __init__(
        self,
        extractor: Extractor | None = None,
        *,
        schema: str | Path | Schema | None = None,
        aliases: Aliases | str | Path | None = None,
        allowed_nodes: Sequence[str] = (),
        allowed_relationships: Sequence[str | tuple[str, str, str]] = (),
    ) -> None:
        self.extractor = extractor or Extractor()
        schema = schema or self.extractor.schema or ("general" if allowed_relationships else None)
        self.extractor = replace(self.extractor, schema=schema) if schema else self.extractor
        self._converter = GraphConverter(aliases, allowed_nodes, allowed_relationships)
        self._converter.check(self.extractor)

    def convert_to_graph_documents(
        self, documents: Iterable[Document], config: RunnableConfig | None = None
    ) -> list[GraphDocument]:
        documents = list(documents)
        sources = (source_of(document.page_content, document.metadata) for document in documents)
        graphs = self._converter.graphs(self.extractor, sources)
        return [_graph_document(*pair) for pair in zip(graphs, documents, strict=True)]

    async def aconvert_to_graph_documents(
        self, documents: Iterable[Document], config: RunnableConfig | None = None
    ) -> list[GraphDocument]:
        return await asyncio.to_thread(self.convert_to_graph_documents, documents)

    def process_response(
        self, document: Document, config: RunnableConfig | None = None
    ) -> GraphDocument:
        return self.convert_to_graph_documents([document])[0]


def _graph_document(graph: StoredGraph, source: Document) -> GraphDocument:
    nodes = {
        key: Node(id=node.name, type=node.type, properties=node.properties)
        for key, node in graph.nodes.items()
    }
    relationships = [
        Relationship(
            source=nodes[edge.source],
            target=nodes[edge.target],
            type="_".join(edge.label.upper().split()),
            properties=edge.properties,
        )
        for edge in graph.edges
    ]
    return GraphDocument(nodes=list(nodes.values()), relationships=relationships, source=source)
