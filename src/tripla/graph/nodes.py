"""The nodes of a graph: each document's referents, merged with those of the others."""

from hashlib import blake2b

import msgspec

from tripla.graph.model import Node
from tripla.graph.referents import THING, Referent
from tripla.graph.wordings import Kind


class Draft(msgspec.Struct, gc=False, eq=False):
    """A node while documents still come. Kept small, since there may be millions."""

    node: Node
    type_lead: int = 0  # a running majority vote between entity labels
    more_aliases: dict[str, None] | None = None
    same: "Draft | None" = None

    def absorb(self, name: str, label: str, wordings: "dict[str, None] | tuple[str, ...]") -> None:
        node = self.node
        if label == node.type:
            self.type_lead += 1
        elif label != THING or name.islower():  # a name that the tagger missed has no vote
            if self.type_lead and node.type != THING:
                self.type_lead -= 1
            else:
                node.type, self.type_lead = label, 1
        for wording in wordings:
            if wording != node.name and wording not in node.aliases:
                if not node.aliases:
                    node.aliases = (wording,)
                elif self.more_aliases is None:
                    self.more_aliases = {wording: None}
                else:
                    self.more_aliases[wording] = None


class Nodes:
    def __init__(self) -> None:
        self._drafts: dict[str, Draft] = {}
        self._long_forms: dict[str, Draft | None] = {}  # None: documents disagree
        self._lone_names: list[tuple[str, Draft]] = []
        self._bearer: dict[str, str | None] = {}  # a word's one full name; None if several

    def add(self, referent: Referent, doc: str, scope: str) -> Draft:
        """`scope` tells this document from others, also from others of its name."""
        final = referent.final()
        key, named = final.key, final.kind is Kind.NAME
        person = named and final.label == "PER"
        # Whether "Silva" is one person is known only when all documents are read.
        lone = person and " " not in key
        shared = (named or final.kind is Kind.GENERIC) and not lone
        node_id = _node_id(key if shared else f"{scope}\n{named}\n{key}")
        draft = self._drafts.get(node_id)
        if draft is None:
            node = Node(node_id, final.name, final.label, (), 0, None if shared else doc)
            draft = self._drafts[node_id] = Draft(node)
            if lone:
                self._lone_names.append((key, draft))
            elif person:
                for word in key.split():
                    self._bearer[word] = key if self._bearer.get(word, key) == key else None
        if final is not referent:
            draft.absorb(final.name, final.label, final.wordings)
        draft.absorb(referent.name, referent.label, referent.wordings)
        return draft

    def shorten(self, short_form: str, draft: Draft) -> None:
        """Note that one document calls this node by an acronym or a shorter name."""
        if len(short_form) > 2:  # two letters stand for too many things
            agreed = self._long_forms.get(short_form, draft) is draft
            self._long_forms[short_form] = draft if agreed else None

    def settle(self) -> None:
        """Make the merges that hold only if no document contradicts them."""
        for key, draft in self._lone_names:
            if self._bearer.get(key, key) is not None:
                node_id = _node_id(key)
                if node_id not in self._drafts:
                    self._drafts[node_id] = Draft(Node(node_id, draft.node.name, "PER", (), 0))
                _merge(draft, self._drafts[node_id])
        for short_form, long_form in self._long_forms.items():
            short = self._drafts.get(_node_id(short_form))
            # "AIDS" in another document is the acronym; "aids" is a word.
            if short and long_form and not short.node.name.islower():
                _merge(short, long_form)

    def finished(self) -> list[Node]:
        """The nodes that are an end of some edge."""
        for draft in self._drafts.values():
            if draft.more_aliases:
                draft.node.aliases += tuple(draft.more_aliases)
        return [draft.node for draft in self._drafts.values() if draft.node.count]


def home(draft: Draft) -> Draft:
    while draft.same:
        draft = draft.same
    return draft


def _merge(draft: Draft, into: Draft) -> None:
    if draft is not (into := home(into)):
        node, draft.same = draft.node, into
        into.absorb(node.name, node.type, (node.name, *node.aliases, *(draft.more_aliases or ())))


def _node_id(key: str) -> str:
    return "n" + blake2b(key.encode(errors="surrogatepass"), digest_size=8).hexdigest()
