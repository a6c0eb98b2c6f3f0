"""Trains a stand-in for the Google News vectors on raw text, in Google's binary format.

python -m recipes.word2vec RAW_FOLDER OUT.bin [--epochs N]
"""

import argparse
import sys
from pathlib import Path

from gensim.models import Word2Vec

from tripla.corpora.lines import read_lines
from tripla.text.tokens import tokenize
from tripla.writers.atomic import whole_file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("raw", type=Path, help="a folder of .txt or .txt.gz, a paragraph a line")
    parser.add_argument("out", type=Path)
    parser.add_argument("--epochs", type=int, default=3)
    arguments = parser.parse_args()
    paragraphs = [
        list(map(sys.intern, tokenize(line, "en")[0]))
        for path in sorted(arguments.raw.glob("*.txt*"))
        for line in read_lines(path)
    ]
    if not paragraphs:
        parser.error(f"{arguments.raw} has no .txt files")
    # CBOW with negative sampling, as for Google's. One worker makes the result repeat.
    model = Word2Vec(paragraphs, vector_size=300, window=3, epochs=arguments.epochs, workers=1)
    with whole_file(arguments.out) as draft:
        model.wv.save_word2vec_format(str(draft), binary=True)


if __name__ == "__main__":
    main()
