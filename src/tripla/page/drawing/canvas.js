// The canvas: Cytoscape draws a scene at a size that can be read, and reports clicks.

const AREA_PER_THING = 26000; // square pixels, with its link
const MOST_CROWDING = 1.3; // beyond this, the drawing grows past the canvas
const MARGIN = 14;
const LEAST_ZOOM = 11.1 / LINK_FONT_SIZE; // only the reader goes below it
const MOST_ZOOM = 1.15;
const LAYOUTS_KEPT = 40;

class Canvas {
  // `onChoose` gets {thing} or {link}.
  constructor(container, onChoose) {
    this.container = container;
    this.layouts = new Map();
    this.cy = cytoscape({ container, style: CANVAS_STYLE, minZoom: 0.1, maxZoom: 3, autounselectify: true });
    this.cy.on("tap", "node, edge", ({ target }) => onChoose(target.data()));
    this.cy.on("mouseover mouseout", "node, edge", ({ type, target }) => {
      const { thing, link } = target.data();
      container.classList.toggle("pointing", type === "mouseover");
      container.title = type === "mouseout" ? "" : (thing?.name ?? linkWords(link));
    });
  }

  get size() {
    return { width: this.container.clientWidth - 2 * MARGIN, height: this.container.clientHeight - 2 * MARGIN };
  }

  // How many things can be read at once.
  get room() {
    return Math.max(Math.min(Math.round((this.size.width * this.size.height) / AREA_PER_THING), 40), 4);
  }

  // With `growing`, what is on the canvas stays near its place. `chosen` are the ids to mark.
  draw({ things, links }, chosen, growing) {
    const [nodes, edges] = [things.map(nodeData), links.map(edgeData)];
    const key = JSON.stringify([this.size, nodes.map((node) => node.id), edges.map((edge) => edge.id + edge.label)]);
    const changed = key !== this.key;
    if (changed) {
      const layout = this.layouts.get(key) ?? this.arrange(nodes, edges, growing);
      this.layouts.set(key, layout);
      if (this.layouts.size > LAYOUTS_KEPT) this.layouts.delete(this.layouts.keys().next().value);
      Object.assign(this, { key, frame: layout.frame });
      this.cy.resize().elements().remove();
      this.cy.add([
        ...nodes.map((data, index) => ({ data, position: { ...layout.positions[index] } })),
        ...edges.map((data) => ({ data })),
      ]);
    }
    this.mark(chosen);
    if (changed) this.fitReadably();
  }

  forget() {
    this.layouts.clear();
    this.key = null;
  }

  arrange(nodes, edges, growing) {
    const { width, height } = this.size;
    const crowding = (Math.max(nodes.length, 0.8 * edges.length) * AREA_PER_THING) / (width * height);
    const scale = Math.max(Math.sqrt(crowding / MOST_CROWDING), 1);
    const frame = { width: width * scale, height: height * scale };
    const boxes = new Map(
      nodes.map(({ id, width, height }) => {
        const old = growing && this.cy.$id(id).position();
        const home = old && {
          x: (old.x * frame.width) / this.frame.width,
          y: (old.y * frame.height) / this.frame.height,
        };
        return [id, new Box({ width, height, home: home || null })];
      }),
    );
    const links = edges.map(
      ({ source, target, width, height }) =>
        new Box({ source: boxes.get(source), target: boxes.get(target), width, height }),
    );
    layOut([...boxes.values()], links, frame);
    return { frame, positions: [...boxes.values()].map(({ x, y }) => ({ x, y })) };
  }

  mark(ids) {
    this.cy.elements().removeClass("chosen");
    const nodes = this.cy.nodes().filter((node) => ids.includes(node.data("thing").id));
    nodes.union(nodes.edgesWith(nodes)).addClass("chosen");
  }

  fit() {
    this.cy.fit(MARGIN - 4);
    if (this.cy.zoom() > MOST_ZOOM) this.cy.zoom(MOST_ZOOM).center();
  }

  // What does not fit at a readable size runs over the edge, away from what is chosen.
  fitReadably() {
    this.fit();
    if (this.cy.zoom() >= LEAST_ZOOM) return;
    this.cy.zoom(LEAST_ZOOM).center();
    const chosen = this.cy.nodes(".chosen");
    this.reveal(chosen.closedNeighborhood());
    this.reveal(chosen.first());
  }

  // Pans no further than it takes to bring these into view.
  reveal(items) {
    if (items.empty()) return;
    const { x1, x2, y1, y2 } = items.renderedBoundingBox();
    const shift = (low, high, size) => Math.max(MARGIN - low, 0) + Math.min(size - MARGIN - high, 0);
    this.cy.panBy({ x: shift(x1, x2, this.cy.width()), y: shift(y1, y2, this.cy.height()) });
  }

  get overflows() {
    const { x1, x2, y1, y2 } = this.cy.nodes().renderedBoundingBox();
    return x1 < 0 || y1 < 0 || x2 > this.cy.width() || y2 > this.cy.height();
  }

  zoomBy(factor) {
    const renderedPosition = { x: this.cy.width() / 2, y: this.cy.height() / 2 };
    this.cy.zoom({ level: this.cy.zoom() * factor, renderedPosition });
  }
}
