// The side panel: lists of edges, and the sentences behind one. Users' text enters only as text nodes.

const PAGE = 50;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function badge(text, colour) {
  return element("span", { className: "badge", style: `--colour: ${colour}` }, text);
}

function badges(edge) {
  return qualifiers(edge).map((kind) => badge(kind, KINDS[kind].colour));
}

// A list that grows a page at a time.
function paged(items, render) {
  const list = element("div", {});
  const next = element("button", { className: "next", onclick: extend });
  function extend() {
    list.append(...items.slice(list.children.length, list.children.length + PAGE).map(render));
    const left = items.length - list.children.length;
    next.hidden = left === 0;
    next.textContent = `List more (${left.toLocaleString("en")} left)`;
  }
  extend();
  return element("div", {}, list, next);
}

// `parts` maps a role to its spans, which count code points where JavaScript's indices do not.
function highlighted(sentence, parts) {
  const characters = Array.from(sentence);
  const roles = characters.map(() => "");
  for (const [role, spans] of Object.entries(parts)) {
    for (const [start, end] of spans) roles.fill(role, start, end);
  }
  const pieces = [];
  for (let start = 0, end = 1; start < characters.length; end++) {
    if (roles[end] === roles[start]) continue;
    const text = characters.slice(start, end).join("");
    pieces.push(roles[start] ? element("mark", { className: roles[start] }, text) : text);
    start = end;
  }
  return pieces;
}

function quotation(graph, [index, context, confidence, subject, relation, object]) {
  const [doc, page, sentence] = graph.sentences[index];
  const place = [graph.documents[doc], page && `page ${page}`, `confidence ${confidence.toFixed(2)}`];
  return element("figure", {},
    element("blockquote", {}, ...highlighted(sentence, { relation, subject, object })),
    context ? element("p", { className: "context" }, "Context: ", element("b", {}, context)) : "",
    element("figcaption", {}, place.filter(Boolean).join(" · ")));
}

function edgeList(edges, choose) {
  return paged(edges, (edge) => element("button", { className: "row", onclick: () => choose({ edge }) },
    ...badges(edge), element("b", {}, edge.source.name), ` ${edge.relation} `, element("b", {}, edge.target.name)));
}

function overviewPanel(edges, choose) {
  return [
    element("h2", {}, counted(edges.length, "edge")),
    element("p", {}, "Click an edge for its sentences, or a node for its edges."),
    edgeList(edges, choose),
  ];
}

// `edges` are those of the node's edges that pass the filters.
function nodePanel(node, edges, choose, focus) {
  const { title, colour } = typeLook(node.type);
  const hidden = node.edges.length - edges.length;
  return [
    element("h2", {}, node.name),
    badge(title, colour),
    node.aliases.length ? element("p", {}, `Also: ${node.aliases.join("; ")}`) : "",
    node.doc ? element("p", {}, `Only in ${node.doc}`) : "",
    element("p", {}, element("button", { id: "focus", onclick: () => focus(node) }, "Draw its edges")),
    element("h3", {}, counted(edges.length, "edge") + (hidden ? `, and ${hidden} filtered out` : "")),
    edgeList(edges, choose),
  ];
}

function edgePanel(graph, edge, choose) {
  const part = (role, text) => element("mark", { className: role }, text);
  const end = (node) => element("button", { className: "row end", onclick: () => choose({ node }) },
    element("b", {}, node.name), ` · ${counted(node.edges.length, "edge")}`);
  return [
    element("div", {}, ...badges(edge)),
    element("div", { className: "statement" },
      part("subject", edge.source.name), " ", part("relation", edge.relation), " ", part("object", edge.target.name)),
    element("h3", {}, counted(edge.evidence.length, "sentence")),
    paged(edge.evidence, (evidence) => quotation(graph, evidence)),
    element("h3", {}, "Its nodes"),
    end(edge.source),
    end(edge.target),
  ];
}
