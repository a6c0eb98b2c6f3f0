import json
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import validate

from benchmarks.server_load import running_server
from tripla.extractor import Extractor, extract
from tripla.server.app import create_app

ENGLISH, PORTUGUESE = "Joe Biden visited Paris.", "A empresa comprou uma fábrica em Lisboa."
GERMAN = "Die Regierung hat das Gesetz nicht beschlossen, weil sich die Länder nicht einig sind."


def call(port, path, body=None):
    """A dict is sent as JSON, and an iterator in chunks."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, data)
        response = connection.getresponse()
        return response.status, json.loads(response.read())


def test_a_batch_gives_what_the_library_gives(port):
    status, answer = call(port, "/extract", {"texts": [ENGLISH, "", PORTUGUESE]})
    english, empty, portuguese = answer["documents"]
    assert (status, answer["problems"], empty["sentences"]) == (200, [], [])
    for document, text in ((english, ENGLISH), (portuguese, PORTUGUESE)):
        facts = document["sentences"][0]["facts"]
        assert facts and facts == extract(text).to_dict()["sentences"][0]["facts"]


def test_a_request_can_overrule_the_settings(port):
    body = {"texts": [f"{ENGLISH} {ENGLISH}"], "lang": "pt", "lines": True}
    (sentence,) = call(port, "/extract", body)[1]["documents"][0]["sentences"]
    assert sentence["lang"] == "pt"


@pytest.mark.parametrize(("path", "key"), [("/extract", "documents"), ("/graph", "edges")])
def test_answers_fit_the_openapi_description(port, path, key):
    description = call(port, "/openapi.json")[1]
    operation = description["paths"][path]["post"]
    example = operation["requestBody"]["content"]["application/json"]["example"]
    answer = call(port, path, example)[1]
    schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
    validate(answer, {**schema, "components": description["components"]})
    assert answer[key]


def test_a_third_language_is_named(port):
    status, answer = call(port, "/extract", {"texts": [ENGLISH, GERMAN]})
    assert status == 200
    assert answer["problems"][0].startswith("texts[1] has text in another language (de)")
    status, answer = call(port, "/extract", {"texts": [GERMAN]})
    assert status == 422 and "(de)" in answer["detail"]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b'{"texts": ["Ada', 400, "truncated"),
        (b"", 400, "send UTF-8 JSON"),
        ('{"texts": ["São"]}'.encode("cp1252"), 400, "UTF-8"),
        (b'{"texts": ["\\ud83d alone"]}', 400, "JSON"),
        ({"text": "Ada"}, 422, "unknown field `text`"),
        ({"texts": [7]}, 422, "texts[0]"),
        ({"texts": [], "lang": "fr"}, 422, "lang"),
        ({"texts": [], "min_confidence": 2}, 422, "min_confidence"),
        ({"texts": [""] * 10_001}, 422, "10000"),
        ({"texts": ["a" * 50_000]}, 413, "50,000 bytes"),
        (iter([b'{"texts": ["', *[b"a" * 10_000] * 6, b'"]}']), 413, "50,000 bytes"),
    ],
)
def test_bad_requests_are_explained(port, body, status, words):
    answer = call(port, "/extract", body)
    assert answer[0] == status and words in answer[1]["detail"]
    assert call(port, "/health")[1]["status"] == "ok"


@given(texts=st.lists(st.text(), max_size=3))
def test_any_texts_come_back_whole_and_in_order(port, texts):
    answer = call(port, "/extract", {"texts": texts, "lang": "en"})[1]
    assert [document["text"] for document in answer["documents"]] == texts


def test_long_requests_do_not_hold_up_a_short_one():
    started, finish = threading.Semaphore(0), threading.Event()

    class Stalling(Extractor):
        def batch(self, sources, check):
            if len(sources[0].text) > 1000:
                started.release()
                assert finish.wait(60)
            return super().batch(sources)

    with TestClient(create_app(Stalling("en"))) as client, ThreadPoolExecutor(6) as pool:
        long = [
            pool.submit(client.post, "/extract", json={"texts": [" " * 30_000]}) for _ in "12345"
        ]
        try:
            assert started.acquire(timeout=60) and started.acquire(timeout=60)
            assert client.post("/extract", json={"texts": [ENGLISH]}).status_code == 200
            assert not any(request.done() for request in long)
        finally:
            finish.set()
        assert [request.result().status_code for request in long] == [200] * 5


def test_a_port_in_use_is_one_line(port, run_tripla):
    result = run_tripla("serve", "--port", port)
    assert result.returncode == 1
    assert result.stderr == f"tripla: port {port} is in use: choose another with --port\n"


def test_several_workers_answer_under_a_schema_and_stop_quietly():
    with running_server("--workers", "2", "--lang", "en", "--schema", "general") as (server, port):
        edges = call(port, "/graph", {"texts": ["Steve Jobs founded Apple."]})[1]["edges"]
        assert {edge["typed"] for edge in edges} == {False, True}
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 0
