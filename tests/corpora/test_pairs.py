import pytest

from tripla.corpora.pairs import COLUMNS, parse_pairs, read_pairs
from tripla.errors import InputError

ROW = ["1", "2", 'Ana, de a "Acme", saiu.', "Ana", "PER", "de", "Acme", "ORG"]
QUOTED = [*ROW[:2], '"Ana, de a ""Acme"", saiu."', *ROW[3:]]
HEADER, LINE = "\t".join(COLUMNS), "\t".join(ROW)


@pytest.mark.parametrize(
    "lines",
    [
        [LINE],
        [HEADER, "", LINE + "\t\t", "\t\t"],
        ["My pairs", "", HEADER.lower(), LINE],
        [HEADER, "\t".join(QUOTED)],
        [";".join(COLUMNS), ";".join(QUOTED)],
        ["\t".join(COLUMNS[::-1]), "\t".join(ROW[::-1])],
        [HEADER, "Não foi encontrada relacao", LINE],
    ],
)
def test_ways_of_saving_give_the_same_row(lines):
    assert [pair.cells() for pair in parse_pairs("pairs", lines)] == [ROW]


def test_the_tasks_input_has_a_column_fewer_than_its_header(tmp_path):
    path = tmp_path / "input.tsv"
    path.write_text(f"{HEADER}\r\n" + "\t".join(ROW[:5] + ROW[6:]), encoding="utf-8")
    (pair,) = read_pairs(path)
    assert (pair.relation, pair.second, pair.second_label) == ("", "Acme", "ORG")
    with pytest.raises(InputError, match="line 2: this row has no RELATION"):
        read_pairs(path, need_relations=True)


def test_a_short_row_is_named():
    with pytest.raises(InputError, match="pairs, line 2: expected the tab-separated columns"):
        parse_pairs("pairs", [LINE, "1\t2\tAna saiu."])
