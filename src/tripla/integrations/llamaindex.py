"""A LlamaIndex extractor: `PropertyGraphIndex(..., kg_extractors=[TriplaPathExtractor()])`."""

import asyncio
from collections.abc import Sequence
from typing import Any

from tripla.errors import require
from tripla.extractor import Extractor
from tripla.integrations.property_graph import GraphConverter, StoredGraph, source_of

require("llama_index.core", "llamaindex")
from llama_index.core.graph_stores.types import (  # noqa: E402
    KG_NODES_KEY,
    KG_RELATIONS_KEY,
    EntityNode,
    Relation,
)
from llama_index.core.schema import BaseNode, MetadataMode, TransformComponent  # noqa: E402
from pydantic import AliasChoices, Field, PrivateAttr  # noqa: E402


class TriplaPathExtractor(TransformComponent):
    """Adds each chunk's graph to its metadata.

    The fields are those of `tripla.Extractor`, and `aliases` is the path of a file of rules.
    """

    lang: str = "auto"
    model: str | None = None
    min_confidence: float | None = None
    # pydantic keeps the name `schema` for itself.
    relation_schema: str | None = Field(
        default=None, validation_alias=AliasChoices("schema", "relation_schema")
    )
    aliases: str | None = None
    _converter: GraphConverter | None = PrivateAttr(None)

    @classmethod
    def class_name(cls) -> str:
        return "TriplaPathExtractor"

    def __call__(self, nodes: Sequence[BaseNode], **kwargs: Any) -> Sequence[BaseNode]:
        extractor = Extractor(
            self.lang,
            model=self.model,
            min_confidence=self.min_confidence,
            schema=self.relation_schema,
        )
        self._converter = self._converter or GraphConverter(self.aliases)
        sources = (source_of(n.get_content(MetadataMode.NONE), n.metadata) for n in nodes)
        for node, graph in zip(nodes, self._converter.graphs(extractor, sources), strict=True):
            _attach(graph, node)
        return nodes

    async def acall(self, nodes: Sequence[BaseNode], **kwargs: Any) -> Sequence[BaseNode]:
        return await asyncio.to_thread(self, nodes)


def _attach(graph: StoredGraph, chunk: BaseNode) -> None:
    metadata = dict(chunk.metadata)
    earlier_nodes = metadata.pop(KG_NODES_KEY, [])
    earlier_relations = metadata.pop(KG_RELATIONS_KEY, [])
    # As with LlamaIndex's own extractors, the chunk's metadata is there to filter by.
    nodes = {
        key: EntityNode(name=node.name, label=node.type, properties=metadata | node.properties)
        for key, node in graph.nodes.items()
    }
    relations = [
        Relation(
            label=edge.label,
            source_id=nodes[edge.source].id,
            target_id=nodes[edge.target].id,
            properties=metadata | edge.properties,
        )
        for edge in graph.edges
    ]
    # Set even when empty: the index insists on them.
    chunk.metadata[KG_NODES_KEY] = [*earlier_nodes, *nodes.values()]
    chunk.metadata[KG_RELATIONS_KEY] = [*earlier_relations, *relations]
