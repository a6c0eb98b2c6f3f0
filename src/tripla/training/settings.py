"""What can be set about a training run."""

import msgspec


class Settings(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """The defaults are those of Ni et al. for static vectors."""

    epochs: int = 100
    patience: int = 10  # epochs without a better dev score before stopping; 0 never stops
    learning_rate: float = 0.01
    embedder_learning_rate: float = 0.0  # 0 is the same as `learning_rate`
    decay: bool = False  # warm up, hold, then fall to zero
    weight_decay: float = 0.0001
    batch_size: int = 50
    batch_words: int = 0  # if set, batches of about this many words, all of one sentence length
    dropout: float = 0.3
    max_gradient_norm: float = 5.0
    seed: int = 0
    device: str = "auto"
