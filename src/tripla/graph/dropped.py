"""Which Portuguese facts without a subject have an unsaid third-person one."""

import re

from tripla.document import Fact, Triple
from tripla.graph.relations import relation_lemma
from tripla.graph.vocabulary import PORTUGUESE, word_set
from tripla.graph.wordings import folded

_BEFORE_VERB = word_set(
    "não nunca jamais nem também já ainda sempre só apenas depois então "
    "me te nos lhe lhes o a os as"
)
# These have no subject at all, or have it after them: "houve protestos", "faltam médicos".
_IMPERSONAL = word_set(
    "haver existir chover nevar tratar bastar faltar restar sobrar acontecer ocorrer surgir "
    "parecer convir caber valer"
)
# With these, "se" is part of the verb. With others it may mean "one": "vende-se", "diz-se".
_REFLEXIVE = word_set(
    "mudar tornar casar formar licenciar doutorar graduar aposentar reformar demitir candidatar "
    "dedicar filiar juntar exilar refugiar recusar divorciar estabelecer destacar"
)
# "É preciso", "faz frio", "tem gente": too often impersonal in the present.
_DOUBTFUL = word_set("é são está faz fazia tem dá")
_FIRST_PERSON = word_set("sou estou vou dou fui")
_TOWARDS = word_set("para ao à até")
_SINGULAR = re.compile(r"(?:ou|eu|iu|[aeáéêó]|ai|ói|ui|[aeiuô]z|ôs|^foi|^quer|^quis|[tv]ém)$")
_PLURAL = re.compile(r"(?:am|em|ão|êm)$")
_SPEAKER = re.compile(r"\b(?:eu|meus?|minhas?|me|você|vocês)\b", re.I)


def dropped_number(fact: Fact, sentence: str) -> bool | None:
    """True for an unsaid "they", False for "he", "she" or "it"; None if it is not safe."""
    words = [word for word in folded(fact.relation.text) if word not in _BEFORE_VERB]
    if fact.status != "asserted" or not fact.relation.spans or not fact.arguments or not words:
        return None
    lemmas = relation_lemma(fact.relation.text, "pt").split()
    if not _IMPERSONAL.isdisjoint(lemmas) or ("se" in lemmas and _REFLEXIVE.isdisjoint(lemmas)):
        return None
    verb = next((word for word in words if word != "se"), "").partition("-")[0]
    # In several tenses "I" and "you" have the third person's form.
    if verb in _DOUBTFUL or verb in _FIRST_PERSON or _SPEAKER.search(sentence):
        return None
    if verb in ("foi", "era", "será", "seria") and len(words) == 1:  # "Foi uma surpresa."
        return False if fact.arguments[0].text.partition(" ")[0] in _TOWARDS else None
    if _SINGULAR.search(verb):
        return False
    return True if _PLURAL.search(verb) else None


def dropped_triples(fact: Fact) -> list[Triple]:
    """The fact's triples, with an empty subject. A fact without a subject comes with none."""
    relation, triples = " ".join(fact.relation.text.split()), []
    arguments = [argument.text.split() for argument in fact.arguments]
    if any(words[0].lower() in ("que", "se") for words in arguments if words):
        return []  # what was said or asked is a fact of its own
    linked = [
        words for words in arguments if len(words) > 1 and words[0].lower() in PORTUGUESE.links
    ]
    if bare := [" ".join(words) for words in arguments if words and words not in linked]:
        triples.append(Triple("", relation, bare[0]))
        relation = f"{relation} {bare[0]}"
    return triples + [Triple("", f"{relation} {link}", " ".join(rest)) for link, *rest in linked]
