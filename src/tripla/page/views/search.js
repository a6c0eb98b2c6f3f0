// What a query finds: things first, then a store's passages, or else the facts that have its words.

const THINGS_FOUND = 5;
const THINGS_DRAWN = 3;

function passageRow(passage) {
  const via = passage.via.map((name) => linkTo({ view: "search", query: name }, "a.chip", name));
  return element(
    "div.passage",
    {},
    element("blockquote", {}, passage.text),
    note(documentLink(passage, passage.title ?? passage.doc)),
    via.length && element("p.chips", {}, element("span.label", {}, "Reached through"), via),
  );
}

// The list, and the things whose names led to the best passages.
async function passageList(query, { source }) {
  const list = await pagedList((offset) => source.passages(query, offset), passageRow);
  const names = [...new Set(list?.items.flatMap((passage) => passage.via))].slice(0, THINGS_DRAWN);
  const found = await Promise.all(names.map((name) => source.things({ query: name, limit: 1 })));
  return { text: listSection("Passages", list), via: found.flatMap(({ items }) => items) };
}

async function wordList(query, context) {
  return { text: await factList("Facts in sentences with these words", context, { words: query }), via: [] };
}

async function searchView({ query = "" }, context) {
  const { source, filters } = context;
  const load = (offset) =>
    source.things({ query, omit: filters.omit, offset, limit: offset ? PAGE_SIZE : THINGS_FOUND });
  const [things, { text, via }] = await Promise.all([
    pagedList(load, (thing) => thingRow(thing)),
    source.passages ? passageList(query, context) : wordList(query, context),
  ]);
  const chosen = [...new Set((things?.items ?? via).slice(0, THINGS_DRAWN).map((thing) => thing.id))];
  return {
    title: `Search: ${query}`,
    draw: chosen.length && ["around", ...chosen],
    chosen,
    content: [
      heading(`Results for “${query}”`),
      listSection("Names", things),
      text,
      !things && !text && emptiness("Nothing has these words. Try fewer, or another spelling.", context),
    ],
  };
}
