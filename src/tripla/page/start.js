// Opens the explorer on what the page was made for: a graph, a store, or pasted text.

function startPasting({ paste, graph }) {
  const { nothingToDraw } = explorer;
  const offer = (ready) => {
    for (const tab of document.querySelectorAll("nav [data-view]")) tab.hidden = !ready && tab.dataset.view !== "paste";
    byId("search").disabled = !ready;
    document.body.classList.toggle("unread", !ready);
  };
  const form = new PasteForm(paste, (data) => {
    offer(true);
    explorer.nothingToDraw = nothingToDraw;
    return explorer.open(new EmbeddedSource(data), addressOf({}));
  });
  VIEWS.paste = (place, context) => form.view(place, context);
  Object.assign(explorer, { first: "paste", nothingToDraw: "The graph of your text will be drawn here." });
  offer(false);
  explorer.open(new EmbeddedSource(graph), "#");
}

const explorer = new Explorer();
const setup = JSON.parse(byId("data").textContent);
if (setup.paste) startPasting(setup);
else explorer.open(setup.graph ? new EmbeddedSource(setup.graph) : new RemoteSource());
