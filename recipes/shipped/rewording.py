"""Copies of sentences with a rarer word for a condition or a report, so that these get learned.

Here one word of real prose changes. `plain.py` puts whole clauses under new frames.
"""

import random
from dataclasses import replace

from recipes.shipped.pieces import Entities
from tripla.training.labels.tree import Tree


def _choices(groups: dict[str, str]) -> dict[str, list[str]]:
    return {word: others.split(", ") for words, others in groups.items() for word in words.split()}


_RARER = {
    "en": _choices(
        {
            "if": "unless, provided that, provided, as long as, so long as, assuming, in case, "
            "on condition that, only if, in the event that, supposing",
            "said": "claimed, alleged, insisted, argued, maintained, testified, contended, warned, "
            "suggested, asserted, conceded, estimated, recalled, believed, speculated",
            "says": "claims, alleges, insists, argues, maintains, contends, suspects, reckons",
            "say": "claim, allege, insist, argue, believe, suspect, contend, estimate, think",
        }
    ),
    "pt": _choices(
        {
            "se": "caso, desde que, contanto que, a menos que, a não ser que, salvo se, exceto se",
            "disse afirmou declarou": "alegou, garantiu, sustentou, relatou, testemunhou, admitiu, "
            "assegurou, noticiou, adiantou, argumentou, revelou, avisou, estimou",
            "diz afirma": "alega, garante, sustenta, defende, acredita, relata, assegura, estima",
            "dizem afirmam": "alegam, garantem, sustentam, defendem, acreditam, relatam, estimam",
            "segundo": "conforme, de acordo com",
        }
    ),
}


def reworded(
    tree: Tree, entities: Entities, lang: str, rng: random.Random
) -> tuple[Tree, Entities] | None:
    """None where the sentence has no such word. The new one keeps its place and lemma."""
    nodes = [
        node
        for node in tree.nodes
        if node.word in _RARER[lang] and (node.pos == "VERB" or node.relation in ("mark", "case"))
    ]
    if not nodes:
        return None
    old = rng.choice(nodes)
    new = rng.choice(_RARER[lang][old.word])
    new = new.capitalize() if old.form.istitle() else new

    def moved(offset: int) -> int:
        return offset + (len(new) - len(old.form)) * (offset >= old.end)

    text = tree.text[: old.start] + new + tree.text[old.end :]
    copies = [replace(node, start=moved(node.start), end=moved(node.end)) for node in tree.nodes]
    return Tree(text, copies), [(moved(start), moved(end), label) for start, end, label in entities]
