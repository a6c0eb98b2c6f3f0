// The pieces that views are made of: things, links and facts.
//
// A view takes the place and a context {source, filters, summary}. It gives {title, content},
// `draw` (the scene that suits it) and `chosen` (the ids to mark there).

const QUOTED_AROUND = 300; // characters of a long sentence on either side of a fact's words
const ROLES = ["subject", "relation", "object"];

function heading(...words) {
  return element("h1", { tabIndex: -1 }, words);
}

function dot(type) {
  const { colour, one } = typeLook(type);
  return element("span.dot", { style: `--colour: ${colour}`, title: one });
}

function thingChip(thing, ...more) {
  return linkTo({ view: "thing", id: thing.id }, "a.chip", dot(thing.type), thing.name, more);
}

function chips(things) {
  return element(
    "p.chips",
    {},
    things.map((thing) => thingChip(thing)),
  );
}

function thingRow(thing, place = { view: "thing", id: thing.id }) {
  const about = [typeLook(thing.type).one, counted(thing.mentions, "mention"), thing.doc && `in ${thing.doc}`];
  return linkTo(
    place,
    "a.row",
    dot(thing.type),
    element("span", {}, element("b", {}, thing.name), element("small", {}, about.filter(Boolean).join(" · "))),
  );
}

function badges(fact) {
  return qualifiers(fact).map(({ word, colour }) => {
    const by = fact.speaker && (word === "denied" ? " by" : word === "attributed" && " to");
    return [
      element("span.badge", { style: `--colour: ${colour}` }, by ? `${word}${by} ${fact.speaker.name}` : word),
      " ",
    ];
  });
}

function linkRow(link) {
  const place = { view: "pair", id: link.source.id, to: link.target.id };
  return linkKeepingDrawing(
    place,
    "a.row",
    element(
      "span",
      {},
      badges(link),
      element("b", {}, link.source.name),
      ` ${link.relation} `,
      element("b", {}, link.target.name),
      link.count > 1 && element("small", {}, `and ${counted(link.count - 1, "other fact")}`),
    ),
  );
}

// Spans count code points, where JavaScript's indices do not.
function highlighted(sentence, spans) {
  const characters = Array.from(sentence);
  const roles = characters.map(() => "");
  spans.forEach((own, role) => own.forEach(([start, end]) => roles.fill(ROLES[role], start, end)));
  const pieces = [];
  for (let start = 0, end = 1; start < characters.length; end++) {
    if (roles[end] === roles[start]) continue;
    const run = characters.slice(start, end);
    if (roles[start]) pieces.push(element(`mark.${roles[start]}`, {}, run.join("")));
    else if (run.length < 3 * QUOTED_AROUND) pieces.push(run.join(""));
    else pieces.push(`${run.slice(0, QUOTED_AROUND).join("")} […] ${run.slice(-QUOTED_AROUND).join("")}`);
    start = end;
  }
  return pieces;
}

function documentLink({ doc, page, start, end }, words = doc) {
  return linkKeepingDrawing({ view: "document", doc, start, end }, "a", page ? `${words}, page ${page}` : words);
}

function quotation(fact) {
  const others = [
    fact.typed && "a relation of the schema",
    fact.provision,
    fact.force,
    `confidence ${shownConfidence(fact.confidence)}`,
  ];
  return element(
    "div.evidence",
    {},
    element("blockquote", {}, highlighted(fact.place.text, fact.spans)),
    fact.context && note("Context: ", element("b", {}, fact.context)),
    note(documentLink(fact.place), ` · ${others.filter(Boolean).join(" · ")}`),
    chips([...new Map([...fact.things, fact.speaker].filter(Boolean).map((thing) => [thing.id, thing])).values()]),
  );
}

// A pronoun, or a subject that is left unsaid, is followed by the name that it stands for.
function subjectWords({ subject, subjects }) {
  const own = wordsOf(subject ?? "");
  const unnamed = subjects.filter((thing) => thing.named && !wordsOf(thing.name).some((word) => own.includes(word)));
  return [subject, unnamed.length && `(${unnamed.map((thing) => thing.name).join(", ")})`].filter(Boolean).join(" ");
}

// "Yesterday Ann left Rome" reads better as "Ann left Rome · Yesterday" than in the text's order.
function argumentWords({ arguments: all, place, spans }) {
  const verb = spans[1][0]?.[0] ?? 0;
  const fronted = (words) => place.text.includes(words) && !place.text.includes(words, verb);
  return all
    .toSorted((a, b) => fronted(a) - fronted(b))
    .map((words, index) => [index && element("span.between", {}, " · "), words]);
}

// One line that opens to show its sentence.
function factRow(fact, open = false) {
  const when = [fact.time, fact.until].filter(Boolean).join(" to ");
  const row = element(
    "details.fact",
    { open },
    element(
      "summary",
      {},
      element(
        "span",
        {},
        when && [element("time", {}, fact.time ? when : `until ${when}`), " "],
        badges(fact),
        element("b", {}, subjectWords(fact)),
        " ",
        element("span.verb", {}, fact.relation),
        " ",
        argumentWords(fact),
      ),
    ),
  );
  const fill = () => row.children.length > 1 || row.append(quotation(fact));
  if (open) fill();
  row.ontoggle = fill;
  return row;
}

// A titled list of the source's facts, or null if none pass the filters.
async function factList(title, { source, filters }, query, open = false) {
  const load = (offset) => source.facts({ ...query, offset }, filters);
  return listSection(title, await pagedList(load, (fact) => factRow(fact, open)));
}

function isFiltered({ hide, omit, min }) {
  return hide.length + omit.length + min > 0;
}

// Says why a view has nothing to show.
function emptiness(words, { filters }) {
  const clear = linkTo({ ...currentPlace(), hide: [], omit: [], min: null }, "a", "Clear the filters");
  return element("p.empty", {}, words, isFiltered(filters) && [" The filters may be hiding some. ", clear]);
}
