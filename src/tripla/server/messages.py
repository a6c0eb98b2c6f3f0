"""The bodies of requests and answers, and their OpenAPI description."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from tripla.document import Document
from tripla.graph import Edge, Node

MAX_TEXTS = 10_000
_REFERENCE = "#/components/schemas/{name}"
_EXAMPLE = {"texts": ["Joe Biden visited Apple.", "Maria Silva nasceu em Lisboa."]}


class Batch(msgspec.Struct, forbid_unknown_fields=True):
    """Texts to read. A setting that is left out is the one the server was started with."""

    texts: Annotated[list[str], Meta(max_length=MAX_TEXTS)]
    lang: Literal["auto", "en", "pt"] | None = None
    min_confidence: Annotated[float, Meta(ge=0, le=1)] | None = None
    lines: Annotated[bool, Meta(description="Each line is one sentence.")] | None = None


class Extraction(msgspec.Struct):
    """A document for each text, in order. `problems` names those that were not read in full."""

    documents: list[Document]
    problems: list[str]


class MergedGraph(msgspec.Struct):
    """The facts of all the texts. `problems` names those that were not read in full."""

    nodes: list[Node]
    edges: list[Edge]
    problems: list[str]


class Refusal(msgspec.Struct):
    """Why the request was not carried out."""

    detail: str


def schemas() -> dict[str, Any]:
    types = (Batch, Extraction, MergedGraph, Refusal)
    return msgspec.json.schema_components(types, ref_template=_REFERENCE)[1]


def operation(answer: type) -> dict[str, Any]:
    """The description of an operation that takes a `Batch`."""

    def body(kind: type, description: str, **more: object) -> dict[str, Any]:
        schema = {"$ref": _REFERENCE.format(name=kind.__name__)}
        content = {"application/json": {"schema": schema, **more}}
        return {"description": description, "content": content}

    return {
        "requestBody": {"required": True, **body(Batch, "The texts", example=_EXAMPLE)},
        "responses": {
            "200": body(answer, "The result"),
            "400": body(Refusal, "The body is not JSON"),
            "413": body(Refusal, "The body is over the server's limit"),
            "422": body(Refusal, "A wrong field, or all the text is in a language with no model"),
        },
    }
