"""The second stage: records become one graph, whatever their order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from tripla.document import Document, Sentence
from tripla.graph.aliases import Aliases
from tripla.graph.blocks import block_of, merge_block
from tripla.graph.model import Edge, Evidence, Node, Statement
from tripla.graph.record import Claim, Link, Record, Thing
from tripla.graph.resolving import records
from tripla.graph.whole import Graph, add_edge


def build_graph(items: Iterable[Document | Sentence], aliases: Aliases | None = None) -> Graph:
    """The graph of documents, or of their sentences in reading order. `items` is read once."""
    return merge(records(items), aliases)


def merge(found: Iterable[Record], aliases: Aliases | None = None) -> Graph:
    """A document that comes twice, with the same name and text, counts once."""
    distinct = {record.digest: record for record in found}
    ordered = sorted(distinct.values(), key=lambda r: (r.doc, r.sentences[0].start, r.digest))
    blocks: dict[str, dict[Thing, int]] = defaultdict(lambda: defaultdict(int))
    for record in ordered:
        for thing, count in record.counted_things().items():
            blocks[block_of(thing, aliases)][thing] += count
    homes: dict[Thing, Node] = {}
    for block in blocks.values():
        homes |= merge_block(block, aliases)
    nodes: dict[str, Node] = {}
    pairs, facts = [], list[Statement]()
    for record in ordered:
        own = [homes[thing] for thing in record.things]
        ids = [node.id for node in own]
        nodes.update(zip(ids, own, strict=True))
        for mention in record.mentions:
            own[mention.thing].mentions.append((record.doc, mention.start, mention.end))
        facts += [statement(record, claim, ids) for claim in record.claims]
        pairs.append((record, ids))
    merged = edges(pairs)
    for edge in merged:
        nodes[edge.source].count += edge.count
        nodes[edge.target].count += edge.count
    return Graph(list(nodes.values()), merged, facts)


def edges(pairs: Iterable[tuple[Record, Sequence[str]]]) -> list[Edge]:
    """The edges of records, each given with the node id of each of its things."""
    found: dict[tuple[object, ...], Edge] = {}
    for record, ids in pairs:
        for link in record.links:
            if (source := ids[link.source]) != (target := ids[link.target]):
                c = record.claims[link.claim]
                words = link.relation, link.lemma, c.negated, c.status
                support = 1, c.confidence, [evidence(record, link, ids)]
                add_edge(found, Edge(source, target, *words, *support, c.stance, c.force, c.typed))
    return list(found.values())


def evidence(record: Record, link: Link, ids: Sequence[str]) -> Evidence:
    claim = record.claims[link.claim]
    sentence = record.sentences[claim.sentence]
    return Evidence(
        record.doc,
        sentence.page,
        sentence.text,
        sentence.start,
        sentence.end,
        claim.context,
        claim.confidence,
        link.subject_spans,
        link.relation_spans,
        link.object_spans,
        claim.number,
        None if claim.speaker is None else ids[claim.speaker],
        claim.time,
        claim.until,
        claim.provision,
    )


def _nodes(things: tuple[int, ...], ids: Sequence[str]) -> tuple[str, ...]:
    if len(things) < 2:
        return (ids[things[0]],) if things else ()
    return tuple(dict.fromkeys([ids[thing] for thing in things]))


def statement(record: Record, claim: Claim, ids: Sequence[str]) -> Statement:
    sentence = record.sentences[claim.sentence]
    return Statement(
        claim.subject,
        claim.relation,
        claim.arguments,
        claim.lemma,
        _nodes(claim.subjects, ids),
        _nodes(claim.things, ids),
        claim.negated,
        claim.status,
        claim.stance,
        claim.force,
        None if claim.speaker is None else ids[claim.speaker],
        claim.time,
        claim.until,
        claim.provision,
        claim.context,
        claim.confidence,
        claim.typed,
        record.doc,
        sentence.page,
        sentence.text,
        sentence.start,
        sentence.end,
        claim.number,
        claim.spans,
    )
