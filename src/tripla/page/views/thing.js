// The page of one thing, and that of the facts between two.

const NEIGHBOURS_LISTED = 12;
const FEW = 4; // rows with which the lesser lists start

function mentionRow({ place, spans }) {
  return element(
    "div.passage",
    {},
    element("blockquote", {}, highlighted(place.text, [spans])),
    note(documentLink(place)),
  );
}

// A button that goes down the page to this section, if there is one.
function jumpTo(part, words) {
  const onclick = () => {
    part.querySelector("summary, a").focus({ preventScroll: true });
    part.scrollIntoView();
  };
  return part && element("button", { onclick }, words);
}

async function thingView({ id }, context) {
  const { source, filters } = context;
  const shortList = (method, render) =>
    pagedList((offset) => source[method](id, offset, offset ? PAGE_SIZE : FEW), render);
  const [[{ thing, links }], namesakes, facts, said, mentions] = await Promise.all([
    source.links([id], NEIGHBOURS_LISTED, filters),
    shortList("namesakes", (other) => thingRow(other)),
    factList("Facts, in order of time", context, { naming: id }),
    factList("What they said", context, { speaker: id }),
    shortList("mentions", mentionRow),
  ]);
  const { name, type, aliases, doc } = thing;
  const names = links.map((link) => farEnd(link, thing)).filter((other) => other.named);
  const sentences = listSection("Sentences that mention it", mentions);
  return {
    title: name,
    draw: ["around", id],
    chosen: [id],
    content: [
      heading(name),
      note(dot(type), `${typeLook(type).one} · ${counted(thing.mentions, "mention")}`, doc && ` · only in ${doc}`),
      aliases.length && element("p.aliases", {}, "Also called ", element("b", {}, aliases.join("; "))),
      element(
        "p.actions",
        {},
        linkTo({ view: "path", id }, "a.button", "Connect to…"),
        facts && [jumpTo(said, "What they said"), jumpTo(sentences, "Sentences")],
      ),
      listSection("Namesakes", namesakes),
      names.length && section("Linked to", chips(names)),
      facts,
      said,
      !facts && !said && emptiness("It stands in no fact.", context),
      sentences,
    ],
  };
}

async function pairView({ id, to }, context) {
  const [one, other, facts] = await Promise.all([
    context.source.thing(id),
    context.source.thing(to),
    factList("Facts between them", context, { between: [id, to] }, true),
  ]);
  const title = `${one.name} and ${other.name}`;
  return {
    title,
    draw: ["path", id, to],
    chosen: [id, to],
    content: [heading(title), facts ?? emptiness("No fact joins them.", context)],
  };
}
