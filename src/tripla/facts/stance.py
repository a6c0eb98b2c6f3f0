"""A second look at each relation's status, in the light of the words and relations around it."""

from tripla.document import Span, Status
from tripla.facts.frame_words import FrameWords
from tripla.facts.runs import Run
from tripla.facts.scopes import Scope
from tripla.tagging.schemes import ROLE_TAGS

_SUBJECT, _RELATION, _CONTEXT, _BARE, _OPTIONAL = map(
    ROLE_TAGS.index, ("SUBJECT", "RELATION", "CONTEXT", "BARE", "OPTIONAL")
)


def under_scopes(
    text: str, roles: list[Run], sureness: float, scopes: list[Scope], words: FrameWords
) -> tuple[list[Run], Status]:
    """The roles and status of a relation that the network asserts with this probability."""
    verbs = [run for run in roles if run[0] == _RELATION]
    # An apposition has no verb, and is the writer's own wherever it stands.
    for scope in reversed(scopes) if verbs else ():
        _, start, end = verbs[-1]
        if not (scope.start < end <= scope.end and sureness < scope.bar):
            continue
        says = words.kinds.get(text[start:end].split()[-1]) == "says"
        # With the speaker for its subject, a verb is the frame's sibling: "said so and left".
        sibling = any((a, b) in scope.context for _, a, b in _subject(roles)[:1])
        if not (scope.spares_frames and (says or sibling)):
            return _with_context(roles, scope.context), scope.status
    return roles, "asserted"


def _with_context(roles: list[Run], context: list[Span]) -> list[Run]:
    kept = [run for run in roles if run[0] != _CONTEXT]
    start, end = context[0]
    if any(tag in (_BARE, _OPTIONAL) and a == start for tag, a, _ in kept):
        # "In her view" was taken for an argument.
        kept = [r for r in kept if r[0] in (_SUBJECT, _RELATION) or r[1] < start or r[2] > end]
    return [*kept, *((_CONTEXT, a, b) for a, b in context)]


def with_shared_negation(
    text: str, roles: list[Run], clauses: list[list[Run]], negations: list[Span], words: FrameWords
) -> list[Run] | None:
    """The roles of either verb of "did not call or write", which denies both and doubts neither."""
    context = [(a, b) for tag, a, b in roles if tag == _CONTEXT]
    verbs = [run for run in roles if run[0] == _RELATION]
    alternative = [text[a:b].lower() for a, b in context] == [words.disjunction]
    if not (alternative and verbs) or words.supposing.search(text):
        return None
    negations = [span for span in negations if span < context[0]]
    subject = _subject(roles)
    kept = [run for run in roles if run[0] != _CONTEXT]
    if any(a <= start < b for start, _ in negations for _, a, b in subject[:1] + verbs):
        return kept
    bare = " " not in text[verbs[0][1] : verbs[-1][2]]
    earlier = (
        (a, b)
        for clause in clauses
        if _subject(clause) == subject and (_CONTEXT, *context[0]) in clause
        for tag, a, b in clause
        if tag == _RELATION and b < verbs[0][1]
    )
    for a, b in earlier:
        for start, end in negations:
            if a <= start < b:
                # A bare verb takes all up to the first one, such as "no longer".
                shared = _RELATION, start, max(end, text.rfind(" ", a, b)) if bare else end
                return sorted([*kept, shared], key=lambda run: run[1])
    return None


def _subject(clause: list[Run]) -> list[Run]:
    return [run for run in clause if run[0] == _SUBJECT]
