"""Matrix products that are the same, bit for bit, in any batch, and that start no threads."""

import numpy as np

from tripla.tagging.crf import Floats

# BLAS keeps a product of fewer multiplications than this on the calling thread.
_ONE_THREAD = 1 << 18
INPUT_STEP, WEIGHT_STEP = 1 / 16, 1 / 256


def on_grid(values: Floats, step: float) -> Floats:
    """The nearest multiples of a power of two. Sums of their products need no rounding."""
    rounded: Floats = np.rint(values * np.float32(1 / step))
    rounded *= np.float32(step)
    return rounded


def product(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix`. Both must lie on a grid, so that the order of the sums cannot matter."""
    tile = max(1, (_ONE_THREAD - 1) // matrix.size)
    if len(rows) <= tile:
        small: Floats = rows @ matrix
        return small
    whole = len(rows) // tile * tile
    result = np.empty((len(rows), matrix.shape[1]), np.float32)
    tiles = result[:whole].reshape(-1, tile, matrix.shape[1])
    np.matmul(rows[:whole].reshape(-1, tile, len(matrix)), matrix, out=tiles)
    np.matmul(rows[whole:], matrix, out=result[whole:])
    return result
