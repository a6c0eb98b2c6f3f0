"""A connection to a Ray cluster, or a private one that stays on this machine."""

import logging
import os
import secrets
import site
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tripla.errors import InputError, require

_PRIVATE = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any system: use the loopback address
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",  # or a head node reports that its statistics are off
    "RAY_AUTH_MODE": "token",  # or any user of this machine could run code on the cluster
    "RAY_worker_niceness": "0",  # or any other busy program starves the actors
}


@contextmanager
def ray_session(address: str = "local", cpus: int | None = None) -> Iterator[None]:
    """Must come before the first `import ray`, which reads the environment."""
    local = address == "local"
    with loopback_only() if local else nullcontext():
        ray = require("ray", "ray")
        settings = {"include_dashboard": False, "num_cpus": cpus} if local else {}
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **settings)
        except Exception as error:  # Ray raises this very class when a node is slow to start
            raise InputError(f"cannot use Ray at {address}: {error}") from error
        try:
            yield
        finally:
            ray.shutdown()


@contextmanager
def loopback_only() -> Iterator[None]:
    """Settings under which a cluster started here neither listens nor calls beyond loopback."""
    with tempfile.TemporaryDirectory(prefix="tripla-ray-") as home:
        # Even with statistics off, a head node asks cloud metadata services where it is,
        # unless this file in its home folder tells it.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        homes = {"PYTHONUSERBASE": site.getuserbase(), "HOME": home, "USERPROFILE": home}
        with _environment({**_PRIVATE, **homes, "RAY_AUTH_TOKEN": secrets.token_hex()}):
            yield


@contextmanager
def _environment(settings: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in settings if name in os.environ}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name in settings:
            os.environ.pop(name, None)
        os.environ.update(before)
