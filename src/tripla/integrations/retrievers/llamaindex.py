"""A LlamaIndex retriever over a store."""

import asyncio
from pathlib import Path

from tripla.errors import require
from tripla.integrations.retrievers import metadata, opened, passage_id
from tripla.store import Hit, Store

require("llama_index.core", "llamaindex")
from llama_index.core.retrievers import BaseRetriever  # noqa: E402
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode  # noqa: E402


class TriplaIndexRetriever(BaseRetriever):
    """`TriplaIndexRetriever("news.db").retrieve(question)` gives the best passages."""

    def __init__(self, store: Store | str | Path, similarity_top_k: int = 5) -> None:
        super().__init__()
        self.store, self.similarity_top_k = opened(store), similarity_top_k

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        hits = self.store.search(query_bundle.query_str, self.similarity_top_k)
        return [NodeWithScore(node=_node(hit), score=hit.score) for hit in hits]

    async def _aretrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        return await asyncio.to_thread(self._retrieve, query_bundle)


def _node(hit: Hit) -> TextNode:
    return TextNode(
        id_=passage_id(hit),
        text=hit.text,
        metadata={k: v for k, v in metadata(hit).items() if k != "score"},
        excluded_llm_metadata_keys=["start", "end", "via"],
        excluded_embed_metadata_keys=["start", "end", "via"],
        start_char_idx=hit.start,
        end_char_idx=hit.end,
    )
