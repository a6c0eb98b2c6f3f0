// What is being looked at, kept in the address, so that Back, reloading and bookmarks work.
//
// view, id, to, query, type, doc, start, end: the panel. draw, add: the drawing. hide, omit, min: the filters.

const LISTS = ["draw", "add", "hide", "omit"];

function currentPlace() {
  const address = new URLSearchParams(location.hash.slice(1));
  return { ...Object.fromEntries(address), ...Object.fromEntries(LISTS.map((key) => [key, address.getAll(key)])) };
}

function queryString(values) {
  const pairs = Object.entries(values).flatMap(([key, value]) => [value ?? []].flat().map((one) => [key, one]));
  return new URLSearchParams(pairs).toString();
}

// The filters stay as they are, unless `place` has its own.
function addressOf(place) {
  const { hide, omit, min } = currentPlace();
  return `#${queryString({ hide, omit, min, ...place })}`;
}

function linkTo(place, selector, ...children) {
  return element(selector, { href: addressOf(place) }, children);
}

// A link to another view of what is drawn. The router adds the drawing to it at the click.
function linkKeepingDrawing(place, selector, ...children) {
  return Object.assign(linkTo(place, selector, children), { keepsDrawing: true });
}

class Router {
  drawing = {}; // {draw, add}, as on the canvas now

  // `onMove` gets the step: {key, depth, gesture}. A step keeps its key when the reader returns to it.
  constructor(onMove) {
    this.onMove = onMove;
    this.depth = -1;
    addEventListener("popstate", () => {
      this.endGesture();
      this.arrive();
    });
    document.addEventListener("click", (event) => {
      const link = event.target.closest("a[href^='#']");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.open(link.keepsDrawing ? `${link.hash}&${queryString(this.drawing)}` : link.hash || "#");
    });
  }

  // The moves of one `gesture`, such as typing a query, make one step between them.
  go(place, gesture) {
    this.open(addressOf(place), gesture);
  }

  endGesture() {
    if (history.state?.gesture) history.replaceState({ ...history.state, gesture: undefined }, "");
  }

  open(address, gesture) {
    const same = (gesture && gesture === history.state?.gesture) || address === (location.hash || "#");
    history[same ? "replaceState" : "pushState"](this.step(this.depth + (same ? 0 : 1), gesture), "", address);
    this.arrive();
  }

  arrive() {
    if (!history.state) history.replaceState(this.step(this.depth + 1), "");
    this.depth = history.state.depth;
    return this.onMove(history.state);
  }

  step(depth, gesture) {
    return { key: Math.random(), depth, gesture };
  }
}
