"""The bodies of requests and answers, and their OpenAPI description."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from tripla.document import Document
from tripla.graph.model import Edge, Node, Statement
from tripla.lang import LANGUAGES

MAX_TEXTS = 10_000
_REFERENCE = "#/components/schemas/{name}"
_EXAMPLE = {"texts": ["Joe Biden visited Apple.", "Maria Silva nasceu em Lisboa."]}
_CODES = ["auto", *LANGUAGES]
_LANG = Meta(pattern=f"^({'|'.join(_CODES)})$", extra_json_schema={"enum": _CODES})


class Batch(msgspec.Struct, forbid_unknown_fields=True):
    """Texts to read. A setting that is left out is the one the server was started with."""

    texts: Annotated[list[str], Meta(max_length=MAX_TEXTS)]
    lang: Annotated[str, _LANG] | None = None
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
    facts: list[Statement]
    problems: list[str]


class Refusal(msgspec.Struct):
    """Why the request was not carried out."""

    detail: str


def schemas(others: Iterable[type] = ()) -> dict[str, Any]:
    types = (Batch, Extraction, MergedGraph, Refusal, *others)
    return msgspec.json.schema_components(types, ref_template=_REFERENCE)[1]


def described(kind: type, description: str, **more: object) -> dict[str, Any]:
    """The description of a JSON body."""
    schema = {"$ref": _REFERENCE.format(name=kind.__name__)}
    return {"description": description, "content": {"application/json": {"schema": schema, **more}}}


def operation(answer: type) -> dict[str, Any]:
    """The description of an operation that takes a `Batch`."""
    wrong = "A wrong field, or all the text is in a language with no model"
    return {
        "requestBody": {"required": True, **described(Batch, "The texts", example=_EXAMPLE)},
        "responses": {
            "200": described(answer, "The result"),
            "400": described(Refusal, "The body is not JSON"),
            "413": described(Refusal, "The body is over the server's limit"),
            "422": described(Refusal, wrong),
        },
    }
