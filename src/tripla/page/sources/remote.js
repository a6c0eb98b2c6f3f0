// A source that asks the server's read-only routes for just what is looked at. See `EmbeddedSource`.

const PASSAGES_AT_ONCE = 5;
const MOST_PASSAGES = 50;

// The server's answer, or an error whose message is fit for the reader.
async function ask(address, options) {
  const response = await fetch(address, options).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The server gave no answer. Is tripla serve still running?");
  });
  if (response.ok) return response;
  const { detail = "The server could not do this." } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(detail), { status: response.status });
}

function placeOf({ doc, page, start, end, sentence }) {
  return { doc, page, start, end, text: sentence };
}

class RemoteSource {
  searchHint = "Search names, or ask a question";
  factOrder = "In order of time";

  async get(route, values = {}, { hide, omit, min } = {}) {
    return (await ask(`store${route}?${queryString({ ...values, hide, omit, min_confidence: min })}`)).json();
  }

  summary() {
    return this.get("");
  }

  things({ limit = PAGE_SIZE, ...query }) {
    return this.get("/things", { ...query, limit });
  }

  thing(thing) {
    return this.get("/thing", { thing });
  }

  namesakes(thing, offset, limit) {
    return this.get("/namesakes", { thing, offset, limit });
  }

  async mentions(thing, offset, limit) {
    const { items, more } = await this.get("/mentions", { thing, offset, limit });
    return { items: items.map((one) => ({ place: placeOf(one), spans: one.spans })), more };
  }

  async facts(query, filters) {
    const { items, things, more } = await this.get("/facts", { ...query, limit: PAGE_SIZE }, filters);
    const fact = ({ spans, subjects, nodes, speaker, ...rest }) => ({
      ...rest,
      place: placeOf(rest),
      spans: [spans.subject, spans.relation, spans.arguments],
      subjects: subjects.map((id) => things[id]),
      things: nodes.map((id) => things[id]),
      speaker: things[speaker],
    });
    return { items: items.map(fact), more };
  }

  async links(thing, limit, filters) {
    return thing.length ? (await this.get("/links", { thing, limit }, filters)).items : [];
  }

  paths(start, end, filters) {
    return this.get("/path", { start, end }, filters);
  }

  // Only a store has passages.
  async passages(question, offset) {
    const k = offset + PASSAGES_AT_ONCE;
    const { passages } = await this.get("/search", { question, k: k + 1 });
    return { items: passages.slice(offset, k), more: passages.length > k && k < MOST_PASSAGES };
  }

  async excerpt(doc, start, end) {
    const found = await this.get("/excerpt", { doc, start, end });
    return { ...found, pieces: [found], before: found.more_before, after: found.more_after };
  }
}
