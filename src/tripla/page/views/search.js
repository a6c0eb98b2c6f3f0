// What a query finds: things first, then a store's passages, or else the facts that have its words.

const THINGS_FOUND = 5;
const THINGS_DRAWN = 3;

function passageRow(passage) {
  const via = passage.via.map((name) => linkTo({ view: "search", query: name }, "a.chip", name));
  return element("div.passage", {},
    element("blockquote", {}, passage.text),
    note(documentLink(passage, passage.title ?? passage.doc)),
    via.length && element("p.chips", {}, element("span.label", {}, "Reached through"), via));
}

async function passageList(query, { source }) {
  const list = await pagedList((offset) => source.passages(query, offset), passageRow);
  return list && section("Passages", list);
}

async function searchView({ query = "" }, context) {
  const { source, filters } = context;
  let first;
  const load = async (offset) => {
    const page = await source.things({ query, omit: filters.omit, offset, limit: offset ? PAGE_SIZE : THINGS_FOUND });
    first ??= page.items;
    return page;
  };
  const [things, text] = await Promise.all([
    pagedList(load, (thing) => thingRow(thing)),
    source.passages ? passageList(query, context) : factList("Facts in sentences with these words", context, { words: query }),
  ]);
  const chosen = first.slice(0, THINGS_DRAWN).map((thing) => thing.id);
  return {
    title: `Search: ${query}`,
    draw: chosen.length && ["around", ...chosen],
    chosen,
    content: [
      heading(`Results for “${query}”`),
      things && section("Names", things),
      text,
      !things && !text && emptiness("Nothing has these words. Try fewer, or another spelling.", context),
    ],
  };
}
