import asyncio
import json
import os
import sys

import pytest

from tests.threads import in_a_thread
from tripla.cli.main import main

QUESTION = "Where was the founder of the company that Northwind bought born?"


@pytest.fixture
def tripla(capfd):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capfd.readouterr()

    return run


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_pipes(run_tripla, tmp_path):
    store = tmp_path / "store.db"
    extracted = run_tripla("extract", "--text", "Ann Moss founded Northwind.").stdout
    assert lines(run_tripla("add", store, stdin=extracted).stdout)[0]["new"] == 1
    first, second = lines(run_tripla("search", store, stdin="Who is Ann Moss?\n\nzzz\n").stdout)
    assert list(first["passages"][0]) == ["doc", "start", "end", "text", "score", "via"]
    assert second == {"question": "zzz", "passages": []}
    assert [file.name for file in tmp_path.iterdir()] == ["store.db"]


@pytest.mark.parametrize("question", [["Northwind"], ["--", "-Northwind"]])
def test_options_may_come_before_the_question(tripla, news, question):
    assert len(lines(tripla("search", news, "-k", 1, *question)[1])[0]["passages"]) == 1


def test_queries(tripla, news):
    fact = lines(tripla("facts", news, "--subject", "Northwind", "--relation", "buy")[1])[0]
    assert (fact["time"], fact["names"][fact["subjects"][0]]) == ("2021-03", "Northwind")
    assert lines(tripla("about", news, "Ann Moss")[1])[0]["time"] == "1975"
    route = lines(tripla("path", news, "Northwind", "Ann Moss")[1])[0]
    assert route["nodes"][1]["name"] == "Halden Robotics"
    status, output, errors = tripla("about", news, "Ann Mos")
    assert (status, output, errors.count("\n")) == (1, "", 1) and "Ann Moss" in errors


def test_a_table_with_titles_dates_and_aliases(tripla, tmp_path):
    store, table, rules, gold = (tmp_path / n for n in ("s.db", "t.csv", "rules.txt", "gold.jsonl"))
    table.write_text("key,head,day,text\n7,Takeover,2020-05-04,Northwind bought Contoso today.\n")
    columns = "--id-column", "key", "--title-column", "head", "--date-column", "day"
    assert tripla("add", store, table, *columns)[0] == 0
    hit = lines(tripla("search", store, "takeover")[1])[0]["passages"][0]
    assert (hit["doc"], hit["title"], hit["date"]) == ("7", "Takeover", "2020-05-04")
    rules.write_text("Northwind Traders = Northwind\n")
    tripla("add", store, "--aliases", rules)
    assert "Northwind Traders" in tripla("about", store, "Northwind")[1]
    gold.write_text('{"question": "Who bought Contoso?", "gold": [7]}\n')
    scores = lines(tripla("evaluate", "search", store, gold, "--json")[1])[0]
    assert scores["tripla"] == scores["BM25"] == {"recall@2": 1, "recall@5": 1}
    assert lines(tripla("remove", store, "7")[1]) == [{"removed": "7"}]
    assert "lacks 1 gold" in tripla("evaluate", "search", store, gold)[2]


def test_tables_keep_text_harmless(tripla, tmp_path):
    from tripla import Source
    from tripla.store import Store

    with Store(tmp_path / "s.db") as store:
        store.add(Source("\x1b[2J[red]", "Northwind bought Contoso in [bold]Leeds\x1b]0;x\x07."))
    for command in (["search", "Leeds"], ["about", "Northwind"], ["path", "Northwind", "Contoso"]):
        output = tripla(command[0], store.file, *command[1:], "--format", "table")[1]
        assert "\x1b" not in output and "\x07" not in output and r"\x1b[2J[red]" in output


def test_a_mistake_makes_no_store(tripla, tmp_path):
    assert tripla("remove", tmp_path / "typo.db", "a")[0] == 1
    assert tripla("add", tmp_path / "new.db", tmp_path / "missing.txt")[0] == 1
    assert not list(tmp_path.iterdir())


def test_mcp_with_the_sdk_s_client(news):
    from mcp import Client, StdioServerParameters

    arguments = ["-m", "tripla", "mcp", str(news)]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))

    async def talk():
        async with Client(server) as client:

            async def call(tool, **arguments):
                return (await client.call_tool(tool, arguments)).structured_content

            tools = (await client.list_tools()).tools
            assert len(tools) == 6 and all(tool.annotations.read_only_hint for tool in tools)
            hit = (await call("search", question=QUESTION, k=1))["passages"][0]
            assert (await call("excerpt", doc=hit["doc"], start=0))["text"] == hit["text"]
            assert (await call("about", name="Ann Moss", limit=1))["total"] > 1
            facts = (await call("facts", status="attributed"))["facts"]
            assert facts and all(fact["fact"].startswith("[attributed") for fact in facts)
            assert len((await call("path", first="Northwind", second="Ann Moss"))["routes"][0]) == 2
            assert (await call("find", words="moss"))["things"][0]["name"] == "Ann Moss"
            wrong = await client.call_tool("about", {"name": "Ann Mos"})
            assert wrong.is_error and "Ann Moss" in wrong.content[0].text

    in_a_thread(asyncio.run, talk())


def test_langchain_retriever(news):
    from tripla.integrations.retrievers.langchain import TriplaRetriever

    retriever = TriplaRetriever(store=news, k=3)
    documents = retriever.invoke(QUESTION)
    assert len(documents) == 3 and any("Dunedin" in each.page_content for each in documents)
    assert documents[0].metadata["via"][0] == "Northwind"
    assert in_a_thread(asyncio.run, retriever.ainvoke(QUESTION, k=1)) == documents[:1]


def test_llamaindex_retriever(news):
    from tripla.integrations.retrievers.llamaindex import TriplaIndexRetriever

    retriever = TriplaIndexRetriever(news, similarity_top_k=3)
    nodes = retriever.retrieve(QUESTION)
    assert len(nodes) == 3 and any("Dunedin" in node.text for node in nodes)
    assert [n.node_id for n in in_a_thread(asyncio.run, retriever.aretrieve(QUESTION))] == [
        n.node_id for n in nodes
    ]
