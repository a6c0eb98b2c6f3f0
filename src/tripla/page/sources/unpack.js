// Undoes `page_data` of page_data.py: rows of numbers become things, edges and facts that point at each other.

function unpack({ texts, types, things, sentences, facts, edges }) {
  const text = (number) => texts[number] ?? null;
  const all = things.map(([id, name, type, named, mentions, aliases, doc, sentences]) => ({
    id,
    name,
    type,
    named,
    mentions,
    aliases,
    doc,
    sentences,
    facts: [],
    said: [],
    edges: [],
  }));
  const thingsAt = (numbers) => numbers.map((number) => all[number]);
  const places = sentences.map(([doc, page, start, end, words]) => ({
    doc: texts[doc],
    page,
    start,
    end,
    text: words,
  }));

  const fact = ([place, subject, relation, objects, subjects, named, spans, confidence, negated, status, ...rest]) => {
    const [speaker, typed, ...words] = rest;
    const [stance, context, time, until, force, provision] = words.map(text);
    return {
      place: places[place],
      subject: text(subject),
      relation: texts[relation],
      arguments: objects.map(text),
      subjects: thingsAt(subjects),
      things: thingsAt(named),
      speaker: all[speaker],
      status: texts[status],
      negated: Boolean(negated),
      spans,
      confidence,
      typed,
      stance,
      context,
      time,
      until,
      force,
      provision,
    };
  };

  const statements = facts.map(fact);
  for (const [from, to, relation, negated, status, stance, own] of edges) {
    const edge = {
      source: all[from],
      target: all[to],
      relation: texts[relation],
      negated: Boolean(negated),
      status: texts[status],
      stance: text(stance),
      facts: own.map((number) => statements[number]),
    };
    edge.source.edges.push(edge);
    if (from !== to) edge.target.edges.push(edge);
  }
  for (const one of statements) {
    for (const thing of one.things) thing.facts.push(one);
    one.speaker?.said.push(one);
  }
  return { all, types, statements, sentences: places, documents: [...new Set(places.map(({ doc }) => doc))] };
}
