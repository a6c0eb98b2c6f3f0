// Links and paths over the edges that are in the page.

function farEnd({ source, target }, near) {
  return source.id === near.id ? target : source;
}

// A fact is hidden if any of its kinds is. It is "asserted" only if it has no other.
function passes(fact, { hide, omit, min }) {
  return (
    fact.confidence >= min &&
    !(fact.negated && hide.includes("negated")) &&
    !(hide.includes(fact.status) && !(fact.negated && fact.status === "asserted")) &&
    !fact.things.some((thing) => omit.includes(thing.type))
  );
}

function linksOf(thing, filters) {
  const links = new Map();
  for (const edge of thing.edges) {
    const facts = edge.facts.filter((fact) => passes(fact, filters));
    const other = farEnd(edge, thing);
    if (!facts.length || other === thing) continue;
    const link = links.get(other) ?? links.set(other, { facts: new Set(), most: 0 }).get(other);
    facts.forEach((fact) => link.facts.add(fact));
    if (facts.length > link.most) Object.assign(link, { edge, most: facts.length });
  }
  return [...links.values()].map(({ edge, facts }) => ({ ...edge, count: facts.size }));
}

// Breadth first. Two people who each met "police" are hardly connected, so paths through names come first.
function shortestPaths(from, to, filters, most, throughNouns = false) {
  const waysIn = new Map([[from, []]]);
  for (let frontier = [from]; frontier.length && !waysIn.has(to);) {
    const reached = new Map();
    for (const thing of frontier) {
      for (const link of linksOf(thing, filters)) {
        const next = farEnd(link, thing);
        if (waysIn.has(next) || !(next.named || throughNouns || next === to)) continue;
        (reached.get(next) ?? reached.set(next, []).get(next)).push(link);
      }
    }
    for (const [thing, links] of reached)
      waysIn.set(
        thing,
        links.sort((a, b) => b.count - a.count),
      );
    frontier = [...reached.keys()];
  }
  if (!waysIn.has(to)) return throughNouns ? [] : shortestPaths(from, to, filters, most, true);

  const paths = [];
  for (const open = [[to, []]]; open.length && paths.length < most && from !== to;) {
    const [thing, rest] = open.pop();
    if (thing === from) paths.push(rest);
    open.push(
      ...waysIn
        .get(thing)
        .slice(0, most)
        .reverse()
        .map((link) => [farEnd(link, thing), [link, ...rest]]),
    );
  }
  return paths;
}
