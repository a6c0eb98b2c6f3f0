"""Read-only routes for a store's queries. Each sends one bounded part of the store."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, Literal, get_args

from anyio import CapacityLimiter
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute

from tripla.document import Status
from tripla.errors import InputError
from tripla.server import store_messages as answers
from tripla.server import store_queries as queries
from tripla.server.guard import PRIVATE_HEADERS, refuse_other_sites
from tripla.server.messages import Refusal, described
from tripla.server.work import json_response, unless_abandoned
from tripla.store import Store
from tripla.store.results import Excerpt, FactFilter, NodeSummary, UnclearNameError

_THREADS = 4
_MOST_ITEMS = 1000
_LONGEST_EXCERPT = 100_000  # characters
_LAST_OFFSET = 10**15

_NAMED = "A name, or a node's id"
Standing = Literal["asserted", "attributed", "hypothetical", "negated"]
Thing = Annotated[str, Query(max_length=1000, description=_NAMED)]
Words = Annotated[str | None, Query(max_length=1000)]
MaybeThing = Annotated[str | None, Query(max_length=1000, description=_NAMED)]
Things = Annotated[list[str], Query(max_length=200, description=f"{_NAMED}; may be repeated")]
Question = Annotated[str, Query(max_length=1000)]
Passages = Annotated[int, Query(ge=1, le=100)]
Limit = Annotated[int, Query(ge=0, le=_MOST_ITEMS)]
Offset = Annotated[int, Query(ge=0, le=_LAST_OFFSET)]
Types = Annotated[list[str] | None, Query(description="Leave out things of these types")]


async def _fact_filter(
    hide: Annotated[
        list[Standing] | None, Query(description="Leave out these kinds of fact")
    ] = None,
    omit: Types = None,
    min_confidence: Annotated[float, Query(ge=0, le=1)] = 0,
) -> FactFilter:
    """A fact is hidden if any of its kinds is. It is `asserted` only if it has no other."""
    shown: list[Status] = [status for status in get_args(Status) if status not in (hide or ())]
    negated: list[Status] = [] if "negated" in (hide or ()) else ["asserted", *shown]
    kinds = {*((status, False) for status in shown), *((status, True) for status in negated)}
    return FactFilter(
        min_confidence=min_confidence, kinds=kinds if hide else None, without_types=omit or ()
    )


async def _pattern(
    about: MaybeThing = None,
    naming: MaybeThing = None,
    speaker: MaybeThing = None,
    between: Annotated[list[str] | None, Query(min_length=2, max_length=2)] = None,
    subject: MaybeThing = None,
    relation: Words = None,
    object: MaybeThing = None,
    subject_type: Words = None,
    object_type: Words = None,
    status: Status | None = None,
    since: Annotated[str | None, Query(description="An ISO year, month or day")] = None,
    until: Words = None,
) -> dict[str, Any]:
    """The arguments of `Store.facts`."""
    return {**locals(), "between": tuple(between) if between else None}


Only = Annotated[FactFilter, Depends(_fact_filter)]
Pattern = Annotated[dict[str, Any], Depends(_pattern)]


class _StoreRoute(APIRoute):
    """Gives each refusal a `detail` of one line, and each answer the private headers."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                response = await handler(request)
            except UnclearNameError as error:
                response = json_response(answers.UnclearName(str(error), error.matches), 404)
            except InputError as error:
                response = json_response(Refusal(str(error)), 422)
            except RequestValidationError as error:
                wrong = error.errors()[0]
                response = json_response(Refusal(f"{wrong['loc'][1]}: {wrong['msg']}"), 422)
            response.headers.update(PRIVATE_HEADERS)
            return response

        return handle


def store_routes(store: Store) -> APIRouter:
    router = APIRouter(
        prefix="/store", route_class=_StoreRoute, dependencies=[Depends(refuse_other_sites)]
    )
    lane = CapacityLimiter(_THREADS)

    def get(path: str, name: str, answer: type) -> Callable[[Any], Any]:
        responses: dict[int | str, dict[str, Any]] = {
            200: described(answer, "The result"),
            404: described(answers.UnclearName, "A name that is unknown, or has several bearers"),
            422: described(Refusal, "A wrong parameter"),
        }
        return router.get(path, operation_id=name, responses=responses, tags=["store"])

    def run(request: Request, query: Callable[[], object]) -> Awaitable[Response]:
        return unless_abandoned(request, lambda: json_response(query()), lane)

    @get("", "summary", answers.StoreSummary)
    async def summary(request: Request) -> Response:
        """How many documents, facts and things of each type there are."""
        return await run(request, lambda: queries.summary(store))

    @get("/search", "search", answers.PassageList)
    async def search(request: Request, question: Question, k: Passages = 5) -> Response:
        """The passages that answer a question, with the names that led to each."""
        return await run(request, lambda: answers.PassageList(question, store.search(question, k)))

    @get("/things", "things", answers.ThingList)
    async def things(
        request: Request,
        query: Words = None,
        type: Words = None,
        omit: Types = None,
        limit: Limit = 50,
        offset: Offset = 0,
    ) -> Response:
        """Things whose names have the words of `query`, or else the most mentioned of a `type`."""
        return await run(
            request, lambda: queries.things(store, query, type, omit or [], limit, offset)
        )

    @get("/thing", "thing", NodeSummary)
    async def one_thing(request: Request, thing: Thing) -> Response:
        """One thing, with its id and its aliases."""
        return await run(request, lambda: store.node(thing))

    @get("/namesakes", "namesakes", answers.ThingList)
    async def namesakes(
        request: Request, thing: Thing, limit: Limit = 50, offset: Offset = 0
    ) -> Response:
        """The other things that share a name or a surname with this one."""
        return await run(request, lambda: queries.namesakes(store, thing, limit, offset))

    @get("/mentions", "mentions", answers.MentionList)
    async def mentions(
        request: Request, thing: Thing, limit: Limit = 50, offset: Offset = 0
    ) -> Response:
        """The sentences that name a thing or refer to it."""
        return await run(request, lambda: queries.mentions(store, thing, limit, offset))

    @get("/facts", "facts", answers.FactList)
    async def facts(
        request: Request, pattern: Pattern, only: Only, limit: Limit = 50, offset: Offset = 0
    ) -> Response:
        """Whole facts with their sentences, in order of time. All that is given must hold."""
        return await run(request, lambda: queries.facts(store, pattern, only, limit, offset))

    @get("/links", "links", answers.NeighbourhoodList)
    async def links(request: Request, thing: Things, only: Only, limit: Limit = 30) -> Response:
        """The strongest links of each `thing`."""
        around = (queries.neighbourhood(store, one, only, limit) for one in thing)
        return await run(request, lambda: answers.NeighbourhoodList(list(around)))

    @get("/path", "path", answers.PathList)
    async def path(request: Request, start: Thing, end: Thing, only: Only) -> Response:
        """How two things are connected."""
        return await run(request, lambda: queries.paths(store, start, end, only))

    @get("/excerpt", "excerpt", Excerpt)
    async def excerpt(request: Request, doc: str, start: Offset, end: Offset) -> Response:
        """The whole passages of a document that touch a range of it."""
        if end - start > _LONGEST_EXCERPT:
            raise InputError(f"ask for up to {_LONGEST_EXCERPT:,} characters at a time")
        return await run(request, lambda: store.excerpt(doc, start, end))

    return router
