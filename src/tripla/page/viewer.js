// Joins the controls, the drawing and the panel.

// More edges than this cannot be read at once; more than the most would stall the browser.
const FIRST_EDGES = 100;
const MOST_EDGES = 1600;

const byId = (id) => document.getElementById(id);

class Viewer {
  constructor() {
    this.drawing = new Drawing(byId("canvas"), (item) => this.choose(item));
    let typing;
    byId("search").oninput = ({ target }) => {
      clearTimeout(typing);
      typing = setTimeout(() => this.update({ query: target.value, focus: null }), 200);
    };
    byId("confidence").oninput = ({ target }) => (byId("least").value = target.valueAsNumber.toFixed(2));
    byId("confidence").onchange = ({ target }) => this.update({ confidence: target.valueAsNumber });
    byId("more").onclick = () => this.update({ limit: this.view.limit * 2 });
    byId("reset").onclick = () => this.reset();
    byId("fit").onclick = () => this.drawing.fit();
  }

  show(data) {
    this.graph = unpack(data);
    this.reset();
  }

  reset() {
    this.view = { query: "", focus: null, confidence: 0, types: new Set(), kinds: new Set() };
    byId("search").value = "";
    byId("confidence").value = 0;
    byId("least").value = "0.00";
    const present = new Set(this.graph.nodes.map((node) => node.type));
    const types = [...new Set([...Object.keys(TYPES), ...present])].filter((type) => present.has(type));
    byId("types").replaceChildren(...types.map((type) => this.chip(this.view.types, type, typeLook(type))));
    byId("kinds").replaceChildren(...Object.keys(KINDS).map((kind) => this.chip(this.view.kinds, kind, KINDS[kind])));
    this.update({});
  }

  chip(switchedOff, value, { title = value, colour, dash = "solid" }) {
    const button = element("button", { ariaPressed: "true", style: `--colour: ${colour}; --dash: ${dash}` }, title);
    button.onclick = () => {
      if (!switchedOff.delete(value)) switchedOff.add(value);
      button.ariaPressed = String(!switchedOff.has(value));
      this.update({});
    };
    return button;
  }

  update(changes) {
    const view = Object.assign(this.view, { limit: FIRST_EDGES }, changes);
    this.edges = matching(this.graph.edges, view);
    const drawn = bestConnected(this.edges, view.limit);
    byId("notice").textContent = this.notice(drawn.length);
    byId("more").hidden = drawn.length === this.edges.length || view.limit >= MOST_EDGES;
    byId("reset").hidden = this.edges.length === this.graph.edges.length;
    this.drawing.draw(drawn);
    this.choose({ node: view.focus });
  }

  notice(drawn) {
    const [all, passed] = [this.graph.edges.length, this.edges.length];
    if (all === 0) return "No edges to draw.";
    if (drawn === all) return `${counted(this.graph.nodes.length, "node")} and ${counted(all, "edge")}, all drawn.`;
    const scope = this.view.focus ? `${passed === 1 ? "is" : "are"} at this node` : passed === 1 ? "matches" : "match";
    const count = counted(all, "edge");
    const head = passed === all ? count : `${passed.toLocaleString("en")} of ${count} ${scope}`;
    if (drawn === passed) return `${head}.`;
    return `${head}: the ${drawn.toLocaleString("en")} best connected are drawn, ${(passed - drawn).toLocaleString("en")} are not. `
      + "To reach them, search, filter, click a node or use the list.";
  }

  choose({ node, edge }) {
    const choose = (item) => this.choose(item);
    const back = element("button", { className: "back", onclick: () => choose({}) }, "← List of edges");
    let content;
    if (edge) content = [back, ...edgePanel(this.graph, edge, choose)];
    else if (node) {
      const edges = matching(node.edges, { ...this.view, query: "", focus: null });
      content = [back, ...nodePanel(node, edges, choose, (focus) => this.focus(focus))];
    } else content = overviewPanel(this.edges, choose);
    byId("panel").replaceChildren(...content);
    byId("panel").scrollTop = 0;
    this.drawing.mark({ node, edge });
  }

  focus(node) {
    byId("search").value = "";
    this.update({ query: "", focus: node });
  }
}

const viewer = new Viewer();
viewer.show(JSON.parse(byId("data").textContent));
