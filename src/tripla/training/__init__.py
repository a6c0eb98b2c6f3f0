"""Everything that makes models. Only this package imports PyTorch."""

import os

# PyTorch compiles a CPU kernel for each shape of batch. Its default caches are too small to keep
# them all, and compiling them again and again takes longer than the training itself.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "50000")
os.environ.setdefault("LRU_CACHE_CAPACITY", "50000")
