"""Builds the lemma tables that ship in tripla.text: `python -m recipes.lemmas --data DIR`."""

import argparse
import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from recipes.shipped.leaks import HeldOut
from tripla.corpora.conllu import read_conllu
from tripla.lang import LANGUAGES, language
from tripla.lang.lemmas import CASED, LONGEST_ENDING, WHOLE_WORD, Rules

TREEBANKS = {"en": ("ud-ewt", "ud-gum-open"), "pt": ("ud-bosque",)}
MORPHOBR = {"VERB": "verbs", "NOUN": "nouns", "ADJ": "adjectives"}
# Only these take rules for endings; the other parts of speech are lists of words.
INFLECTED = ("VERB", "NOUN", "ADJ")

Edit = tuple[int, str]  # how many letters to cut, and what to add
NO_EDIT = (0, "")
Entry = tuple[str, str, bool]  # a form, its lemma, and whether that reading is a usual one


def treebank_counts(folder: Path, lang: str) -> dict[str, Counter[tuple[str, str]]]:
    """Per part of speech, how often each form has each lemma."""
    treebanks = [folder / name for name in TREEBANKS[lang]]
    tests = HeldOut(s.text for path in treebanks for s in read_conllu(path / "test.conllu.gz"))
    counts: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for path in treebanks:
        for sentence in read_conllu(path / "train.conllu.gz"):
            for word in () if sentence.text in tests else sentence.words:
                if word.lemma != "_" and "Typo=Yes" not in word.feats:
                    form = word.form if word.upos in CASED else word.form.lower()
                    counts[word.upos][form, word.lemma] += 1
    return counts


def morphobr_entries(path: Path, upos: str) -> Iterator[Entry]:
    """Forms and lemmas, where MorphoBr's convention is also Bosque's."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            form, _, analysis = line.rstrip().partition("\t")
            lemma, _, features = analysis.partition("+")
            if "DIM" in features or "AUG" in features or "SUPER" in features:
                continue
            # Bosque does not take a feminine noun back to the masculine.
            if upos == "NOUN" and "+F" in features and form.removesuffix("s") != lemma:
                lemma = form.removesuffix("s") if form.endswith(("a", "as")) else lemma
            yield form, lemma, "SBJR" not in features and "IMP+" not in features


def choose_lemmas(seen: Counter[tuple[str, str]], listed: Iterator[Entry]) -> dict[str, str]:
    """One lemma per form: its commonest in the treebank, else the commonest lemma that fits."""
    frequency = Counter(lemma for _, lemma in seen.elements())
    chosen: dict[str, str] = {}
    ranks: dict[str, tuple[int, bool, int]] = {}
    confirmed = set()
    for form, lemma, usual in listed:
        rank = (frequency.get(lemma, 0), usual, -len(lemma))
        if form not in ranks or rank > ranks[form]:
            chosen[form], ranks[form] = lemma, rank
        if (form, lemma) in seen:
            confirmed.add((form, lemma))
    # Where a single sighting contradicts the dictionary, it is mostly a slip.
    trusted = [
        pair
        for pair, count in reversed(seen.most_common())
        if count > 1 or pair in confirmed or pair[0] not in chosen
    ]
    return chosen | dict(trusted)


def ending_rules(lemmas: dict[str, str]) -> Rules:
    """Rules under which the longest matching ending gives every one of these lemmas."""
    rules: Rules = {}

    def settle(ending: str, words: list[tuple[str, Edit]], inherited: Edit) -> None:
        counts = Counter(edit for _, edit in words)
        possible = (edit for edit, _ in counts.most_common() if edit[0] <= len(ending))
        edit = next(possible, inherited)
        # An ending gets a rule only if several words call for it.
        if ending and counts[edit] > max(1, counts[inherited]):
            rules[ending] = ending[: len(ending) - edit[0]] + edit[1]
        else:
            edit = inherited
        if counts[edit] == len(words):
            return
        longer = defaultdict(list)
        for item in words:
            form = item[0]
            if len(form) > len(ending) and len(ending) < LONGEST_ENDING:
                longer[form[-len(ending) - 1]].append(item)
            elif item[1] != edit:
                rules[WHOLE_WORD + form] = lemmas[form]
        for letter, group in longer.items():
            settle(letter + ending, group, edit)

    settle("", [(form, _edit(form, lemma)) for form, lemma in lemmas.items()], NO_EDIT)
    return rules


def _edit(form: str, lemma: str) -> Edit:
    shared = len(lemma)
    while not form.startswith(lemma[:shared]):
        shared -= 1
    return len(form) - shared, lemma[shared:]


def build_table(folder: Path, lang: str) -> dict[str, Rules]:
    table = {}
    for upos, seen in treebank_counts(folder, lang).items():
        listed: Iterator[Entry] = iter(())
        if lang == "pt" and upos in MORPHOBR:
            listed = morphobr_entries(folder / f"morphobr/{MORPHOBR[upos]}.dict.gz", upos)
        lemmas = choose_lemmas(seen, listed)
        if upos in INFLECTED:
            table[upos] = ending_rules(lemmas)
        else:
            # An auxiliary that is not listed is looked up as a verb.
            table[upos] = {WHOLE_WORD + f: v for f, v in lemmas.items() if f != v or upos == "AUX"}
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--lang", choices=LANGUAGES, help="default: both")
    arguments = parser.parse_args()
    for lang in [arguments.lang] if arguments.lang else LANGUAGES:
        table = build_table(arguments.data / lang, lang)
        text = json.dumps(table, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
        path = language(lang).lemmas.path
        assert path is not None
        size = path.write_bytes(gzip.compress(text.encode(), mtime=0))
        print(f"{path}: {sum(map(len, table.values()))} rules, {size} bytes")


if __name__ == "__main__":
    main()
