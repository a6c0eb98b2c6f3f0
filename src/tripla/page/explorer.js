// Shows, at each step of the reader's, the view and the drawing that the address asks for.

const VIEWS = {
  overview: overviewView,
  things: thingsView,
  facts: factsView,
  thing: thingView,
  pair: pairView,
  path: pathView,
  search: searchView,
  document: documentView,
};
const STEPS_KEPT = 50;
const TYPING_PAUSE = 250; // milliseconds

class Explorer {
  first = "overview"; // the view that opens the page
  nothingToDraw = "No fact joins two things, so there is nothing to draw.";
  panel = byId("panel");
  steps = new Map();

  constructor() {
    this.router = new Router((step) => this.show(step));
    this.filterMenu = new FilterMenu(this.router);
    this.drawing = new DrawingPane(this.router);
    byId("back").onclick = () => history.back();

    const box = byId("search");
    const search = () => {
      clearTimeout(this.typing);
      this.router.go(box.value.trim() ? { view: "search", query: box.value.trim() } : {}, "search");
    };
    box.oninput = () => {
      clearTimeout(this.typing);
      this.typing = setTimeout(search, TYPING_PAUSE);
    };
    box.onkeydown = ({ key }) => {
      if (key !== "Enter") return;
      search();
      this.router.endGesture();
    };
  }

  // Starts afresh on `source`, at `address` if one is given.
  async open(source, address) {
    Object.assign(this, { source, summary: null, step: null });
    this.steps.clear();
    this.drawing.canvas.forget();
    byId("search").placeholder = byId("search").ariaLabel = source.searchHint;
    if (address) history.replaceState(history.state, "", address);
    await this.router.arrive();
  }

  async show({ key, depth, gesture }) {
    if (!gesture) clearTimeout(this.typing);
    const place = currentPlace();
    const name = Object.hasOwn(VIEWS, place.view) ? place.view : this.first;
    const turn = (this.turn = {});
    document.body.ariaBusy = "true";
    const step = this.steps.get(key) ?? (await this.build(name, place));
    if (turn !== this.turn) return;
    if (!step.failed) this.steps.set(key, step);
    if (this.steps.size > STEPS_KEPT) this.steps.delete(this.steps.keys().next().value);

    document.title = `${step.title} · tripla`;
    byId("back").hidden = depth === 0;
    if (document.activeElement !== byId("search") || gesture !== "search") byId("search").value = place.query ?? "";
    for (const tab of document.querySelectorAll("nav [data-view]")) {
      tab.href = addressOf({ view: tab.dataset.view });
      tab.ariaCurrent = tab.dataset.view === name ? "page" : null;
    }
    this.filterMenu.show(step.context.filters);
    this.turnTo(step);

    this.router.drawing = { draw: place.draw.length ? place.draw : step.draw || ["main"], add: place.add };
    const id = name === "thing" && !step.failed ? place.id : null;
    await this.drawing.show({ context: step.context, ...this.router.drawing, id, chosen: step.chosen ?? [] });
    if (turn === this.turn) document.body.ariaBusy = "false";
  }

  async build(name, place) {
    const context = { source: this.source, filters: filtersOf(place), nothingToDraw: this.nothingToDraw };
    if (name === "overview" && !place.draw.length) this.drawing.foresee(context);
    try {
      if (!this.summary) {
        this.summary = await this.source.summary();
        learnTypes(this.summary.types);
        this.filterMenu.listTypes();
      }
      const view = await VIEWS[name](place, { ...context, summary: this.summary });
      return { ...view, context, content: element("div", {}, view.content) };
    } catch (error) {
      const title = "This cannot be shown";
      const content = element("div", {}, heading(title), element("p.problem", { role: "alert" }, error.message));
      return { title, context, content, failed: true };
    }
  }

  // A step that is left keeps its elements, so that Back finds its rows, its scroll and its focus.
  turnTo(step) {
    const { panel } = this;
    const focused = document.activeElement;
    const inPanel = panel.contains(focused);
    if (this.step) Object.assign(this.step, { scroll: panel.scrollTop, focused: inPanel && focused });
    step.onShow?.();
    panel.replaceChildren(step.content);
    panel.scrollTop = step.scroll ?? 0;
    if (step.scroll === undefined) panel.querySelector(".here")?.scrollIntoView({ block: "center" });
    // The focus moves to the panel unless it rests on a control outside it that is still there.
    const lost = inPanel || (this.step && (focused === document.body || !focused.checkVisibility()));
    const kept = [step.focused, inPanel && focused].find((one) => one && panel.contains(one));
    if (lost) (kept ?? panel.querySelector("input") ?? panel.querySelector("h1")).focus({ preventScroll: true });
    this.step = step;
  }
}
