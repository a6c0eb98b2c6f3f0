// A source whose data is in the page: the offline file's graph, or that of pasted text.
//
// The views know a source only by these methods, which `RemoteSource` has too. A list is {items, more}.
// A thing is {id, name, type, named, mentions, aliases, doc}. A link stands for all the facts between two things:
// {source, target, count}, with the relation, negated, status and stance of the commonest.

const MOST_PATHS = 3;

function pageOf(list, offset = 0, limit = PAGE_SIZE) {
  return { items: list.slice(offset, offset + limit), more: list.length > offset + limit, total: list.length };
}

function inOrderOfTime(facts) {
  const dated = facts.filter((fact) => fact.time).sort((a, b) => (a.time > b.time) - (a.time < b.time));
  return [...dated, ...facts.filter((fact) => !fact.time)];
}

class EmbeddedSource {
  searchHint = "Search names and words";
  factOrder = "In the order of the text";

  constructor(data) {
    Object.assign(this, unpack(data));
    this.thingsById = new Map(this.all.map((thing) => [thing.id, thing]));
  }

  thing(id) {
    if (!this.thingsById.has(id)) throw new Error("This name is not in these documents.");
    return this.thingsById.get(id);
  }

  summary() {
    return { documents: this.documents.length, facts: this.statements.length, types: this.types };
  }

  // Names first, and the most mentioned first. With `query`, those that have its words.
  things({ type, query, omit = [], offset, limit }) {
    const things = query === undefined ? this.all : this.named(query);
    return pageOf(
      things.filter((thing) => (!type || thing.type === type) && !omit.includes(thing.type)),
      offset,
      limit,
    );
  }

  // By whole words; failing that, the names that stand in the query, or that begin as it does.
  named(query) {
    const [words, whole] = [wordsOf(query), spaced(query)];
    const having = (test) => this.all.filter((thing) => namesOf(thing).some(test));
    if (!words.length) return [];
    const exact = having((name) => name === whole);
    const found = [...new Set([...exact, ...having((name) => words.every((word) => name.includes(` ${word} `)))])];
    if (found.length) return found.sort((a, b) => b.named - a.named);
    const inside = having((name) => whole.includes(name)).filter((thing) => thing.named);
    return inside.length || whole.trim().length < 3 ? inside : having((name) => name.includes(whole.trimEnd()));
  }

  namesakes(id, offset, limit) {
    const thing = this.thing(id);
    const isPerson = (one) => this.types.some(({ type, standard }) => type === one.type && standard === "PER");
    const surname = isPerson(thing) && lastWord(spaced(thing.name));
    const alike = (other) =>
      namesOf(other).some((name) => namesOf(thing).includes(name)) ||
      (other.type === thing.type && surname === lastWord(namesOf(other)[0] ?? ""));
    const namesakes = thing.named ? this.all.filter((other) => other !== thing && other.named && alike(other)) : [];
    return pageOf(namesakes, offset, limit);
  }

  // The sentences that name a thing or refer to it: {place, spans}.
  mentions(id, offset, limit) {
    const page = pageOf(this.thing(id).sentences, offset, limit);
    return { ...page, items: page.items.map(([place, spans]) => ({ place: this.sentences[place], spans })) };
  }

  // Those `naming` a thing, those of a `speaker`, those `between` two things, those with `words`, or all.
  facts({ naming, speaker, between, words, offset }, filters) {
    let facts = this.statements;
    if (naming) facts = inOrderOfTime(this.thing(naming).facts);
    if (speaker) facts = inOrderOfTime(this.thing(speaker).said);
    if (between) {
      const [one, other] = between.map((id) => this.thing(id));
      const edges = one.edges.filter((edge) => farEnd(edge, one) === other);
      facts = inOrderOfTime([...new Set(edges.flatMap((edge) => edge.facts))]);
    }
    if (words) {
      const wanted = wordsOf(words).map((word) => ` ${word} `);
      const has = ({ place }) => wanted.every((word) => (place.words ??= spaced(place.text)).includes(word));
      facts = wanted.length ? facts.filter(has) : [];
    }
    return pageOf(
      facts.filter((fact) => passes(fact, filters)),
      offset,
    );
  }

  // For each id {thing, links, more}: links to names first, and the strongest first.
  links(ids, limit, filters) {
    return ids.map((id) => {
      const thing = this.thing(id);
      const order = (a, b) => {
        const [one, other] = [farEnd(a, thing), farEnd(b, thing)];
        return other.named - one.named || b.count - a.count || other.mentions - one.mentions;
      };
      const { items, more } = pageOf(linksOf(thing, filters).sort(order), 0, limit);
      return { thing, links: items, more };
    });
  }

  // {ends, paths}: a few of the shortest chains of links.
  paths(from, to, filters) {
    const ends = [this.thing(from), this.thing(to)];
    return { ends, paths: shortestPaths(...ends, filters, MOST_PATHS) };
  }

  // {pieces, before, after}: the text in this range, and whether the document has more.
  excerpt(doc, start, end) {
    const all = this.sentences.filter((one) => one.doc === doc).sort((a, b) => a.start - b.start);
    if (!all.length) throw new Error("This document is not here.");
    // With the nearest sentence on each side, so that a long gap can be crossed.
    const first = Math.max(
      all.findLastIndex((one) => one.start <= start),
      0,
    );
    const last = all.findIndex((one) => one.end >= end);
    const pieces = all.slice(first, last < 0 ? undefined : last + 1);
    return { pieces, before: first > 0, after: pieces.at(-1) !== all.at(-1) };
  }
}

function namesOf(thing) {
  return (thing.spacedNames ??= [thing.name, ...thing.aliases].map(spaced).filter((name) => name.trim()));
}

function lastWord(name) {
  return name.slice(name.trimEnd().lastIndexOf(" "));
}
