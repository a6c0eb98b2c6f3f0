"""HAREM's golden collections, as Linguateca's XML and as BERTimbau's JSON."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from tripla.corpora.entity_types import HAREM_LABELS, EntityDocument
from tripla.corpora.lines import read_bytes
from tripla.errors import InputError

__all__ = ["LABELS", "EntityDocument", "read_harem_json", "read_harem_xml"]
LABELS = HAREM_LABELS


def read_harem_json(path: Path) -> list[EntityDocument]:
    try:
        documents = [
            EntityDocument(
                document["doc_text"],
                [
                    (e["start_offset"], e["end_offset"], LABELS.get(e["label"], e["label"]))
                    for e in document["entities"]
                ],
            )
            for document in json.loads(read_bytes(path))  # untidied: offsets count its characters
        ]
        for number, document in enumerate(documents, 1):
            if not all(0 <= a < b <= len(document.text) for a, b, _ in document.entities):
                raise InputError(f"{path}, document {number}: an entity lies outside its text")
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not HAREM's JSON ({error})") from error
    return documents


def read_harem_xml(path: Path) -> list[EntityDocument]:
    """Of an `ALT` the first reading is kept, and of a vague class the first that tripla has."""
    try:
        root = ElementTree.fromstring(read_bytes(path))
    except ElementTree.ParseError as error:
        raise InputError(f"{path}: not HAREM's XML ({error})") from error
    documents = []
    for element in root.iter("DOC"):
        documents.append(EntityDocument())
        _add_element(documents[-1], element)
    return documents


def _add_element(document: EntityDocument, element: ElementTree.Element) -> None:
    start = len(document.text)
    parts = [element.text or ""] + [x for child in element for x in (child, child.tail or "")]
    for part in parts:
        if not isinstance(part, str):
            _add_element(document, part)
            continue
        first_reading, bar, _ = part.partition("|") if element.tag == "ALT" else (part, "", "")
        document.text += re.sub(r"\s+", " ", first_reading)
        if bar:
            break
    content = document.text[start:]
    span = (start + len(content) - len(content.lstrip()), start + len(content.rstrip()))
    if element.tag == "EM" and element.get("CATEG") and content.strip():
        classes = element.attrib["CATEG"].split("|")
        document.entities.append(
            (*span, next((LABELS[c] for c in classes if c in LABELS), classes[0]))
        )
    elif element.tag == "OMITIDO":
        document.unscored.append(span)
    elif element.tag == "P":
        document.text += "\n\n"
