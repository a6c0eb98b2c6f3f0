"""A store's routes."""

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import validate

pytest_plugins = ["tests.newsroom"]

EXAMPLES = {
    "/store": {},
    "/store/search": {"question": "Who founded Acme?"},
    "/store/things": {"type": "PER"},
    "/store/thing": {"thing": "Ada Moss"},
    "/store/namesakes": {"thing": "Ada Moss"},
    "/store/mentions": {"thing": "Ada Moss"},
    "/store/facts": {"about": "Acme"},
    "/store/links": {"thing": ["Acme", "Oslo"]},
    "/store/path": {"start": "UN", "end": "Oslo"},
    "/store/excerpt": {"doc": "ben.txt", "start": 0, "end": 5},
}


@pytest.fixture(scope="module")
def client(store_url):
    with httpx.Client(base_url=store_url, timeout=60, trust_env=False) as client:
        yield client


def test_every_route_only_reads_and_fits_its_description(client, store_path):
    before = store_path.read_bytes()
    description = client.get("/openapi.json").json()
    routes = {path: own for path, own in description["paths"].items() if "/store" in path}
    assert routes.keys() == EXAMPLES.keys()
    for path, methods in routes.items():
        assert list(methods) == ["get"]
        answer = client.get(path, params=EXAMPLES[path]).raise_for_status().json()
        schema = methods["get"]["responses"]["200"]["content"]["application/json"]["schema"]
        validate(answer, {**schema, "components": description["components"]})
    assert store_path.read_bytes() == before


def test_facts_are_chosen_and_come_a_page_at_a_time(client):
    def objects(**params):
        answer = client.get("/store/facts", params=params).json()
        assert all(node in answer["things"] for f in answer["items"] for node in f["nodes"])
        return [fact["arguments"][0] for fact in answer["items"]], answer["more"]

    assert objects(subject="Ada Moss", since="2000") == (["Oslo"], False)
    assert objects(about="Ada Moss", hide="asserted") == (["São Paulo"], False)
    assert objects(relation="walk", limit=2, offset=1) == (["Aleton", "Aliton"], True)


def test_an_unclear_name_gets_its_near_matches(client):
    answer = client.get("/store/thing", params={"thing": "Ada Mos"})
    assert answer.status_code == 404
    assert "Ada Moss" in [match["name"] for match in answer.json()["matches"]]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/store/things?limit=100000", "limit"),
        ("/store/facts?hide=rumours", "hide"),
        ("/store/facts?min_confidence=nan", "min_confidence"),
        ("/store/facts?since=yesterday", "yesterday"),
        ("/store/facts?between=Acme", "between"),
        ("/store/search", "question"),
        ("/store/excerpt?doc=ben.txt&start=0&end=9999999", "100,000"),
        ("/store/excerpt?doc=none&start=0&end=9", "none"),
    ],
)
def test_a_wrong_parameter_gets_one_line(client, address, words):
    answer = client.get(address)
    assert answer.status_code == 422 and words in answer.json()["detail"]


@settings(max_examples=15)
@given(text=st.text() | st.sampled_from(['" OR *', "NEAR(", "'; --", "\0", "%"]))
def test_any_text_is_a_safe_query(client, text):
    for path, name in (("search", "question"), ("things", "query"), ("thing", "thing")):
        assert client.get(f"/store/{path}", params={name: text}).status_code in (200, 404)


def test_other_web_pages_get_nothing(client):
    def status(path, **headers):
        return client.get(path, headers=headers).status_code

    for host in ("localhost:1", "127.0.0.1", "[::1]:8000", "books.TEST:443"):
        assert status("/store", host=host) == 200
    for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test:8000", "["):
        assert [status(path, host=host) for path in ("/", "/store", "/store/things")] == [403] * 3
    assert status("/store/things", **{"sec-fetch-site": "same-site"}) == 403
    headers = client.get("/store/things", headers={"origin": "http://other.test"}).headers
    assert "access-control-allow-origin" not in headers
    assert headers["cache-control"] == "no-store"
    assert client.get("/").headers["content-security-policy"] == "frame-ancestors 'none'"


def test_a_file_that_is_no_store_is_one_line_and_is_left_alone(run_tripla, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a store.")
    for name in ("notes.txt", "absent.db"):
        result = run_tripla("serve", tmp_path / name, "--port", 0)
        assert result.returncode == 1 and result.stderr.count("\n") == 1 and name in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
