// The half of the page that has the drawing: its buttons, its caption and its legend.

const RESIZE_PAUSE = 120; // milliseconds

class DrawingPane {
  constructor(router) {
    const choose = ({ thing, link }) => {
      const { draw, add } = router.drawing;
      if (link) router.go({ view: "pair", id: link.source.id, to: link.target.id, draw, add });
      else router.go({ view: "thing", id: thing.id, draw, add: add.includes(thing.id) ? add : [...add, thing.id] });
    };
    this.canvas = new Canvas(byId("canvas"), choose);
    listenToKeys(this.canvas, choose);
    byId("zoom-in").onclick = () => this.canvas.zoomBy(ZOOM_STEP);
    byId("zoom-out").onclick = () => this.canvas.zoomBy(1 / ZOOM_STEP);
    byId("fit").onclick = () => this.canvas.fit();
    byId("expand").onclick = () => {
      const { draw, add, id } = this.shown;
      router.go({ ...currentPlace(), draw, add: [...add, id] });
    };
    byId("isolate").onclick = () => router.go({ ...currentPlace(), draw: [], add: [] });

    let pause;
    new ResizeObserver(() => {
      clearTimeout(pause);
      if (this.shown && JSON.stringify(this.canvas.size) !== this.drawnAt)
        pause = setTimeout(() => this.show(this.shown), RESIZE_PAUSE);
    }).observe(byId("canvas"));
  }

  // Starts on the main names before the panel is ready: in a large store, their links take longest.
  foresee(context) {
    const { room } = this.canvas;
    this.foreseen = { context, room, built: this.build(context, ["main"], [], null) };
  }

  build(context, draw, add, id) {
    const { foreseen } = this;
    const { room } = this.canvas;
    this.foreseen = null;
    if (foreseen?.context === context && foreseen.room === room && draw[0] === "main" && !add.length)
      return foreseen.built;
    const failed = (error) => ({ scene: new Scene(), problem: error.message });
    return buildScene({ ...context, room }, draw, add, id).catch(failed);
  }

  // `id` is the thing whose page is open, and `chosen` are the ids to mark.
  async show(wanted) {
    const { context, draw, add, id, chosen } = wanted;
    const growing =
      add.length > 0 && JSON.stringify(draw) === JSON.stringify(this.shown?.draw) && wanted !== this.shown;
    this.shown = wanted;
    const { scene, caption, expandable, problem } = await this.build(context, draw, add, id);
    if (wanted !== this.shown) return;
    this.canvas.draw(scene, chosen, growing);
    this.drawnAt = JSON.stringify(this.canvas.size);

    const nothing = isFiltered(context.filters) ? "Nothing to draw passes the filters." : context.nothingToDraw;
    byId("blank").textContent = scene.things.length ? "" : (problem ?? nothing);
    const hint = this.canvas.overflows
      ? "Some of it is out of view: drag it, or press Fit."
      : "Click a name for its page, or a link for its sentences.";
    byId("caption").textContent = scene.things.length ? `${caption} ${hint}` : "";
    const types = new Set(scene.things.map((thing) => thing.type));
    const looks = [...typeLooks.values()].filter(({ type }) => types.has(type));
    byId("legend").replaceChildren(...looks.map(({ type, title }) => element("li", {}, dot(type), title)));
    this.offer("expand", expandable);
    this.offer("isolate", id && draw.join() !== `around,${id}`);
  }

  // A button that goes away hands on the focus.
  offer(id, useful) {
    if (!useful && document.activeElement === byId(id)) byId("canvas").focus();
    byId(id).hidden = !useful;
  }
}
