// Places boxes in a frame so that their words, and those on the links, can be read.
// It is simulated annealing with a fixed seed: the same drawing gets the same places.

const SEARCH_WORK = 2e6; // comparisons, which bounds the time on any drawing
const MOST_ROUNDS = 400;
const MOST_STRETCH = 1.4;

// A thing's box, which stays near its `home` ({x, y}) if it has one; or the box of a link's words,
// which stand level between its `source` and `target`. One shape for both keeps the search quick.
class Box {
  x = 0.5;
  y = 0.5;
  links = [];

  constructor({ width, height, home = null, source = null, target = null }) {
    Object.assign(this, { width, height, home, source, target });
  }
}

// Sets `x` and `y` on the boxes, which `links` join.
function layOut(boxes, links, frame) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const move = (box, x, y) => {
    box.x = Math.max(Math.min(x, frame.width - box.width / 2), box.width / 2);
    box.y = Math.max(Math.min(y, frame.height - box.height / 2), box.height / 2);
    box.links.forEach(centreLabel);
  };
  const jump = (box) => {
    const link = box.links[Math.floor(random() * box.links.length)];
    if (!link) return move(box, random() * frame.width, random() * frame.height);
    const other = link.source === box ? link.target : link.source;
    const [angle, distance] = [random() * 2 * Math.PI, 90 + 150 * random()];
    return move(box, other.x + 1.4 * distance * Math.cos(angle), other.y + distance * Math.sin(angle));
  };

  for (const box of boxes) {
    box.links = links.filter((link) => link.source === box || link.target === box);
    Object.assign(box, box.home ?? { x: frame.width / 2, y: frame.height / 2 });
  }
  for (const box of boxes) move(box, box.x, box.y);
  for (const box of boxes) if (!box.home && box.links.length < 4) jump(box);

  const workPerRound = (boxes.length + 2 * links.length) * (boxes.length + links.length);
  const rounds = Math.min(Math.ceil(SEARCH_WORK / workPerRound), MOST_ROUNDS);
  for (let round = 0; round < rounds; round++) {
    const heat = (1 - round / rounds) ** 3;
    for (const box of boxes) {
      const { x, y } = box;
      const bearable = clutter(box, boxes, links, frame) - 3 * heat * Math.log(random());
      const reach = 20 + 500 * Math.sqrt(heat) * random();
      if (random() < 0.25) jump(box);
      else move(box, x + (random() - 0.5) * reach, y + (random() - 0.5) * reach);
      if (clutter(box, boxes, links, frame, bearable) > bearable) move(box, x, y);
    }
  }
  if (boxes.some((box) => box.home)) return;
  spread(boxes, "x", "width", frame);
  spread(boxes, "y", "height", frame);
}

// Centres the boxes on one axis, and moves them apart into the room that is left.
function spread(boxes, axis, size, frame) {
  const sides = boxes.flatMap((box) => [box[axis] - box[size] / 2, box[axis] + box[size] / 2]);
  const middle = (Math.min(...sides) + Math.max(...sides)) / 2;
  const stretch = Math.min(
    MOST_STRETCH,
    ...boxes.map((box) => (frame[size] - box[size]) / 2 / Math.abs(box[axis] - middle)),
  );
  for (const box of boxes) box[axis] = frame[size] / 2 + (box[axis] - middle) * Math.max(stretch, 1);
}

// The middle of the part of the line that shows between its two boxes.
function centreLabel(link) {
  const { source, target } = link;
  const [dx, dy] = [target.x - source.x, target.y - source.y];
  const hidden = (box) => Math.min(box.width / (Math.abs(dx) + 1), box.height / (Math.abs(dy) + 1), 1) / 2;
  const along = (1 + hidden(source) - hidden(target)) / 2;
  link.x = source.x + along * dx;
  link.y = source.y + along * dy;
}

// How hard the drawing is to read because of where this box is. Counting may stop past `enough`.
function clutter(box, boxes, links, frame, enough = Infinity) {
  let sum = 2 * ((box.x / frame.width - 0.5) ** 2 + (box.y / frame.height - 0.5) ** 2);
  if (box.home) sum += Math.min(Math.abs(box.x - box.home.x) + Math.abs(box.y - box.home.y), 400) / 50;
  for (const { source, target } of box.links)
    sum += ((source.x - target.x) ** 2 / 2 + (source.y - target.y) ** 2) / 30000;
  for (const other of boxes) if (other !== box) sum += 40 * overlap(box, other, 8) + 2 * overlap(box, other, 60);
  if (sum > enough) return sum;
  for (const link of links) {
    if (link.source !== box && link.target !== box) sum += 25 * overlap(link, box, 8) + 12 * struck(box, link);
  }
  for (const link of box.links) {
    if (sum > enough) return sum;
    const { source, target } = link;
    for (const other of boxes) {
      // A link's words keep further from its own ends, to leave the arrow in view.
      if (other === source || other === target) sum += 20 * overlap(link, other, 22) + 20 * overlap(link, other, 2);
      else sum += 25 * overlap(link, other, 8) + 12 * struck(other, link);
    }
    for (const other of links) {
      if (other === link) continue;
      sum +=
        20 * overlap(link, other, 3) +
        6 * overlap(link, other, 18) +
        5 * (struck(link, other) + struck(other, link)) +
        2 * crossing(link, other);
    }
  }
  return sum;
}

// From 0 where two boxes are `margin` apart, to 1 where they have one centre.
function overlap(a, b, margin) {
  const across = Math.abs(a.x - b.x) / ((a.width + b.width) / 2 + margin);
  if (across >= 1) return 0;
  const down = Math.abs(a.y - b.y) / ((a.height + b.height) / 2 + margin);
  return down >= 1 ? 0 : 0.15 + 0.85 * (1 - Math.max(across, down));
}

// From 0 where the line misses the ellipse around the box, to 1 where it passes through the centre.
function struck(box, { source, target }) {
  const radiusX = 0.6 * box.width + 8,
    radiusY = 0.6 * box.height + 8;
  if (Math.min(source.x, target.x) > box.x + radiusX || Math.max(source.x, target.x) < box.x - radiusX) return 0;
  if (Math.min(source.y, target.y) > box.y + radiusY || Math.max(source.y, target.y) < box.y - radiusY) return 0;
  const x = (source.x - box.x) / radiusX,
    y = (source.y - box.y) / radiusY;
  const dx = (target.x - source.x) / radiusX,
    dy = (target.y - source.y) / radiusY;
  const along = Math.min(Math.max(-(x * dx + y * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.max(1 - (x + along * dx) ** 2 - (y + along * dy) ** 2, 0);
}

function crossing(a, b) {
  return side(a, b.source) * side(a, b.target) < 0 && side(b, a.source) * side(b, a.target) < 0 ? 1 : 0;
}

function side({ source, target }, point) {
  return (target.x - source.x) * (point.y - source.y) - (target.y - source.y) * (point.x - source.x);
}
