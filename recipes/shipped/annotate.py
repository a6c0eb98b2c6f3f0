"""The teach stage: gets a teacher ready, and keeps its analyses of the text in shards."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import torch

from recipes.shipped import portuguese_trees
from recipes.shipped.encoders import Encoder, PretrainedEncoder, StackedEncoder
from recipes.shipped.names.spans import Names
from recipes.shipped.portuguese_lessons import Lessons
from recipes.shipped.portuguese_teacher import PortugueseTeacher, teach
from recipes.shipped.run import NAMES, Run
from tripla.writers.atomic import whole_file

Record = dict[str, Any]
_SHARD = 2000
_MULTILINGUAL_BERT = "google-bert/bert-base-multilingual-cased"


def read_records(work: Path) -> list[Record]:
    shards = sorted((work / "parsed").glob("*.jsonl"))
    return [
        msgspec.json.decode(line) for shard in shards for line in shard.read_bytes().splitlines()
    ]


def _teacher(run: Run) -> Callable[[Sequence[str]], list[Record]]:
    if run.lang == "en":
        from recipes.shipped.english_teacher import EnglishTeacher

        return EnglishTeacher().annotate

    lessons, taught = Lessons(run.corpora), run.work / "teacher.pt"
    torch.manual_seed(0)
    encoder: Encoder
    if run.start and not run.teacher:
        encoder = StackedEncoder(run.start, *run.prior)
    else:
        encoder = PretrainedEncoder(run.teacher or _MULTILINGUAL_BERT)
    teacher = PortugueseTeacher(encoder, lessons.tags, lessons.deprels)
    if not taught.exists():
        if encoder.multilingual and (english := run.work.with_name("en") / NAMES).exists():
            lessons.add_english(msgspec.json.decode(english.read_bytes(), type=Names).taught)
        teach(teacher, lessons.rounds(encoder.rounds), run.work / "teacher-checkpoint.pt")
        with whole_file(taught) as path:
            torch.save({n: p for n, p in teacher.named_parameters() if p.requires_grad}, path)
    teacher.load_state_dict(torch.load(taught, weights_only=True), strict=False)
    return partial(portuguese_trees.annotate, teacher.eval())


def annotate_text(run: Run, sentences: int) -> None:
    """Go on until the shards hold this many sentences."""
    corpora, work = run.corpora, run.work
    done = {record["text"] for record in read_records(work)}
    if len(done) >= sentences:
        return
    annotate = _teacher(run)
    waiting = (text for text in corpora.for_the_teacher() if text not in done)
    while shard := list(dict.fromkeys(islice(waiting, max(0, min(_SHARD, sentences - len(done)))))):
        lines = "".join(json.dumps(record) + "\n" for record in annotate(shard))
        done.update(shard)
        with whole_file(work / "parsed" / f"{len(done):07}.jsonl") as path:
            path.write_text(lines)
        print(f"annotated {len(done)} of {sentences} sentences", flush=True)
