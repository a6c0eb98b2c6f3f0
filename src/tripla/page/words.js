// Cuts text into words for searching, so that case, accents and punctuation do not count.

const SAME_LETTER = new Intl.Collator("und", { sensitivity: "base" });
const PLAIN_LETTERS = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];
const plainLetters = new Map();

// Unicode does not split "ł" or "ø" into a letter and a mark, but it sorts them with that letter.
function plainLetter(letter) {
  if (!plainLetters.has(letter)) {
    plainLetters.set(letter, PLAIN_LETTERS.find((plain) => SAME_LETTER.compare(plain, letter) === 0) ?? letter);
  }
  return plainLetters.get(letter);
}

// "Paweł’s U.S. visit" gives pawel, us, visit.
function wordsOf(text) {
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\0-\x7f]/gu, (character) => (/\p{M}/u.test(character) ? "" : plainLetter(character)))
      .replace(/['’]s\b|(?<=\b[a-z])\.(?=[a-z]\b)/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

// The words with a space on both sides of each, in which `includes` finds whole ones.
function spaced(text) {
  return ` ${wordsOf(text).join(" ")} `;
}
