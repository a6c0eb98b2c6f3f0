import datetime

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tripla.readers import read_paths


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def formula(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


BODIES = {
    "Rent 700": run("Rent ")
    + run("500 ", "<w:dstrike/>")
    + run("700", '<w:strike w:val="false"/>'),
    "Fee 9": run("Fee ") + run("8", '<w:rStyle w:val="Repealed"/>') + run("9"),
    "Kept": run("Kept", '<w:rStyle w:val="Repealed"/><w:strike w:val="0"/>'),
    "In 1903 it": run("In 1903") + run("2", '<w:position w:val="8"/>') + run(" it"),
    "5 μg ± 1": run("5 ")
    + run("m", '<w:rFonts w:ascii="Symbol"/>')
    + run("g ")
    + '<w:r><w:sym w:font="Symbol" w:char="F0B1"/></w:r>'
    + run(" 1"),
    "10⁶ or 2 1/2": f"<m:oMath><m:sSup><m:e>{formula(10)}</m:e><m:sup>{formula(6)}</m:sup></m:sSup>"
    f"{formula(' or 2')}"
    f"<m:f><m:num>{formula(1)}</m:num><m:den>{formula(2)}</m:den></m:f></m:oMath>",
    "never": run("nev") + "<w:r><w:softHyphen/></w:r>" + run("e\xadr"),
    "Out side\n\nBoxed": run("Out ")
    + f"<w:r><w:pict><w:txbxContent><w:p>{run('Boxed')}</w:p></w:txbxContent></w:pict></w:r>"
    + run("side"),
}


def read(document, tmp_path):
    document.save(tmp_path / "a.docx")
    [source] = read_paths([tmp_path / "a.docx"])
    return source


def test_runs_as_word_shows_them(tmp_path):
    document = docx.Document()
    struck = document.styles.add_style("Struck", WD_STYLE_TYPE.CHARACTER)
    struck.font.strike = True
    document.styles.add_style("Repealed", WD_STYLE_TYPE.CHARACTER).base_style = struck
    document.styles.add_style("Secret", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    document.add_paragraph("No.", "Secret")
    row = document.add_table(1, 1).rows[0]
    row.cells[0].text = "No."
    row._tr.get_or_add_trPr().append(parse_xml(f"<w:del {nsdecls('w')}/>"))
    for body in BODIES.values():
        document.element.body.append(parse_xml(f"<w:p {nsdecls('w', 'm')}>{body}</w:p>"))
    assert read(document, tmp_path).text == "\n\n".join(BODIES)


@pytest.mark.parametrize(
    ("stated", "expected"), [(True, ("Lease", "2024-05-02")), (False, ("The mill", None))]
)
def test_title_and_date(tmp_path, stated, expected):
    document = docx.Document()
    document.add_heading("The mill", 0)
    if stated:
        document.core_properties.title = "Lease"
        document.core_properties.created = datetime.datetime(2024, 5, 2)
    source = read(document, tmp_path)
    assert (source.title, source.date) == expected
