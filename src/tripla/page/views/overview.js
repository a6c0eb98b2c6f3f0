// The first view, which ranks the main names of each type, and the lists that continue it.

async function ranking({ source, filters }, limit) {
  const looks = [...typeLooks.values()].filter(({ type }) => !filters.omit.includes(type));
  const pages = await Promise.all(looks.map(({ type }) => source.things({ type, limit })));
  const most = Math.max(...pages.flatMap(({ items }) => items.map((thing) => thing.mentions)), 1);
  return element(
    "div.ranking",
    {},
    looks.map(({ type, title, colour, fill, count }, index) => {
      const { items, more } = pages[index];
      const row = (thing) => {
        const link = linkTo(
          { view: "thing", id: thing.id },
          "a.rank",
          element("span", {}, thing.name),
          element("small", { title: "Mentions" }, figure(thing.mentions)),
        );
        link.style = `--fill: ${fill === "#ffffff" ? "#eceff5" : fill}; --share: ${(100 * thing.mentions) / most}%`;
        return element("li", {}, link);
      };
      const all = more && linkTo({ view: "things", type }, "a.all", `All ${figure(count)}`);
      if (all) all.ariaLabel = `${all.textContent}: ${title}`;
      return element(
        "section",
        { style: `--colour: ${colour}` },
        element("div.titled", {}, element("h2", {}, dot(type), title), all),
        element("ol", {}, items.map(row)),
      );
    }),
  );
}

function totals({ facts, types }) {
  const things = types.reduce((sum, { count }) => sum + count, 0);
  return `${counted(facts, "fact")} on ${counted(things, "thing")}`;
}

async function overviewView(place, context) {
  const { summary } = context;
  const extent = `${totals(summary)}, from ${counted(summary.documents, "document")}.`;
  const ranked = innerHeight > 1000 ? 10 : 5;
  const content = summary.types.length
    ? [note(extent, " The numbers count mentions. Choose a name to read about it."), await ranking(context, ranked)]
    : emptiness(
        summary.facts ? "No names were found. The facts are under “Facts”." : "No names or facts were found.",
        context,
      );
  return { title: "Overview", content: [heading("Who and what it is about"), content] };
}

async function thingsView({ type }, context) {
  const { title } = typeLook(type ?? "");
  const list = await pagedList(
    (offset) => context.source.things({ type, offset }),
    (thing) => thingRow(thing),
  );
  return {
    title,
    content: [heading(title), note("The most mentioned come first."), list ?? emptiness("There are none.", context)],
  };
}

async function factsView(place, context) {
  const list = await factList(context.source.factOrder, context, {});
  return {
    title: "Facts",
    content: [
      heading("Facts"),
      note("Open a fact for its sentence."),
      list ?? emptiness("There are no facts.", context),
    ],
  };
}
