// The graph in memory, and the choice of the edges to show. Nothing here touches the page.

const TYPES = {
  PER: { title: "People", colour: "#3568d4", fill: "#e1ebff" },
  ORG: { title: "Organisations", colour: "#d9692a", fill: "#ffe9d9" },
  LOC: { title: "Places", colour: "#1f9464", fill: "#d9f4e6" },
  TIME: { title: "Times", colour: "#1590a6", fill: "#dcf4f8" },
  VALUE: { title: "Values", colour: "#b0489c", fill: "#fae4f5" },
  THING: { title: "Things", colour: "#98a1b3", fill: "#f1f3f7" },
};
const KINDS = {
  asserted: { colour: "#8c96aa", dash: "solid" },
  attributed: { colour: "#a86a00", dash: "dashed" },
  hypothetical: { colour: "#7a4fd6", dash: "dotted" },
  negated: { colour: "#d12f45", dash: "solid" },
};
const EDGES_PER_HUB = 5;

// A user's own model may have other labels.
function typeLook(type) {
  return Object.hasOwn(TYPES, type) ? TYPES[type] : { title: type, colour: "#7d8a2c", fill: "#f0f4d6" };
}

// The words that keep an edge from reading as a plain statement.
function qualifiers(edge) {
  return [edge.status !== "asserted" && edge.status, edge.negated && "negated"].filter(Boolean);
}

// Undoes `page_data` of html.py, and puts the best-connected edges first.
function unpack(data) {
  const nodes = data.nodes.map(([name, type, aliases, doc], id) => ({ id, name, type, aliases, doc, edges: [] }));
  const edges = data.edges.map(([from, to, relation, negated, status, confidence, evidence], id) => (
    { id, source: nodes[from], target: nodes[to], relation, negated, status, confidence, evidence }
  ));
  for (const edge of edges) {
    edge.source.edges.push(edge);
    if (edge.target !== edge.source) edge.target.edges.push(edge);
  }
  for (const edge of edges) {
    edge.weakEnd = edge.source === edge.target ? 0 : Math.min(edge.source.edges.length, edge.target.edges.length);
    edge.strongEnd = Math.max(edge.source.edges.length, edge.target.edges.length);
  }
  edges.sort((a, b) => b.weakEnd - a.weakEnd || b.strongEnd - a.strongEnd || b.evidence.length - a.evidence.length);
  return { nodes, edges, sentences: data.sentences, documents: data.documents };
}

function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

// Folded at the first search, not while the page opens.
function searchable(edge) {
  const names = (node) => (node.folded ??= fold([node.name, ...node.aliases].join(" ")));
  return (edge.folded ??= `${names(edge.source)} ${fold(edge.relation)} ${names(edge.target)}`);
}

// `view` holds the filters (`types` and `kinds` are those switched off), the query and the focus.
function matching(edges, view) {
  const words = fold(view.query).split(/\s+/).filter(Boolean);
  return edges.filter((edge) => (
    edge.confidence >= view.confidence
    && !view.kinds.has(edge.status)
    && !(edge.negated && view.kinds.has("negated"))
    && !view.types.has(edge.source.type)
    && !view.types.has(edge.target.type)
    && (!view.focus || edge.source === view.focus || edge.target === view.focus)
    && words.every((word) => searchable(edge).includes(word))
  ));
}

// The first edges in rank would be a knot among a few hubs, so at first each hub gets only a share.
function bestConnected(edges, limit) {
  if (edges.length <= limit) return edges;
  const chosen = new Set();
  const neighbours = new Map();
  const around = (node) => neighbours.get(node) ?? neighbours.set(node, new Set()).get(node);
  for (const edge of edges) {
    if (chosen.size === limit || edge.weakEnd < 2) break;
    const [from, to] = [around(edge.source), around(edge.target)];
    if (from.has(edge.target) || Math.max(from.size, to.size) >= EDGES_PER_HUB) continue;
    from.add(edge.target);
    to.add(edge.source);
    chosen.add(edge);
  }
  for (let index = 0; chosen.size < limit; index++) chosen.add(edges[index]);
  return [...chosen];
}
