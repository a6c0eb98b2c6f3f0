// Places the nodes so that the words on the edges can be read. The same graph gets the same places.
// d3's forces find the overall shape. They know nothing of labels, so a local search follows.

const ROOM_PER_ITEM = 13500; // square pixels for each node and link
const LANE = 28; // between parallel edges
const SEARCH_WORK = 5e6; // comparisons, which bounds the time on any graph

// Sets `x` and `y` on boxes ({width, height}). Edges are {source, target, width, height}, sized by their words.
function layOut(boxes, edges, aspect) {
  const links = bundled(boxes, edges);
  d3.forceSimulation(boxes).stop()
    .force("links", d3.forceLink(links).distance((link) => link.width + 90))
    .force("charge", d3.forceManyBody().strength(-900))
    .force("x", d3.forceX().strength(0.06))
    .force("y", d3.forceY().strength(0.06 * aspect))
    .alphaDecay(0.04).velocityDecay(0.25).tick(120);
  const height = Math.sqrt((boxes.length + links.length) * ROOM_PER_ITEM / aspect);
  const frame = { x: height * aspect, y: height };
  for (const axis of ["x", "y"]) {
    // Halfway between the position and its rank, which opens up a crowded middle.
    const order = [...boxes].sort((a, b) => a[axis] - b[axis]);
    const [low, high] = [order[0]?.[axis], order.at(-1)?.[axis]];
    order.forEach((box, rank) => {
      box[axis] = frame[axis] * ((box[axis] - low) / (high - low || 1) + rank / order.length) / 2;
    });
  }
  anneal(boxes, links, frame);
}

// One link for each pair of joined boxes, as thick as all its edges.
function bundled(boxes, edges) {
  const links = [];
  for (const box of boxes) box.links = [];
  for (const { source, target, width, height } of edges) {
    if (source === target) continue;
    const twin = source.links.find((link) => link.source === target || link.target === target);
    if (twin) Object.assign(twin, { width: Math.max(twin.width, width), height: twin.height + LANE });
    else {
      links.push({ source, target, width, height });
      source.links.push(links.at(-1));
      target.links.push(links.at(-1));
    }
  }
  return links;
}

// Tries random moves, ever shorter, and keeps those that do little or no harm.
function anneal(boxes, links, frame) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const workPerRound = (boxes.length + 2 * links.length) * (boxes.length + links.length);
  const rounds = Math.min(Math.floor(SEARCH_WORK / (workPerRound || 1)), 600);
  for (let round = 0; round < rounds; round++) {
    const heat = (1 - round / rounds) ** 2;
    for (const box of boxes) {
      const { x, y } = box;
      const bearable = clutter(box, boxes, links) - heat * Math.log(random()) * rounds / 250;
      const reach = 30 + 900 * heat * random();
      box.x = Math.min(Math.max(x + (random() - 0.5) * reach, 0), frame.x);
      box.y = Math.min(Math.max(y + (random() - 0.5) * reach, 0), frame.y);
      if (clutter(box, boxes, links) > bearable) Object.assign(box, { x, y });
    }
  }
}

// How hard the drawing is to read because of where this box is. A crossing counts 1.
function clutter(box, boxes, links) {
  let sum = 0;
  for (const other of boxes) {
    if (other === box) continue;
    const across = Math.abs(box.x - other.x) / ((box.width + other.width) / 2 + 40);
    const down = Math.abs(box.y - other.y) / ((box.height + other.height) / 2 + 40);
    sum += 25 * Math.max(1 - Math.max(across, down), 0);
  }
  for (const link of links) sum += covered(link, box);
  for (const link of box.links) {
    sum += strain(link);
    for (const other of boxes) sum += covered(link, other);
    for (const other of links) if (other !== link) sum += crossing(link, other) + struck(link, other) + struck(other, link);
  }
  return sum;
}

// A link must leave room for its words between its boxes, and should be not much longer.
function strain({ source, target, width }) {
  const dx = Math.abs(source.x - target.x), dy = Math.abs(source.y - target.y);
  const hidden = (box) => Math.min(box.width / (dx + 1), box.height / (dy + 1)) / 2;
  const spare = Math.sqrt(dx * dx + dy * dy) * (1 - hidden(source) - hidden(target)) - width - 50;
  return spare < 0 ? -spare / 6 : (spare / 190) ** 2;
}

function covered(link, box) {
  if (link.source === box || link.target === box) return 0;
  const margin = link.height / 2 + 16;
  return 12 * nearness(link, box.x, box.y, box.width / 2 + margin, box.height / 2 + margin);
}

// `line` runs through the words of `link`.
function struck(link, line) {
  const { source, target } = link;
  const radius = (link.height + line.height) / 2 + link.width / 5 + 6;
  return 5 * nearness(line, (source.x + target.x) / 2, (source.y + target.y) / 2, radius, radius);
}

// From 1 where the link passes through the centre of an ellipse, to 0 where it misses it.
function nearness({ source, target }, x, y, radiusX, radiusY) {
  const ax = (source.x - x) / radiusX, ay = (source.y - y) / radiusY;
  const dx = (target.x - source.x) / radiusX, dy = (target.y - source.y) / radiusY;
  const along = Math.min(Math.max(-(ax * dx + ay * dy) / (dx * dx + dy * dy || 1), 0), 1);
  const px = ax + along * dx, py = ay + along * dy;
  return Math.max(1 - px * px - py * py, 0);
}

function crossing(a, b) {
  return side(a, b.source) * side(a, b.target) < 0 && side(b, a.source) * side(b, a.target) < 0 ? 1 : 0;
}

function side({ source, target }, point) {
  return (target.x - source.x) * (point.y - source.y) - (target.y - source.y) * (point.x - source.x);
}
