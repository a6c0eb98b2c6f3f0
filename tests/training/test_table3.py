import json
import shutil

from recipes import ni_table3


def test_the_table_trains_each_row_once(relations_file, tmp_path, capsys):
    for name in ("wiki.train", "newswire.train", "dev", "test", "wiki.test", "newswire.test"):
        shutil.copy(relations_file, tmp_path / f"{name}.oie.conll")
    (tmp_path / "glove.txt").write_text("ana 1 0\nsold 0 1\n")
    work = tmp_path / "work"
    options = ["--data", tmp_path, "--work", work, "--glove", tmp_path / "glove.txt"]
    command = [*map(str, options), "--epochs", "glove=2"]

    assert ni_table3.main([*command, "--only", "nts-glove"]) == 0
    assert ni_table3.main(command) == 0

    assert capsys.readouterr().err.count("== nts-glove") == 1
    results = json.loads((work / "results.json").read_text())
    assert {name: row["epochs"] for name, row in results.items()} == {
        "single-glove": 2,
        "nts-glove": 2,
    }
    assert "| NTS-ELMo | 0.89 / 0.69 / 0.77 / 83.6 | not run |" in (work / "tables.md").read_text()
    assert (work / "chart.png").read_bytes().startswith(b"\x89PNG")
