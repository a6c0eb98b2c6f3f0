"""Chooses the pairs of ordinary text that stand against a user's few examples."""

import random
from collections import Counter

import numpy as np
import torch
from msgspec.structs import replace

from recipes.schemas.student import Student
from recipes.schemas.taught import UNKNOWN
from tripla.schemas.classifier import Matrix
from tripla.schemas.shipped import Background

_PAIRS, _OF_A_PATH, _WORDS = 7000, 12, 2
_STEPS = 8  # to 1, in a stored context: coarse numbers compress well


def background_of(student: Student) -> Background:
    """Links with short paths, mostly from unlabelled prose. No path is too common."""
    every, seen, rows = student.lessons.links, Counter[object](), []
    unlabelled = student.lessons.targets.max((1, 2)) == UNKNOWN
    for row in random.Random(0).sample(range(len(every)), len(every)):
        link = every[row]
        seen[path := (link.subject, link.object, link.roles, link.words)] += 1
        if len(link.words) <= _WORDS and seen[path] <= (_OF_A_PATH if unlabelled[row] else 1):
            rows.append(row)
    rows = rows[:_PAIRS]
    with torch.inference_mode():
        contexts = student.contexts(np.array(rows)).numpy()
    links = []
    for link in map(every.__getitem__, rows):
        subject, target = (head.rpartition(" ")[2] for head in link.heads)
        links.append(replace(link, heads=(subject, target)))
    return Background(links, Matrix.of((contexts * _STEPS).round() / _STEPS))
