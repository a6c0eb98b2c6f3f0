"""Fits a trained network to a new corpus: other tags, and rows for new words."""

from collections import Counter
from collections.abc import Iterable

import torch
from msgspec.structs import replace

from tripla.document import standard_label
from tripla.tagging.features import word_key
from tripla.training.embedders.base import Embedder
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.network import Network

_MOST_WORDS = 60_000


def frequent_words(sentences: Iterable[list[str]], *, names: bool = True) -> list[str]:
    """The words worth a row. Without `names`, only those that are seen in lower case.

    A small corpus repeats its few names, and a model that knows them by heart learns nothing
    about the next ones.
    """
    forms = Counter(word for words in sentences for word in words)
    counts = Counter[str]()
    for form, count in forms.items():
        counts[word_key(form)] += count
    plain = {word_key(form) for form in forms if names or form == form.lower()}
    # The vocabulary's file has a word a line.
    kept = (k for k, n in counts.most_common() if n > 1 and k in plain and k and k.isprintable())
    return list(kept)[:_MOST_WORDS]


@torch.no_grad()
def adapted(
    old: Network, heads: dict[str, list[str]], words: list[str], embedder: Embedder | None = None
) -> Network:
    """A network with these heads, which starts out as close to `old` as it can be.

    It has `old`'s embedder with rows for these words too, unless another embedder is given.
    """
    embedder = embedder or _with_words(old.embedder, words)
    new = Network(embedder, replace(old.architecture, heads=heads))
    kept = {n: w for n, w in old.state_dict().items() if n.startswith(("layers", "role_head"))}
    new.load_state_dict({n: w for n, w in kept.items() if ".tags." not in n}, strict=False)
    for head in heads.keys() & old.architecture.heads.keys():
        before = {_meaning(tag): row for row, tag in enumerate(old.architecture.heads[head])}
        pairs = [(i, before[m]) for i, m in enumerate(map(_meaning, heads[head])) if m in before]
        rows, origins = torch.tensor([*pairs, (-1, -1)]).T  # the last is the CRF's start and end
        layer = "role_head.tags" if head == "roles" else f"outputs.{head}"
        for name in (f"{layer}.weight", f"{layer}.bias"):
            new.get_parameter(name)[rows[:-1]] = old.get_parameter(name)[origins[:-1]]
        if head in new.crfs:
            moves, known = (network.get_parameter(f"crfs.{head}.weight") for network in (new, old))
            # An exported CRF holds a huge penalty for what is forbidden, which is not a weight.
            moves[rows[:, None], rows] = known[origins[:, None], origins].clamp(-20)
    return new


def _meaning(tag: str) -> str:
    """B-PESSOA goes on from B-PER."""
    return tag[:2] + standard_label(tag[2:]) if tag.startswith(("B-", "I-")) else tag


def _with_words(old: Embedder, words: list[str]) -> Embedder:
    if not isinstance(old, CompactEmbedder):
        return old
    known = set(old.vocabulary.words)
    added = [word for word in words if word not in known]
    new = CompactEmbedder([*old.vocabulary.words, *added])
    # Each new row starts as the one that stood for its word until now.
    stand_ins = old.vocabulary.rows(added)[:, 0].tolist()
    new.rows.weight.copy_(torch.cat([old.table(), old.table()[stand_ins]]))
    return new
