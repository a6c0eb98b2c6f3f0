"""The CRF against the enumeration of all paths."""

from itertools import pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tripla.tagging.crf import FORBIDDEN, Forward, Ragged, best_paths, path_scores
from tripla.tagging.schemes import LIST_TAGS, ROLE_TAGS, allowed_transitions, span_tags
from tripla.training.crf import Crf

SCHEMES = [("entities", span_tags(["PER"])), ("lists", LIST_TAGS)]
batches = st.tuples(
    st.sampled_from(SCHEMES),
    st.lists(st.integers(1, 4), min_size=1, max_size=4),
    st.integers(0, 1000),
    st.sampled_from([1, 20]),
)


def make(case):
    (head, tags), lengths, seed, spread = case
    rng = np.random.default_rng(seed)
    allowed = allowed_transitions(head, tags)
    moves = np.where(allowed, rng.normal(size=allowed.shape), FORBIDDEN)
    return rng.normal(size=(sum(lengths), len(tags))) * spread, moves, Ragged(lengths)


def all_paths(scores, moves):
    return {
        path: sum(scores[i, tag] for i, tag in enumerate(path))
        + sum(moves[a, b] for a, b in pairwise((-1, *path, -1)))
        for path in product(range(scores.shape[1]), repeat=len(scores))
    }


@given(batches)
def test_best_paths_sums_and_marginals_match_enumeration(case):
    scores, moves, batch = make(case)
    best, forward = best_paths(scores, moves, batch), Forward(scores, moves, batch)
    expected = forward.expectations()
    counts = np.zeros_like(moves)
    for index, (start, end) in enumerate(zip(batch.starts, batch.ends, strict=True)):
        paths = all_paths(scores[start:end], moves)
        assert tuple(best[start:end]) == max(paths, key=paths.get)
        assert path_scores(scores, moves, batch, best)[index] == pytest.approx(max(paths.values()))
        log_partition = np.logaddexp.reduce(list(paths.values()))
        assert forward.log_partition[index] == pytest.approx(log_partition)
        marginals = np.zeros_like(scores[start:end])
        for path, score in paths.items():
            marginals[range(len(path)), path] += np.exp(score - log_partition)
            for move in pairwise((-1, *path, -1)):
                counts[move] += np.exp(score - log_partition)
        np.testing.assert_allclose(expected.marginals[start:end], marginals, atol=1e-9)
    np.testing.assert_allclose(expected.transitions, counts, atol=1e-9)


def test_a_forbidden_path_never_wins_however_it_scores():
    tags = span_tags(["PER"])
    moves = np.where(allowed_transitions("entities", tags), 0.0, FORBIDDEN)
    scores = np.array([[1.0, 0.0, 90.0], [0.0, 0.0, 90.0]])
    assert [tags[tag] for tag in best_paths(scores, moves, Ragged([2]))] == ["B-PER", "I-PER"]


def test_a_long_sequence_does_not_underflow():
    moves = np.where(allowed_transitions("roles", ROLE_TAGS), 0.0, FORBIDDEN)
    scores = np.random.default_rng(0).normal(size=(2000, len(ROLE_TAGS))) * 40
    marginals = Forward(scores, moves, Ragged([2000])).expectations().marginals
    np.testing.assert_allclose(marginals.sum(1), 1)


def test_the_training_gradient_is_that_of_the_enumerated_loss():
    torch.manual_seed(0)
    crf = Crf("entities", span_tags(["PER"]))
    torch.nn.init.normal_(crf.weight)
    scores, gold = torch.randn(5, 3, requires_grad=True), np.array([1, 2, 0, 0, 1])
    slow = 0
    for part in (slice(0, 3), slice(3, 5)):
        paths = all_paths(scores[part], crf.transitions())
        slow += torch.stack(list(paths.values())).logsumexp(0) - paths[tuple(gold[part])]
    fast = crf.loss(scores, Ragged([3, 2]), gold)
    torch.testing.assert_close(fast, slow)
    wanted = (scores, crf.weight)
    torch.testing.assert_close(torch.autograd.grad(fast, wanted), torch.autograd.grad(slow, wanted))


@given(batches)
def test_a_partial_label_counts_every_path_that_agrees_with_it(case):
    scores, moves, batch = make(case)
    crf = Crf(*case[0])
    crf.weight.data = torch.tensor(moves, dtype=torch.float32)
    allowed = best_paths(scores, moves, batch)[:, None] == np.arange(scores.shape[1])
    allowed[::2, :2] = True
    expected = 0
    for start, end in zip(batch.starts, batch.ends, strict=True):
        paths = all_paths(scores[start:end], moves)
        agreeing = [s for path, s in paths.items() if allowed[range(start, end), path].all()]
        expected += np.logaddexp.reduce(list(paths.values())) - np.logaddexp.reduce(agreeing)
    loss = crf.loss(torch.tensor(scores), batch, allowed)
    assert loss.item() == pytest.approx(expected, abs=1e-2)
