"""Runs any of tripla's models over an entity corpus."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tripla.classic.crf import EntityCrf, is_crf_folder
from tripla.corpora.entity_types import EntityDocument
from tripla.errors import ModelError
from tripla.extractor import Extractor
from tripla.tagging.model import Model, load_model


def entity_model(folder: Path) -> Model:
    model = EntityCrf(folder) if is_crf_folder(folder) else load_model(folder)
    if "entities" not in model.heads:
        raise ModelError(f"{folder}: this model was not trained to find entities")
    return model


def predict_entities(
    documents: Sequence[EntityDocument], lang: str, folder: Path | None = None
) -> list[EntityDocument]:
    """Copies with the model's entities: on the corpus's own tokens if it has any, else raw text."""
    model = entity_model(folder) if folder else load_model(lang)
    if any(document.sentences for document in documents):
        return _on_tokens(documents, model)
    texts = [document.text for document in documents]
    if isinstance(model, EntityCrf):
        found = [model.find(text) for text in texts]
    else:
        found = [result.entities for result in Extractor(lang, model=folder).pipe(texts)]
    return [
        replace(document, entities=[(e.start, e.end, e.label) for e in entities])
        for document, entities in zip(documents, found, strict=True)
    ]


def _on_tokens(documents: Sequence[EntityDocument], model: Model) -> list[EntityDocument]:
    found = [replace(document, entities=[]) for document in documents]
    sentences = [(document, tokens) for document in found for tokens in document.sentences]
    tagged = model.tag([document.words(tokens) for document, tokens in sentences])
    for (document, tokens), tags in zip(sentences, tagged, strict=True):
        document.entities += [(tokens[a][0], tokens[b - 1][1], c) for a, b, c in tags.entities]
    return found
