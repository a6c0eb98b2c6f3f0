// The words and colours for types of thing and kinds of fact.

const TYPES = {
  PER: { one: "Person", title: "People", colour: "#3568d4", fill: "#e1ebff" },
  ORG: { one: "Organisation", title: "Organisations", colour: "#d9692a", fill: "#ffe9d9" },
  LOC: { one: "Place", title: "Places", colour: "#1f9464", fill: "#d9f4e6" },
  EVENT: { one: "Event", title: "Events", colour: "#b0489c", fill: "#fae4f5" },
  WORK: { one: "Work", title: "Works and laws", colour: "#7a4fd6", fill: "#ece4ff" },
  PRODUCT: { one: "Product", title: "Products", colour: "#1590a6", fill: "#dcf4f8" },
  DISEASE: { one: "Disease", title: "Diseases", colour: "#cf3a52", fill: "#ffe2e6" },
  CHEMICAL: { one: "Chemical", title: "Chemicals", colour: "#a38400", fill: "#fbf2c8" },
  TIME: { one: "Time", title: "Times", colour: "#55788f", fill: "#e2edf4" },
  VALUE: { one: "Value", title: "Values", colour: "#8f6b55", fill: "#f4eae2" },
  THING: { one: "Thing", title: "Other things", colour: "#98a1b3", fill: "#ffffff" },
};
const KINDS = {
  asserted: { colour: "#8c96aa", dash: "solid", help: "stated plainly" },
  attributed: { colour: "#8f5a00", dash: "dashed", help: "someone says or denies it" },
  hypothetical: { colour: "#6d40cf", dash: "dotted", help: "it may be so" },
  negated: { colour: "#c4243b", dash: "solid", help: "it is not so" },
};

// The types of the data on show, in the order of `TYPES`, with a user's own before the last.
let typeLooks = new Map();

// `types` are {type, standard, count}: a user's model may say PESSOA for PER, or have labels of its own.
function learnTypes(types) {
  const order = Object.keys(TYPES);
  const rank = ({ standard }) => (order.includes(standard) ? order.indexOf(standard) : order.length - 1.5);
  typeLooks = new Map(
    types
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ type, standard, count }, index) => {
        const hue = (80 + 137.5 * index) % 360;
        const own = { one: type, title: type, colour: `hsl(${hue}, 55%, 40%)`, fill: `hsl(${hue}, 70%, 92%)` };
        const shared = types.filter((other) => other.standard === standard).length > 1;
        return [
          type,
          { ...(order.includes(standard) ? TYPES[standard] : own), ...(shared && { title: type }), type, count },
        ];
      }),
  );
}

// A store may gain a type while the page is open.
function typeLook(type) {
  return typeLooks.get(type) ?? { ...TYPES.THING, one: type, title: type, type };
}

// The words that keep a fact or a link from reading as a plain statement.
function qualifiers({ status, stance, negated }) {
  const reported = { denied: KINDS.negated, unproven: KINDS.attributed }[stance];
  return [
    reported && { word: stance, colour: reported.colour },
    status !== "asserted" && !(reported && status === "attributed") && { word: status, colour: KINDS[status].colour },
    negated && { word: "negated", colour: KINDS.negated.colour },
  ].filter(Boolean);
}

// Cut, not rounded: a fact that shows 0.71 must pass a threshold of 0.71.
function shownConfidence(confidence) {
  return (Math.floor(confidence * 100 + 1e-9) / 100).toFixed(2);
}

function pairKey({ source, target }) {
  return JSON.stringify([source.id, target.id].sort());
}
