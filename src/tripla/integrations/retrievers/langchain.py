"""A LangChain retriever over a store."""

import asyncio
from pathlib import Path
from typing import Annotated

from tripla.errors import require
from tripla.integrations.retrievers import metadata, opened, passage_id
from tripla.store import Store

require("langchain_core", "langchain")
from langchain_core.callbacks import (  # noqa: E402
    AsyncCallbackManagerForRetrieverRun,
    CallbackManagerForRetrieverRun,
)
from langchain_core.documents import Document  # noqa: E402
from langchain_core.retrievers import BaseRetriever  # noqa: E402
from pydantic import AfterValidator  # noqa: E402


class TriplaRetriever(BaseRetriever):
    """`TriplaRetriever(store="news.db").invoke(question)` gives the `k` best passages."""

    store: Annotated[Store | str | Path, AfterValidator(opened)]
    k: int = 5

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun, k: int | None = None
    ) -> list[Document]:
        hits = opened(self.store).search(query, k or self.k)
        return [Document(hit.text, id=passage_id(hit), metadata=metadata(hit)) for hit in hits]

    async def _aget_relevant_documents(
        self, query: str, *, run_manager: AsyncCallbackManagerForRetrieverRun, k: int | None = None
    ) -> list[Document]:
        return await asyncio.to_thread(
            self._get_relevant_documents, query, run_manager=run_manager.get_sync(), k=k
        )
