import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from tripla.errors import InputError
from tripla.readers import read_paths, streams
from tripla.readers.html import html_prose
from tripla.readers.markdown import markdown_prose
from tripla.readers.reflow import Line, reflow


def html_text(html, name):
    return html_prose(html, name).text


def markdown_text(markdown, name):
    return markdown_prose(markdown, name).text


def test_html_gives_prose_only():
    html = """<?xml version="1.0" encoding="iso-8859-1"?><title>News</title><style>p {}</style>
        <script>if (a < b) alert("<p>No.</p>")</script><!-- No. --><h1>Mills</h1>
        <p>Ac<b>me</b> sold
           the mill &amp; <del>no </del>caf&eacute;.<sup><a href="#note">[1]</a></sup>
        <p hidden>No.<p>É<br>já<ul><li>One<li>Two</ul><table><td>A<td>B</table></html>After"""
    assert html_text(html, "a").split("\n\n") == [
        *("News", "Mills", "Acme sold the mill & café.", "É\njá", "One", "Two", "A", "B", "After")
    ]


def test_deep_html_loses_nothing():
    assert html_text("<div>" * 5000 + "Deep." + "</div>" * 5000 + "End.", "a") == "Deep.\n\nEnd."


def test_markdown_gives_prose_only():
    markdown = (
        "---\ntitle: x\n---\n# Mills\n[Acme](http://a.example) *sold*\nthe `mill`.\n\n"
        "```\ncode()\n```\n- One\n\n|A|B|\n|-|-|\n"
    )
    assert markdown_text(markdown, "a") == "Mills\n\nAcme sold the mill.\n\nOne\n\nA\n\nB"


def test_markdown_too_deep_to_read_says_so():
    assert markdown_text("> " * 150 + "Deep.", "a") == "Deep."
    with pytest.raises(InputError, match="too deeply"):
        markdown_text("> " * 300 + "Deep.", "a")


def test_docx_with_a_table_and_tracked_changes(tmp_path):
    document = docx.Document()
    document.add_heading("Mills")
    paragraph = document.add_paragraph("Acme ")._p
    for xml in (
        "<w:del {}><w:r><w:delText>bought</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>sold\tit.</w:t></w:r></w:ins>",
    ):
        paragraph.append(parse_xml(xml.format(nsdecls("w")).replace("\t", " ")))
    document.add_table(1, 1).cell(0, 0).text = "João\tsaiu."
    document.save(tmp_path / "a.docx")
    [source] = read_paths([tmp_path / "a.docx"])
    assert source.text == "Mills\n\nAcme sold it.\n\nJoão saiu."


def test_docx_that_unpacks_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "MAX_DOCUMENT_BYTES", 10_000)
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 100_000)
    with pytest.raises(InputError, match="over the limit"):
        list(read_paths([tmp_path / "a.docx"]))


def save_pdf(path, pages):
    """Lines that start with `#` are headings. A page that is None is a picture."""
    canvas = Canvas(str(path))
    for number, lines in enumerate(pages, 1):
        if lines is None:
            canvas.drawInlineImage(Image.new("L", (8, 8)), 0, 0)
        else:
            canvas.drawString(72, 800, "Annual report")
            for row, line in enumerate(lines):
                canvas.setFont("Helvetica", 16 if line.startswith("#") else 12)
                canvas.drawString(72, 750 - 15 * row, line.lstrip("#"))
            canvas.drawString(300, 40, str(number))
        canvas.showPage()
    canvas.save()


def test_pdf_lines_are_mended_and_pages_kept(tmp_path):
    first = [
        "#The mills of the whole northern region",
        "Acme bought a well-",
        "known mill from the govern-",
        "ment and then sold it to",
    ]
    second = ["Ola in the spring of 1999.", "", "João mudou-", "se para o Porto."]
    save_pdf(tmp_path / "a.pdf", [first, second])
    [source] = read_paths([tmp_path / "a.pdf"])
    assert source.text.split("\n\n") == [
        "Annual report",
        "The mills of the whole northern region",
        "Acme bought a well-known mill from the government and then sold it to Ola in the spring "
        "of 1999.",
        "João mudou-se para o Porto.",
    ]
    assert source.pages == (0, source.text.index("Ola"))


def test_a_scan_says_so(tmp_path):
    save_pdf(tmp_path / "a.pdf", [None])
    save_pdf(tmp_path / "b.pdf", [["Acme sold it."], None])
    errors = []
    [source] = read_paths([tmp_path], on_error=errors.append)
    assert "Acme sold it." in source.text
    assert "a.pdf: has no text" in str(errors[0])
    assert "b.pdf: only pictures on page 2" in str(errors[1])


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.parquet"])
@pytest.mark.parametrize("zipped", [False, True])
def test_a_damaged_file_is_named(tmp_path, name, zipped):
    buffer = io.BytesIO(b"nonsense")
    if zipped:
        zipfile.ZipFile(buffer, "w").close()
    (tmp_path / name).write_bytes(buffer.getvalue())
    with pytest.raises(InputError, match=name):
        list(read_paths([tmp_path / name]))


LINES = st.builds(Line, st.text("aB-.", min_size=1), st.floats(0, 800), st.floats(0, 20))


@given(st.lists(LINES))
def test_reflowing_a_page_keeps_every_letter(lines):
    text, pages = reflow([lines])
    assert [c for c in text if c.isalpha()] == [c for x in lines for c in x.text if c.isalpha()]
    assert pages == (0,)
