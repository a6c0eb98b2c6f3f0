"""The application under Uvicorn."""

import socket
from contextlib import suppress
from functools import partial

import uvicorn
from uvicorn.supervisors import Multiprocess

from tripla.extractor import Extractor
from tripla.server.app import create_app
from tripla.server.connections import TimedProtocol


def serve(listener: socket.socket, extractor: Extractor, max_bytes: int, workers: int) -> None:
    """Answer on `listener` until interrupted."""
    config = uvicorn.Config(
        partial(create_app, extractor, max_bytes),
        factory=True,
        workers=workers,
        http=TimedProtocol,
        ws="none",
        log_level="warning",
        access_log=False,
    )
    with suppress(KeyboardInterrupt):  # the usual way to stop a server, not a failure
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])
