// How things and links look on the canvas: Cytoscape's data and style for them.

const FONT = getComputedStyle(document.body).fontFamily;
const LINK_FONT_SIZE = 12;
const LINE_WIDTH = 9.5; // in font sizes
const ruler = document.createElement("canvas").getContext("2d");

// Text in up to `most` lines, with its size. A longer one loses its middle, since "to" or "from"
// at its end tells much. The panel has the whole.
function caption(text, fontSize, fontWeight, most, firstLine) {
  ruler.font = `${fontWeight} ${fontSize}px ${FONT}`;
  const widthOf = (line) => ruler.measureText(line).width;
  const fits = (line) => widthOf(line) <= LINE_WIDTH * fontSize;
  const words = text.replace(/(\S{20})\S+/gu, "$1…").split(/\s+/);
  const lines = [];
  while (words.length && lines.length < most - 1) {
    let line = words.shift();
    while (words.length && fits(`${line} ${words[0]}`)) line += ` ${words.shift()}`;
    lines.push(line);
  }
  let last = words.slice(-8);
  while (last.length > 1 && !fits(last.join(" "))) last = last.slice(1);
  if (last.length) lines.push([last.length < words.length && "…", ...last].filter(Boolean).join(" "));
  if (firstLine) lines.unshift(firstLine);
  const [width, height] = [Math.max(...lines.map(widthOf)), lines.length * fontSize * 1.15];
  return { label: lines.join("\n"), fontSize, fontWeight, width, height };
}

function nodeData(thing) {
  const { colour, fill } = typeLook(thing.type);
  const { named } = thing;
  const fontSize = named ? Math.round(Math.min(12.5 + 0.6 * Math.log2(thing.mentions + 1), 15)) : 13;
  const text = caption(thing.name, fontSize, named ? 600 : 400, 3);
  return { ...text, id: `node ${thing.id}`, width: text.width + 20, height: text.height + 13, colour, fill, thing };
}

function edgeData(link) {
  const marks = qualifiers(link);
  const { colour, dash } = KINDS[link.status];
  const negated = link.negated || link.stance === "denied";
  // In words too, for readers who cannot tell the colours apart.
  const warning = marks.length && `[${marks.map((mark) => mark.word).join(", ")}]`;
  const words = link.count > 1 ? `${link.relation} (+${link.count - 1})` : link.relation;
  return {
    ...caption(words, LINK_FONT_SIZE, 400, 2, warning),
    id: `edge ${pairKey(link)}`,
    source: `node ${link.source.id}`,
    target: `node ${link.target.id}`,
    colour: negated ? KINDS.negated.colour : colour,
    ink: marks.at(-1)?.colour ?? "#465066",
    arrow: negated ? "triangle-tee" : "triangle",
    weight: Math.min(1.3 + 0.6 * Math.log2(link.count), 4),
    dash,
    link,
  };
}

function linkWords(link) {
  const marks = qualifiers(link)
    .map(({ word }) => `[${word}] `)
    .join("");
  const others = link.count > 1 ? `, and ${counted(link.count - 1, "other fact")}` : "";
  return `${marks}${link.source.name} ${link.relation} ${link.target.name}${others}`;
}

const CANVAS_STYLE = Object.entries({
  "node, edge": {
    label: "data(label)",
    "text-wrap": "wrap",
    "line-height": 1.15,
    "font-family": FONT,
    "font-size": "data(fontSize)",
    "font-weight": "data(fontWeight)",
  },
  node: {
    shape: "round-rectangle",
    "corner-radius": 10,
    width: "data(width)",
    height: "data(height)",
    "background-color": "data(fill)",
    "border-color": "data(colour)",
    "border-width": 1.2,
    color: "#1d2433",
    "text-valign": "center",
  },
  edge: {
    "curve-style": "straight",
    width: "data(weight)",
    "line-color": "data(colour)",
    "line-style": "data(dash)",
    "target-arrow-shape": "data(arrow)",
    "target-arrow-color": "data(colour)",
    color: "data(ink)",
    "text-events": "yes",
    "text-background-color": "#f8f9fc",
    "text-background-opacity": 1,
    "text-background-padding": 2,
  },
  "node.chosen": { "border-width": 3 },
  "edge.chosen": {
    "underlay-color": "#ffd54d",
    "underlay-opacity": 0.5,
    "underlay-padding": 6,
    "text-background-color": "#ffecb3",
  },
  "node.focused": { "outline-color": "#1d2433", "outline-width": 2, "outline-offset": 3 },
}).map(([selector, style]) => ({ selector, style }));
