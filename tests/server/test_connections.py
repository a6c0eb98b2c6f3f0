import json
import socket
import sys
import threading
from contextlib import contextmanager

import pytest
import uvicorn

from benchmarks.server_load import running_server
from tripla.extractor import Extractor
from tripla.server.app import create_app
from tripla.server.connections import TimedProtocol

HEAD = b"POST /extract HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
UNFINISHED = [b"", HEAD[:30], HEAD % 100 + b'{"texts": ']


def sent(port, data):
    client = socket.create_connection(("127.0.0.1", port), timeout=60)
    client.sendall(data)
    return client


def request(text):
    body = json.dumps({"texts": [text]}).encode()
    return HEAD % len(body) + body


@contextmanager
def impatient_server(extractor):
    class Impatient(TimedProtocol):
        patience = 1.0

    config = uvicorn.Config(create_app(extractor), http=Impatient, ws="none", log_level="warning")
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def test_stalled_clients_are_dropped_but_slow_work_is_not():
    dropped = threading.Event()

    class Slow(Extractor):
        def batch(self, sources, check):
            assert dropped.wait(60)
            return super().batch(sources)

    with impatient_server(Slow("en")) as port, sent(port, request("Ada left.")) as waiting:
        for client in [sent(port, data) for data in UNFINISHED]:
            with client:
                assert client.recv(1) == b""
        dropped.set()
        assert waiting.recv(12) == b"HTTP/1.1 200"


def test_an_abandoned_request_stops(capfd):
    started, stopped = threading.Event(), threading.Event()

    class Endless(Extractor):
        def batch(self, sources, check):
            started.set()
            for _ in range(1200):
                try:
                    super().batch(sources, check)
                except BaseException:
                    stopped.set()
                    raise
                stopped.wait(0.05)

    with impatient_server(Endless("en")) as port:
        with sent(port, request("Ada left.")):
            assert started.wait(60)
        assert stopped.wait(60)
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_stalled_clients_do_not_block_sigterm():
    with running_server("--lang", "en") as (server, port):
        clients = [sent(port, data) for data in UNFINISHED]
        with sent(port, request("Ada left.")) as last:
            assert last.recv(12) == b"HTTP/1.1 200"
        server.terminate()
        server.wait(60)
        assert "Traceback" not in server.stderr.read()
        for client in clients:
            client.close()
