#!/usr/bin/env bash
# Writes a release's fixtures with that release's own code: write.sh CHECKOUT FOLDER.
# Run it once for each release, and never again on a folder that is committed.
set -euo pipefail
checkout=$(cd "$1" && pwd)
mkdir -p "$2" && cd "$2"
export PYTHONPATH="$checkout/src"
tripla() { python -m tripla "$@"; }

cp "$checkout/examples/article.txt" "$checkout/examples/artigo.txt" .
tripla extract article.txt artigo.txt -o facts.jsonl
tripla extract article.txt artigo.txt -o facts.parquet

tripla extract article.txt -o train.jsonl
echo '{"width": 14, "layers": 1, "epochs": 80, "dropout": 0.1, "learning_rate": 0.01}' > small.json
tripla train facts --train train.jsonl --settings small.json --out compact
tripla extract article.txt --model compact -o compact.jsonl

tripla tag artigo.txt | awk -F'\t' '
    /^$/ { print }
    $1 ~ /^[0-9]+$/ { print $2, match($10, /NER=[^|]+/) ? substr($10, RSTART + 4, RLENGTH - 4) : "O" }
' | sed 's/-ORG$/-ORGANIZACAO/; s/-PER$/-PESSOA/' > train.conll
tripla train entities --method crf --train train.conll --out crf
tripla extract artigo.txt --model crf -o crf.jsonl

head -n 41 "$checkout/recipes/relations/train.tsv" > pairs.tsv
tripla train rules --train pairs.tsv --out rules.txt
tripla train rules --train pairs.tsv --out ranker --method ranker
tripla relate pairs.tsv --model rules.txt -o rules.tsv
tripla relate pairs.tsv --model ranker -o ranker.tsv
rm train.jsonl train.conll small.json
