// A sentence or a passage in its place in its document.

const READ_AROUND = 1500; // characters
const LONGEST_GAP = 8; // characters between two pieces; a longer one is text that the source lacks

// The piece's text, with the part from `start` to `end` marked. Offsets count code points.
function marked(piece, start, end) {
  if (piece.end <= start || piece.start > end) return piece.text;
  const characters = Array.from(piece.text);
  const [first, last] = [start, end].map((offset) => Math.max(offset - piece.start, 0));
  const slice = (...range) => characters.slice(...range).join("");
  return [slice(0, first), element("mark.here", {}, slice(first, last)), slice(last)];
}

async function documentView(place, { source }) {
  const { doc = "" } = place;
  const start = Math.max(Math.trunc(place.start) || 0, 0);
  const end = Math.max(Math.trunc(place.end) || 0, start);
  const { title, date, pieces, before, after } = await source.excerpt(
    doc,
    Math.max(start - READ_AROUND, 0),
    end + READ_AROUND,
  );
  const paragraphs = [];
  let gaps = false;
  pieces.forEach((piece, index) => {
    const previous = pieces[index - 1];
    const gap = previous ? piece.start - previous.end : 0;
    gaps ||= gap > LONGEST_GAP;
    if (gap > LONGEST_GAP) paragraphs.push(note("[…]"));
    if (piece.page && piece.page !== previous?.page) paragraphs.push(element("h2", {}, `Page ${piece.page}`));
    if (gap > 1 || !paragraphs.at(-1)?.matches(".prose")) paragraphs.push(element("p.prose"));
    paragraphs.at(-1).append(...[marked(piece, start, end)].flat(), " ");
  });
  const readFrom = (start, words) => element("p", {}, documentLink({ doc, start }, words));
  return {
    title: title ?? doc,
    content: [
      heading(title ?? doc),
      (title || date) && note([title && doc, date].filter(Boolean).join(" · ")),
      before && readFrom(pieces[0].start, "Read earlier"),
      paragraphs,
      after && readFrom(pieces.at(-1).end - 1, "Read on"),
      gaps && note("[…] stands for text that gave no fact, and so is not in this page."),
    ],
  };
}
