"""A whole corpus on Ray Data: a folder of Parquet files, filled in as many runs as it takes."""

import hashlib
import logging
import shutil
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec

import tripla
from tripla.errors import InputError, TriplaError, require
from tripla.integrations import ray_parts
from tripla.integrations.ray_parts import Group, JobSettings, written_parts
from tripla.readers.files import DONE_FILE, JOB_FILE
from tripla.readers.streams import name_of
from tripla.schemas import load_schema
from tripla.writers.atomic import SCRATCH_PREFIX, check_local, whole_file

_GROUP_BYTES = 4_000_000
_GROUP_FILES = 2_000
_FRUITLESS_ATTEMPTS = 3


class Job:
    """Every node must see the files, the folder and any model or schema under the same paths."""

    def __init__(self, files: Sequence[Path], folder: Path, settings: JobSettings) -> None:
        check_local(folder)
        self._folder, self._settings = folder.resolve(), settings
        self._name = folder
        self._groups: list[list[str]] = []
        digest, size = hashlib.sha256(), _GROUP_BYTES
        for file in files:
            if not file.is_file() or name_of(file) != str(file):
                raise InputError(f"{name_of(file)}: not a file that Ray's workers can open")
            if file.resolve().is_relative_to(self._folder):
                raise InputError(f"{folder}: is among the inputs; write elsewhere")
            status = file.stat()
            digest.update(f"{file}\0{status.st_size}\0{status.st_mtime_ns}\0".encode())
            if size >= _GROUP_BYTES or len(self._groups[-1]) >= _GROUP_FILES:
                self._groups.append([])
                size = 0
            self._groups[-1].append(str(file))
            size += status.st_size
        for file in sorted(Path(settings.model).glob("*")) if settings.model else ():
            digest.update(f"{file.name}\0{file.stat().st_mtime_ns}\0".encode())
        if settings.schema:
            digest.update(load_schema(settings.schema).digest.encode())
        self._description = {
            "tripla": tripla.__version__,
            "files": digest.hexdigest(),
            **msgspec.structs.asdict(settings),
        }

    def begin(self) -> None:
        """Start the folder, or check that it is this very job's."""
        self._settings.extractor()  # a damaged model is better found here than on every node
        job_file = self._folder / JOB_FILE
        described = msgspec.json.format(msgspec.json.encode(self._description))
        if job_file.exists():
            if job_file.read_bytes() != described:
                raise InputError(
                    f"{self._name}: holds a job with other files or settings; name a new folder"
                )
            return
        if self._folder.is_file() or any(self._folder.glob("[!.]*")):
            raise InputError(f"{self._name}: already exists; name a new or empty folder")
        with whole_file(job_file) as draft:
            draft.write_bytes(described)

    def work_left(self) -> list[Group]:
        parts, whole_groups = written_parts(self._folder)
        return [
            Group(number, files, parts.get(number, set()))
            for number, files in enumerate(self._groups)
            if number not in whole_groups
        ]

    def run(self, workers: int | None, on_part: Callable[[int, int], None]) -> None:
        """Do what is left on the connected cluster, planning afresh whenever a node is lost."""
        ray = require("ray", "ray")
        (self._folder / DONE_FILE).unlink(missing_ok=True)
        fruitless = 0
        while groups := self.work_left():
            cause = "its parts do not appear here: every node needs the same shared folder"
            try:
                for row in self._dataset(groups, workers).iter_rows():
                    on_part(int(row["sentences"]), int(row["facts"]))
            except (ray.exceptions.RayError, TriplaError, OSError) as error:
                cause = str(error).strip().splitlines()[-1]
            fruitless = fruitless + 1 if self.work_left() == groups else 0
            if fruitless == _FRUITLESS_ATTEMPTS:
                raise TriplaError(f"the job on Ray stopped; run it again to go on. Cause: {cause}")

    def _dataset(self, groups: list[Group], workers: int | None) -> Any:
        ray, data = require("ray", "ray"), require("ray.data", "ray")
        context = data.DataContext.get_current()
        context.enable_progress_bars = False
        context.target_max_block_size = context.target_min_block_size = 1  # each part travels alone
        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        # `max_restarts`, below, has no successor yet: that is why the extra stops at Ray 2.63.
        warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")
        cpus = max(1, int(ray.cluster_resources().get("CPU", 1)))
        actors = workers or cpus
        items = [{"group": msgspec.msgpack.encode(group)} for group in groups]
        parts = data.from_items(items, override_num_blocks=min(len(items), 5_000)).map_batches(
            ray_parts.read_batch,
            fn_args=(self._settings, Path.cwd()),
            batch_size=None,
            batch_format="pyarrow",
            compute=data.TaskPoolStrategy(size=min(actors, len(items))),
            # The actors hold every CPU. It also keeps Ray from fusing the two steps, which
            # would leave a huge file to one actor.
            num_cpus=0,
        )
        return parts.map_batches(
            ray_parts.PartWriter,
            fn_constructor_args=(self._settings, self._folder),
            batch_size=None,
            batch_format="pyarrow",
            compute=data.ActorPoolStrategy(
                min_size=1, max_size=actors, initial_size=min(actors, cpus)
            ),
            num_cpus=1,
            # Ray would hold a dead actor's parts until there is a CPU to restart it on.
            max_restarts=0,
            max_task_retries=0,
        )

    def finish(self) -> list[str]:
        """Mark the folder as complete, and give the problems of all its runs."""
        problems = self._folder / ray_parts.PROBLEMS_FOLDER
        for folder in (self._folder, problems):
            for scratch in folder.glob(f"{SCRATCH_PREFIX}*"):  # left by killed workers
                shutil.rmtree(scratch, ignore_errors=True)
        (self._folder / DONE_FILE).touch()
        files = sorted(problems.glob("*.txt"))
        return [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
