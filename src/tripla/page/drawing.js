// The canvas: Cytoscape draws the chosen edges and reports clicks.

const FONT = getComputedStyle(document.body).fontFamily;
const NEGATION = /^(\S+ )?(not|never|não|nunca) /iu;
const ruler = document.createElement("canvas").getContext("2d");

// Text in up to three lines, with its size. The panel has the whole of a longer text.
function caption(text, fontSize, fontWeight, maxWidth) {
  ruler.font = `${fontWeight} ${fontSize}px ${FONT}`;
  const widthOf = (line) => ruler.measureText(line).width;
  const lines = [];
  for (const word of text.replace(/(\S{30})\S+/gu, "$1…").split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= maxWidth) lines[lines.length - 1] = longer;
    else if (lines.length < 3) lines.push(word);
    else {
      lines[2] += " …";
      break;
    }
  }
  const [width, height] = [Math.max(...lines.map(widthOf)), lines.length * fontSize * 1.15];
  return { label: lines.join("\n"), fontSize, fontWeight, width, height };
}

function nodeData(node) {
  const { colour, fill } = typeLook(node.type);
  const fontSize = Math.round(Math.min(14 + 1.8 * Math.log2(node.edges.length), 22));
  const text = caption(node.name, fontSize, node.type === "THING" ? 400 : 600, fontSize * 9);
  return { ...text, id: `n${node.id}`, width: text.width + 20, height: text.height + 13, colour, fill };
}

function edgeData(edge) {
  const marks = qualifiers(edge);
  const colour = KINDS[edge.negated ? "negated" : edge.status].colour;
  // In words too, for readers who cannot tell the colours apart.
  const said = marks.filter((mark) => mark !== "negated" || !NEGATION.test(edge.relation));
  return {
    ...caption(said.length ? `[${said.join(", ")}] ${edge.relation}` : edge.relation, 13, 400, 145),
    id: `e${edge.id}`,
    source: `n${edge.source.id}`,
    target: `n${edge.target.id}`,
    colour,
    ink: marks.length ? colour : "#465066",
    dash: KINDS[edge.status].dash,
    arrow: edge.negated ? "triangle-tee" : "triangle",
    weight: Math.min((marks.length ? 2 : 1.3) + Math.log2(edge.evidence.length), 6),
  };
}

const STYLE = Object.entries({
  "node, edge": {
    "label": "data(label)", "text-wrap": "wrap", "line-height": 1.15, "min-zoomed-font-size": 4,
    "font-family": FONT, "font-size": "data(fontSize)", "font-weight": "data(fontWeight)",
  },
  "node": {
    "shape": "round-rectangle", "corner-radius": 12, "width": "data(width)", "height": "data(height)",
    "background-color": "data(fill)", "border-color": "data(colour)", "border-width": 1.3,
    "color": "#1d2433", "text-valign": "center",
  },
  "edge": {
    "curve-style": "bezier", "control-point-step-size": 2 * LANE, "width": "data(weight)",
    "line-color": "data(colour)", "line-style": "data(dash)",
    "target-arrow-shape": "data(arrow)", "target-arrow-color": "data(colour)",
    "color": "data(ink)", "text-rotation": "autorotate", "text-events": "yes",
    "text-background-color": "#fbfcfe", "text-background-opacity": 0.92, "text-background-padding": 2,
  },
  "node.chosen": { "border-width": 3 },
  "edge.chosen": {
    "underlay-color": "#ffd54d", "underlay-opacity": 0.45, "underlay-padding": 7,
    "text-background-color": "#ffecb3", "text-background-opacity": 1, "z-index": 1,
  },
}).map(([selector, style]) => ({ selector, style }));

class Drawing {
  // `onClick` gets {node}, {edge}, or {} for the background.
  constructor(container, onClick) {
    this.items = new Map();
    this.cy = cytoscape({ container, style: STYLE, minZoom: 0.03, maxZoom: 3, autounselectify: true });
    this.cy.on("tap", ({ target }) => onClick(target === this.cy ? {} : this.items.get(target.id())));
    this.cy.on("mouseover mouseout", "*", ({ type }) => (container.style.cursor = type === "mouseover" ? "pointer" : ""));
  }

  draw(edges) {
    const nodes = [...new Set(edges.flatMap((edge) => [edge.source, edge.target]))];
    const [nodeRows, edgeRows] = [nodes.map(nodeData), edges.map(edgeData)];
    this.items = new Map([
      ...nodes.map((node, index) => [nodeRows[index].id, { node }]),
      ...edges.map((edge, index) => [edgeRows[index].id, { edge }]),
    ]);
    const boxes = new Map(nodeRows.map(({ id, width, height }) => [id, { width, height }]));
    const links = edgeRows.map(({ source, target, width, height }) => (
      { source: boxes.get(source), target: boxes.get(target), width, height }
    ));
    this.cy.resize();
    layOut([...boxes.values()], links, Math.min(Math.max(this.cy.width() / this.cy.height() || 1, 0.5), 2));
    this.cy.elements().remove();
    this.cy.add([
      ...nodeRows.map((data) => ({ data, position: { x: boxes.get(data.id).x, y: boxes.get(data.id).y } })),
      ...edgeRows.map((data) => ({ data })),
    ]);
    this.fit();
  }

  fit() {
    this.cy.fit(22);
    if (this.cy.zoom() > 1.3) this.cy.zoom(1.3).center();
  }

  mark({ node, edge }) {
    this.cy.elements().removeClass("chosen");
    if (node) this.cy.$id(`n${node.id}`).addClass("chosen").connectedEdges().addClass("chosen");
    if (edge) this.cy.$id(`e${edge.id}`).addClass("chosen").connectedNodes().addClass("chosen");
  }
}
