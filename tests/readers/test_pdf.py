from concurrent.futures import ThreadPoolExecutor

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate

from tripla.readers import read_paths

LINES = ["Marie Curie discovered polonium while she was", "working in Paris with her husband."]


def read(path):
    [source] = read_paths([path])
    return source


def test_struck_out_and_raised_text(tmp_path):
    marked = (
        "The rent is <strike>500</strike> <u>700</u> euros for 40 m<super>2</super>, as in "
        "1998<super>3,4</super>. The lake holds 10<super>6</super> litres of H<sub>2</sub>O."
    )
    story = [Paragraph(marked, getSampleStyleSheet()["Normal"])]
    SimpleDocTemplate(str(tmp_path / "a.pdf"), title="Lease", invariant=True).build(story)
    source = read(tmp_path / "a.pdf")
    assert source.text == (
        "The rent is 700 euros for 40 m², as in 1998. The lake holds 10⁶ litres of H2O."
    )
    assert (source.title, source.date) == ("Lease", "2000-01-01")


@pytest.mark.parametrize("page_turn", [0, 90, 180, 270])
@pytest.mark.parametrize("text_turn", [0, 90, 180, 270])
def test_any_rotation(tmp_path, page_turn, text_turn):
    canvas = Canvas(str(tmp_path / "a.pdf"), pagesize=(700, 700))
    canvas.setPageRotation(page_turn)
    canvas.translate(350, 350)
    canvas.rotate(text_turn)
    for row, line in enumerate(LINES):
        canvas.drawString(-200, 100 - 14 * row, line)
    canvas.save()
    source = read(tmp_path / "a.pdf")
    assert (source.text, source.title) == (" ".join(LINES), None)


@pytest.fixture
def report(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    for page, workers in enumerate((120, 450, 980)):
        for row, line in enumerate(LINES):
            canvas.drawString(72, 750 - 14 * row, line)
        canvas.drawString(72, 400, "The motion passed.")
        canvas.drawString(72, 810, f"Workers: {workers}")
        canvas.drawString(72, 40, f"Report 2024, sheet {page + 7}, draft")
        canvas.showPage()
    canvas.save()
    return tmp_path / "a.pdf"


def test_only_a_number_that_follows_the_page_makes_a_running_foot(report):
    text = read(report).text
    assert [text.count(words) for words in ("Report", "Workers", "motion")] == [1, 3, 3]


def test_threads(report):
    with ThreadPoolExecutor(4) as pool:
        assert len({source.text for source in pool.map(read, [report] * 100)}) == 1
