"""English names: the teacher's, with those of the corpora that people labelled."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

from recipes.shipped.annotate import Record
from recipes.shipped.corpora import Corpora
from recipes.shipped.leaks import letters_and_digits
from recipes.shipped.names.biomedical import tag_biomedical
from recipes.shipped.names.spans import (
    AmountWords,
    Names,
    label_table,
    listed,
    matches,
    merged,
    projected,
    relabelled,
)
from recipes.shipped.pieces import Entities
from tripla.corpora.entities import read_entities
from tripla.tagging.schemes import AMOUNT_LABELS
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.network import UNKNOWN_LABEL

_ONTONOTES = label_table(
    {
        "PER": "PERSON", "ORG": "ORG", "LOC": "GPE LOC FAC", "TIME": "DATE TIME",
        "VALUE": "MONEY PERCENT QUANTITY CARDINAL", "WORK": "WORK_OF_ART LAW",
        "PRODUCT": "PRODUCT", "EVENT": "EVENT",
    }
)  # fmt: skip
_CORPUS_LABELS = label_table(
    {
        "PER": "person politician writer musicalartist scientist researcher",
        "ORG": "organisation politicalparty band university academicjournal magazine corporation "
        "group",
        "LOC": "location country",
        "WORK": "book album song poem award creative-work",
        "PRODUCT": "programlang",
        "EVENT": "event election conference",
        "CHEMICAL": "Chemical chemicalcompound chemicalelement",
        "DISEASE": "Disease",
        UNKNOWN_LABEL: "misc product astronomicalobject protein enzyme algorithm theory",
    }
)
# Diseases and substances of everyday prose, which abstracts on the side effects of drugs lack.
_EVERYDAY = listed(
    {
        "DISEASE": "covid(?:-19)? ebola zika dengue(?:_fever)? malaria cholera measles mumps "
        "rubella polio(?:myelitis)? smallpox chickenpox mpox monkeypox rabies tetanus "
        "typhoid(?:_fever)? typhus yellow_fever leprosy syphilis diphtheria anthrax botulism "
        "tuberculosis pneumonia (?:avian_|bird_|swine_)?(?:influenza|flu) bubonic_plague "
        "whooping_cough (?-i:AIDS|SARS|MERS) "
        "(?:breast_|lung_|prostate_|skin_|colon_|pancreatic_)?(?-i:cancer) leuka?emia autism "
        "dementia (?:type_[12]_)?diabetes asthma obesity epilepsy heart_attacks? scurvy "
        "(?:alzheimer|parkinson|huntington|crohn)['’]s(?:_disease)?",
        "CHEMICAL": "hydrogen helium lithium beryllium boron nitrogen oxygen fluorine sodium "
        "magnesium phosphorus sul(?:f|ph)ur chlorine argon potassium calcium titanium chromium "
        "manganese cobalt arsenic selenium bromine strontium cadmium iodine xenon ca?esium barium "
        "tungsten thallium radon radium thorium uranium plutonium polonium methane ammonia ozone "
        "carbon_(?:di|mon)oxide ethanol methanol asbestos sarin insulin penicillin aspirin heroin "
        "cocaine fentanyl paracetamol ibuprofen nicotine caffeine",
    }
)
_GENERAL_SAMPLE = 20_000
# "X is a 1994 film": the text itself says what the name is.
_DEFINED = re.compile(
    r"(?P<name>[A-Z0-9][^,(;\"]{1,50}?)(?: \([^)]*\))? (?:is|was) (?:an?|the) (?:[\w-]+ ){0,5}?"
    r"(?:film|movie|novel|novella|album|song|opera|sitcom|poem|video game|television series)"
    r"(?: (?:by|directed|written|from|starring|released|recorded|published|based|that)\b|[,.])"
)


def _teachers(record: Record) -> Entities:
    """Names lose the article and the possessive that OntoNotes includes."""
    text, entities = record["text"], []
    for start, end, label in relabelled(record["entities"], _ONTONOTES):
        article = (
            ("the ",) if label == "WORK" else ("the ", "The ")
        )  # a title keeps its capital one
        start += 4 * (label not in AMOUNT_LABELS and text.startswith(article, start, end))
        while label not in AMOUNT_LABELS and text[start:end].endswith(('"', "”", ",")):
            end -= 1
        start += text.startswith(('"', "“"), start, end)
        end -= 2 * text.endswith(("'s", "’s"), start, end)
        start -= label == "VALUE" and text[start - 1 : start] in ("$", "£", "€")
        entities.append((start, end, label))
    defined = _DEFINED.match(text)
    words = defined["name"].split() if defined else []
    if defined and words[-1].istitle() and words[0] not in ("It", "This", "That", "There", "In"):
        small = [word for word in words if word.islower()]
        if all(len(word) < 5 for word in small) and 2 * len(small) <= len(words):
            return merged([(*defined.span("name"), "WORK")], entities)
    return merged(entities)


def _corpus(corpora: Corpora, *names: str) -> Iterator[tuple[str, Entities]]:
    for name in names:
        for document in read_entities(corpora.folder / f"{name}.jsonl.gz"):
            if document.text not in corpora.held_out:
                yield document.text, relabelled(document.entities, _CORPUS_LABELS)


def english_names(
    corpora: Corpora, records: Sequence[Record], embedder: CompactEmbedder, work: Path
) -> Names:
    taught = {record["text"]: _teachers(record) for record in records}
    amounts = AmountWords(list(taught.items())[::4])
    abstracts = list(_corpus(corpora, "bc5cdr/train", "bc5cdr/dev"))
    by_letters = {letters_and_digits(text): (text, entities) for text, entities in abstracts}
    science = {
        t
        for name in ("pubmed", "craft", "plos", "medquad-nih")
        for t in corpora.raw_sentences(name)
    }
    general = [text for text in taught if text not in science]
    general = random.Random(0).sample(general, min(len(general), _GENERAL_SAMPLE))
    general = [text for text in general if not _EVERYDAY.search(text)]
    tagged = tag_biomedical(list(taught), abstracts, general, embedder, work / "biomedical")

    names = Names()
    for (text, entities), found in zip(taught.items(), tagged, strict=True):
        if gold := by_letters.get(letters_and_digits(text)):
            sure = [entity for entity in entities if entity[2] in ("LOC", *AMOUNT_LABELS)]
            names.taught[text] = merged(projected(gold[1], gold[0], text), sure)
        else:
            names.taught[text] = _with_biomedical(text, entities, found, text in science)
    for sentence in corpora.entity_sentences("uner-ewt/dev.iob2.gz"):
        # This corpus labels people, organisations and places alone.
        others = [
            e for e in names.taught.get(sentence.text, ()) if e[2] not in ("PER", "ORG", "LOC")
        ]
        names.gold[sentence.text] = merged(sentence.entities, others)
    for text, entities in _corpus(corpora, "crossner/train", "crossner/dev"):
        group = names.dev if crc32(text.encode()) % 8 == 0 else names.gold
        group[text] = merged(entities, matches(_EVERYDAY, text), amounts.open_in(text))
    for text, entities in [*abstracts, *_corpus(corpora, "wnut17/train")]:
        names.narrow[text] = merged(entities, amounts.open_in(text))
    return names


def _with_biomedical(text: str, entities: Entities, found: Entities, is_science: bool) -> Entities:
    """Outside science a capital shows a name, and the teacher knows those better."""
    if not is_science:
        found = [(a, b, label) for a, b, label in found if text[b - 1].islower() and b - a > 3]
    inside = [
        entity
        for entity in entities
        if not (is_science and entity[2] in ("ORG", "PRODUCT"))
        and not any(a <= entity[0] and entity[1] < b for a, b, _ in found)  # Parkinson's disease
    ]
    everyday = matches(_EVERYDAY, text)
    inside = [e for e in inside if not any(a <= e[0] and e[1] <= b for a, b, _ in everyday)]
    return merged(inside, found, everyday, entities)
