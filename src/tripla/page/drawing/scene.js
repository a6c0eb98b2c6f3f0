// Chooses what to draw: no more than can be read, and then what the reader adds.

const MAIN_THINGS_AT_ONCE = 6;
const LINKS_PER_THING = 1.2;
const LINKS_PER_MAIN_THING = 3;
const LINKS_AROUND = 14; // more labels than this collide at their hub
const LINKS_ADDED = 5;
const MOST_DRAWN = 150;

class Scene {
  constructor() {
    this.thingsById = new Map();
    this.linksByPair = new Map();
  }

  get things() {
    return [...this.thingsById.values()];
  }

  get links() {
    return [...this.linksByPair.values()];
  }

  isFull(room) {
    return this.thingsById.size >= room || this.linksByPair.size >= LINKS_PER_THING * room;
  }

  addThing(thing, room = MOST_DRAWN) {
    if (this.thingsById.size < room) this.thingsById.set(thing.id, thing);
    return this.thingsById.has(thing.id);
  }

  // Adds up to `most` links that are new, while there is room for their ends.
  addLinks(links, most = Infinity, room = MOST_DRAWN) {
    for (const link of links) {
      const absent = [link.source, link.target].filter((end) => !this.thingsById.has(end.id));
      const full = this.thingsById.size + absent.length > room || this.linksByPair.size >= LINKS_PER_THING * room;
      if (full || this.linksByPair.has(pairKey(link))) continue;
      if (most-- <= 0) return;
      absent.forEach((end) => this.addThing(end));
      this.linksByPair.set(pairKey(link), link);
    }
  }
}

// Its links to names, so that the common nouns of the first few do not crowd out other main names.
function addMainThing(scene, links, room) {
  const isWordy = (link) => link.relation.split(" ").length > 4;
  const named = links.filter((link) => link.source.named && link.target.named).sort((a, b) => isWordy(a) - isWordy(b));
  if (named.length) scene.addLinks(named, LINKS_PER_MAIN_THING, room);
  else scene.addLinks(links, 1, room);
}

// Each takes the ids that follow its name in the address, and gives the drawing's caption.
const SCENES = {
  async main(scene, { source, filters, room }) {
    const { items, more } = await source.things({ limit: room, omit: filters.omit });
    const around = [];
    // A few at a time, since a hub's links take a while and the first hubs often fill the room.
    while (around.length < items.length && !scene.isFull(room - 1)) {
      const ids = items.slice(around.length, around.length + MAIN_THINGS_AT_ONCE).map((thing) => thing.id);
      for (const one of await source.links(ids, 2 * LINKS_PER_MAIN_THING, filters)) {
        around.push(one);
        if (one.thing.named) addMainThing(scene, one.links, room);
      }
    }
    for (const { links } of around) scene.addLinks(links, Infinity, room);
    return more || scene.isFull(room) ? "The main names and their strongest links." : "";
  },

  async around(scene, { source, filters, room }, ids) {
    const share = Math.max(Math.floor(Math.min(room - 1, LINKS_AROUND) / ids.length), 1);
    const around = await source.links(ids, share, filters);
    for (const { thing } of around) scene.addThing(thing, room);
    for (const { links } of around) scene.addLinks(links, share, room);
    return around.length === 1 && around[0].more ? `The strongest links of ${around[0].thing.name}.` : "";
  },

  async path(scene, { source, filters }, [from, to]) {
    const { ends, paths } = await source.paths(from, to, filters);
    ends.forEach((end) => scene.addThing(end));
    paths.forEach((path) => scene.addLinks(path));
    return paths.length ? "" : "Nothing connects these two.";
  },
};

// Gives the scene, its caption, and whether the thing `id` has links that could still be added.
async function buildScene(context, [kind, ...ids], added, id) {
  const scene = new Scene();
  const build = Object.hasOwn(SCENES, kind) ? SCENES[kind] : SCENES.main;
  const caption = await build(scene, context, ids);
  const wanted = [...new Set([...added, id].filter(Boolean))];
  const degree = (one) => scene.links.filter(({ source, target }) => source.id === one || target.id === one).length;
  const needed = Math.max(0, ...wanted.map(degree)) + LINKS_ADDED * added.length + 1;
  const around = await context.source.links(wanted, Math.min(needed, MOST_DRAWN), context.filters);
  const aroundOf = (one) => around[wanted.indexOf(one)];
  for (const one of added) {
    scene.addThing(aroundOf(one).thing);
    scene.addLinks(aroundOf(one).links, Math.min(LINKS_ADDED, context.room - 1));
  }
  if (scene.isFull(MOST_DRAWN)) return { scene, caption: "The drawing is full. The lists have the rest." };
  const expandable = Boolean(id) && aroundOf(id).links.some((link) => !scene.linksByPair.has(pairKey(link)));
  return { scene, caption: added.length ? "" : caption, expandable };
}
