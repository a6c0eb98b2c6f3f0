// The page of one thing, and that of the facts between two.

const NEIGHBOURS_LISTED = 12;
const NAMESAKES_LISTED = 5;

async function thingView({ id }, context) {
  const { source, filters } = context;
  const [{ thing, namesakes }, [{ links }], facts, said] = await Promise.all([
    source.thing(id),
    source.links([id], NEIGHBOURS_LISTED, filters),
    factList("Facts, in order of time", context, { about: id }),
    factList("What they said", context, { speaker: id }),
  ]);
  const { aliases, doc } = thing;
  const kind = `${typeLook(thing.type).one} · ${counted(thing.mentions, "mention")}`;
  const names = links.map((link) => farEnd(link, thing)).filter((other) => other.named);
  const others = await pagedList((offset) => pageOf(namesakes, offset, offset ? PAGE_SIZE : NAMESAKES_LISTED), (one) => thingRow(one));
  const toSaid = facts && said && element("button", { onclick: () => said.querySelector("summary").focus() }, "What they said");
  return {
    title: thing.name,
    draw: ["around", id],
    chosen: [id],
    content: [
      heading(thing.name),
      note(dot(thing.type), kind, doc && ` · only in ${doc}`),
      aliases.length && element("p.aliases", {}, "Also called ", element("b", {}, aliases.join("; "))),
      element("p.actions", {}, linkTo({ view: "path", id }, "a.button", "Connect to another name"), toSaid),
      others && section("Namesakes", others),
      names.length && section("Linked to", chips(names)),
      facts,
      said,
      !facts && !said && emptiness("It is mentioned, but in no fact.", context),
    ],
  };
}

async function pairView({ id, to }, context) {
  const [ends, facts] = await Promise.all([
    context.source.links([id, to], 0, context.filters),
    factList("Facts between them", context, { between: [id, to] }, true),
  ]);
  const title = ends.map(({ thing }) => thing.name).join(" and ");
  return {
    title,
    draw: ["path", id, to],
    chosen: [id, to],
    content: [heading(title), facts ?? emptiness("No fact joins them.", context)],
  };
}
