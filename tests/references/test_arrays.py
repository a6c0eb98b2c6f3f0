import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tripla.references.arithmetic import INPUT_STEP, WEIGHT_STEP, on_grid, product
from tripla.references.arrays import first_alike, keep_first, latest

KEYS = st.integers(0, 4).map(lambda key: key << 40)


@given(st.lists(KEYS, max_size=12), st.lists(st.tuples(KEYS, st.integers(0, 14)), max_size=6))
def test_latest_is_the_last_earlier_place_with_the_key(keys, questions):
    asked, before = np.array(questions, dtype=np.int64).reshape(-1, 2).T
    found = latest(np.array(keys, dtype=np.int64), np.arange(len(keys)), asked, before)
    assert found.tolist() == [
        max((place for place, own in enumerate(keys[:end]) if own == key), default=-1)
        for key, end in questions
    ]


@given(st.lists(KEYS, max_size=40))
def test_the_first_place_of_each_key_is_found_and_kept(keys):
    firsts = [keys.index(key) for key in keys]
    assert first_alike(np.array(keys, dtype=np.int64)).tolist() == firsts
    places, kept = np.array(keys, dtype=np.int64) >> 40, np.full(5, -1)
    keep_first(kept, places, np.arange(len(keys)))
    assert kept[places].tolist() == firsts


@given(st.integers(0, 300), st.integers(1, 120))
def test_a_product_on_the_grid_is_exact(count, width):
    random = np.random.default_rng(count)
    rows = on_grid(random.uniform(-6, 6, (count, width)).astype(np.float32), INPUT_STEP)
    matrix = on_grid(random.uniform(-4, 4, (width, 64)).astype(np.float32), WEIGHT_STEP)
    assert (product(rows, matrix) == rows.astype(float) @ matrix.astype(float)).all()
