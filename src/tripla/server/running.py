"""The application under Uvicorn."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from tripla.extractor import Extractor
from tripla.server.app import create_app
from tripla.server.connections import TimedProtocol
from tripla.store import Store


@dataclass(frozen=True)
class ServerSettings:
    """What each of the server's processes makes its application from."""

    extractor: Extractor
    max_bytes: int
    store: Path | None
    hosts: tuple[str, ...]

    def app(self) -> FastAPI:
        store = Store(self.store, read_only=True) if self.store else None
        return create_app(self.extractor, self.max_bytes, store=store, hosts=self.hosts)


def serve(listener: socket.socket, settings: ServerSettings, workers: int) -> None:
    """Answer on `listener` until interrupted."""
    config = uvicorn.Config(
        settings.app,
        factory=True,
        workers=workers,
        http=TimedProtocol,
        ws="none",
        timeout_worker_healthcheck=60,  # on a busy machine, a worker takes over 5 s to start
        log_level="warning",
        access_log=False,
    )
    with suppress(KeyboardInterrupt):  # the usual way to stop a server, not a failure
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])
