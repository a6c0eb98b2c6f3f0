"""Serve a JSON API and a page, for pasted text and for exploring a store."""

import argparse
import errno
import ipaddress
import socket
import sys
from pathlib import Path

from tripla.cli.options import add_extractor_arguments, extractor_from
from tripla.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "store", nargs="?", type=Path, metavar="STORE", help="a store to explore; it is only read"
    )
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1, this machine only")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
    parser.add_argument(
        "--max-bytes", type=int, metavar="N", help="the largest request; default: 2000000"
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a name by which a store's server may be called, besides localhost and IP addresses",
    )
    add_extractor_arguments(parser)
    # A server's default differs from that of the other commands.
    group = parser.add_argument_group("processes", conflict_handler="resolve")
    group.add_argument("--workers", type=int, default=1, metavar="N", help="default: 1")


def run(arguments: argparse.Namespace) -> int:
    from tripla.server.app import MAX_BYTES, load_models
    from tripla.server.running import ServerSettings, serve
    from tripla.store import Store

    max_bytes = MAX_BYTES if arguments.max_bytes is None else arguments.max_bytes
    if min(max_bytes, arguments.workers) < 1:
        raise InputError("--max-bytes and --workers must be above 0")
    extractor = extractor_from(arguments)
    hosts = tuple(arguments.allow_host)
    if arguments.store:
        with Store(arguments.store, read_only=True) as store:
            store.counts()  # a file that is no store stops the start
        hosts += (arguments.host,)
    with _listen(arguments.host, arguments.port) as listener:
        load_models(extractor)
        host, port = listener.getsockname()[:2]
        if not ipaddress.ip_address(host).is_loopback:
            harm = "read the whole store" if arguments.store else "use this server"
            print(f"tripla: other machines can {harm}, with no password", file=sys.stderr)
        host = f"[{host}]" if ":" in host else host
        print(f"tripla: serving on http://{host}:{port} (Ctrl-C stops it)", file=sys.stderr)
        serve(
            listener,
            ServerSettings(extractor, max_bytes, arguments.store, hosts),
            arguments.workers,
        )
    return 0


def _listen(host: str, port: int) -> socket.socket:
    """Bound here, not by Uvicorn, so that a failure is one line and port 0 can be reported."""
    if not 0 <= port <= 65535:
        raise InputError(f"--port {port} is not from 0 to 65535")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use: choose another with --port") from error
        raise InputError(f"cannot listen on {host} port {port}: {error.strerror}") from error
    # Connections inherit this. Without it each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
