// Choosing two things, and how they connect.

const SUGGESTED = 6;

// The chosen thing, or a box in which to look for one. `key` is its place in the address.
async function picker(label, key, place, { source, filters }) {
  const ends = { view: "path", id: place.id, to: place.to };
  if (place[key]) {
    const thing = await source.thing(place[key]);
    const change = linkTo({ ...ends, [key]: null }, "a", "Change");
    change.ariaLabel = `Change ${thing.name}`;
    return element("div.picker.picked", {}, element("span.label", {}, label), thingChip(thing), change);
  }
  const found = element("div", { ariaLive: "polite" });
  const input = element("input", {
    type: "search",
    placeholder: "Type a name",
    autocomplete: "off",
    id: `pick-${key}`,
  });
  async function suggest() {
    const query = input.value;
    let content;
    try {
      const { items } = await source.things({
        query: query.trim() || undefined,
        limit: SUGGESTED + 1,
        omit: filters.omit,
      });
      const others = items.filter(({ id }) => id !== place.id && id !== place.to).slice(0, SUGGESTED);
      const rows = others.map((thing) => element("li", {}, thingRow(thing, { ...ends, [key]: thing.id })));
      content = rows.length ? element("ul.rows", {}, rows) : note("No name has these words.");
    } catch (error) {
      content = element("p.problem", {}, error.message);
    }
    if (query === input.value) found.replaceChildren(content);
  }
  input.oninput = suggest;
  input.onkeydown = async ({ key }) => key === "Enter" && suggest().then(() => found.querySelector("a")?.click());
  if (key === "id" || place.id) await suggest();
  return element("div.picker", {}, element("label.label", { htmlFor: input.id }, label), input, found);
}

function chain(start, links) {
  let here = start;
  return element(
    "ol.chain",
    {},
    element("li", {}, thingChip(start)),
    links.map((link) => {
      here = farEnd(link, here);
      return [element("li.step", {}, linkRow(link)), element("li", {}, thingChip(here))];
    }),
  );
}

async function pathView(place, context) {
  const { id, to } = place;
  const pickers = await Promise.all([picker("From", "id", place, context), picker("To", "to", place, context)]);
  const content = [heading("How are they connected?"), pickers];
  if (!id || !to) return { title: "Connect", content, chosen: [id ?? to], draw: (id ?? to) && ["around", id ?? to] };
  const { ends, paths } = await context.source.paths(id, to, context.filters);
  const title = ends.map((end) => end.name).join(" to ");
  const none = id === to ? "Choose two different names." : `No chain of facts was found from ${title}.`;
  content.push(
    paths.length
      ? paths.map((links, index) =>
          section(index ? "Or" : `Connected in ${counted(links.length, "step")}`, chain(ends[0], links)),
        )
      : emptiness(none, context),
  );
  return { title, content, draw: ["path", id, to], chosen: [id, to] };
}
