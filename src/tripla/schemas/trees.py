"""Dependency trees, read from the network's states by a linear probe.

The encoder learnt syntax as a side lesson, so three small products recover each word's head,
its function and its kind. `recipes.schemas` fits the probe.
"""

from typing import NamedTuple

import numpy as np

from tripla.tagging.crf import Floats, Ints

# What a word is to its head, and what kind of word it is. Plain numbers keep the loops quick.
FUNCTIONS = (
    "other", "subject", "object", "agent", "oblique", "possessor", "compound", "modifier",
    "apposition", "conjunct", "marker", "relative", "xcomp", "ccomp", "adverbial", "parataxis",
    "particle", "adverb", "auxiliary",
)  # fmt: skip
OTHER, SUBJECT, OBJECT, AGENT, OBLIQUE, POSSESSOR, COMPOUND, MODIFIER, APPOSITION = range(9)
CONJUNCT, MARKER, RELATIVE, XCOMP, CCOMP, ADVERBIAL, PARATAXIS = range(9, 16)
PARTICLE, ADVERB, AUXILIARY = range(16, len(FUNCTIONS))
KINDS = 6
NOUN, ADJECTIVE, VERB, PASSIVE, COPULA = range(1, KINDS)  # after OTHER; verbs come last
REACH = 12  # longer distances between a word and its head share one weight

# OpenBLAS starts threads for a product of more multiplications than this. They would fight the
# worker processes, and tripla must not change the thread count of a program that calls it.
_ONE_THREAD = 1 << 18
_CHOICES = 1 << 16  # of a head, weighed at once


class Tree(NamedTuple):
    """For each token: its head (a root is its own), its function there, and its kind."""

    heads: list[int]
    functions: list[int]
    kinds: list[int]


class Probe(NamedTuple):
    """Each matrix takes states, and has a bias as its last row."""

    as_child: Floats
    as_head: Floats
    labels: Floats  # the word's own function, its children's function, and its kind
    distances: Floats

    def trees(self, states: Floats, lengths: Ints) -> list[Tree]:
        """The tree of each sentence. The likeliest heads are taken, so some form circles."""
        ends = lengths.cumsum()
        starts = ends - lengths
        child, head, labels = (
            affine(states, matrix) for matrix in (self.as_child, self.as_head, self.labels)
        )
        heads = np.empty(len(states), np.intp)
        for length in np.unique(lengths).tolist():
            steps, firsts = np.arange(length), starts[lengths == length]
            nearness = self.distances[(steps - steps[:, None]).clip(-REACH, REACH) + REACH]
            size = max(1, _CHOICES // length**2)
            for at in range(0, len(firsts), size):
                tokens = firsts[at : at + size, None] + steps
                scores = child[tokens] @ head[tokens].transpose(0, 2, 1)
                heads[tokens] = (scores + nearness).argmax(2)
        count = len(FUNCTIONS)
        functions = labels[:, :count] + labels[heads + starts.repeat(lengths), count : 2 * count]
        kinds = labels[:, 2 * count :]
        columns = heads.tolist(), functions.argmax(1).tolist(), kinds.argmax(1).tolist()
        return [
            Tree(columns[0][a:b], columns[1][a:b], columns[2][a:b])
            for a, b in zip(starts.tolist(), ends.tolist(), strict=True)
        ]


def affine(rows: Floats, matrix: Floats) -> Floats:
    """The matrix has a bias as its last row."""
    result = product(rows, matrix[:-1])
    result += matrix[-1]
    return result


def product(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix`, in pieces that stay on the calling thread."""
    size = max(1, _ONE_THREAD // max(1, matrix.size))
    whole = len(rows) - len(rows) % size
    result = np.empty((len(rows), matrix.shape[1]), np.float32)
    pieces = rows[:whole].reshape(whole // size, size, rows.shape[1])
    np.matmul(pieces, matrix, out=result[:whole].reshape(len(pieces), size, matrix.shape[1]))
    np.matmul(rows[whole:], matrix, out=result[whole:])
    return result
