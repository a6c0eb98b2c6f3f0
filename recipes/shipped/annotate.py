"""The teach stage: gets a teacher ready, and keeps its analyses of the text in shards."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from recipes.shipped.corpora import Corpora
from tripla.writers.atomic import whole_file

Record = dict[str, Any]
_SHARD = 2000


def read_records(work: Path) -> list[Record]:
    shards = sorted((work / "parsed").glob("*.jsonl"))
    return [json.loads(line) for shard in shards for line in shard.read_bytes().splitlines()]


def _teacher(corpora: Corpora, work: Path) -> Callable[[Sequence[str]], list[Record]]:
    if corpora.lang == "en":
        from recipes.shipped.english_teacher import EnglishTeacher

        return EnglishTeacher().annotate

    import torch

    from recipes.shipped.portuguese_lessons import Lessons
    from recipes.shipped.portuguese_teacher import PortugueseTeacher, teach
    from recipes.shipped.portuguese_trees import annotate

    taught = work / "teacher.pt"
    if not taught.exists():
        lessons = Lessons(corpora)
        torch.manual_seed(0)
        teacher = PortugueseTeacher(lessons.tags, lessons.deprels)
        teach(teacher, lessons.rounds(), work / "teacher-checkpoint.pt")
        weights = {name: p for name, p in teacher.named_parameters() if p.requires_grad}
        with whole_file(taught) as path:
            torch.save({"labels": [lessons.tags, lessons.deprels], "weights": weights}, path)
    saved = torch.load(taught, weights_only=True)
    teacher = PortugueseTeacher(*saved["labels"])
    teacher.load_state_dict(saved["weights"], strict=False)
    return partial(annotate, teacher.eval())


def annotate_text(corpora: Corpora, work: Path, sentences: int) -> None:
    """Go on until the shards hold this many sentences."""
    done = {record["text"] for record in read_records(work)}
    if len(done) >= sentences:
        return
    annotate = _teacher(corpora, work)
    waiting = (text for text in corpora.for_the_teacher() if text not in done)
    while shard := list(dict.fromkeys(islice(waiting, max(0, min(_SHARD, sentences - len(done)))))):
        lines = "".join(json.dumps(record) + "\n" for record in annotate(shard))
        done.update(shard)
        with whole_file(work / "parsed" / f"{len(done):07}.jsonl") as path:
            path.write_text(lines)
        print(f"annotated {len(done)} of {sentences} sentences", flush=True)
