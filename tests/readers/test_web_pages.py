import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.errors import InputError
from tripla.readers.html import html_prose
from tripla.readers.markdown import markdown_prose


def paragraphs(html, **options):
    return html_prose(html, "a", **options).text.split("\n\n")


@pytest.mark.parametrize(
    "unseen",
    [
        '<p style="DISPLAY: none !important">No.</p>',
        '<div style="visibility:hidden"><p>No.</p></div>',
        '<p style="opacity:0">No.</p>',
        '<p style="font-size:0px">No.</p>',
        '<p style="position:absolute;left:-9999px">No.</p>',
        '<div style="max-height:0;overflow:hidden">No.</div>',
        '<p style="text-decoration: underline line-through red">No.</p>',
        '<span class="sr-only">No.</span>',
        "<style>/* { */ .c1, #x{text-decoration-line:line-through}</style><p class='c0 c1'>No.</p>",
        "<style>@media screen{div.old > p{display:none}}</style><div class=old><p>No.</p></div>",
        "<strike><p>No.</p><p>No.</p></strike>",
        "<p><s>No.</p><p>No.</s></p>",
        "<dialog>No.</dialog><template><p>No.</p></template>",
    ],
)
def test_what_is_hidden_or_struck_out_is_not_read(unseen):
    assert paragraphs(f"<p>One.</p>{unseen}<p>Two.</p>") == ["One.", "Two."]


@pytest.mark.parametrize(
    "seen",
    [
        "<style>.tab.on{display:block} .tab{display:none}</style><p class='tab on'>Yes.</p>",
        "<style>@media print{p{display:none}} p::before{display:none}</style><p>Yes.</p>",
        "<style>p{display:none} @media (min-width:700px){p{display:block}}</style><p>Yes.</p>",
        "<style>p{display:none}</style><p style='display:block'>Yes.</p>",
        "<style>body{display:none}</style><p>Yes.</p>",
        "<div style='font-size:0'><p style='font-size:12px;opacity:0.9'>Yes.</p></div>",
        "<p class='hidden md:block'>Yes.</p>",
        "<nav><p>Yes.</p>",
    ],
)
def test_what_is_shown_after_all_is_read(seen):
    assert paragraphs(seen) == ["Yes."]


@pytest.mark.parametrize(
    ("marked", "read"),
    [
        ("2 × 10^{−3} g in 40 m^{2}", "2 × 10⁻³ g in 40 m²"),
        ("2^{32} keys, Ca^{2+} and ^{14}C", "2³² keys, Ca²⁺ and ¹⁴C"),
        (
            "300^{4} men left in 2010^{12}.^{3,4} Silva^{a} stayed",
            "300 men left in 2010. Silva stayed",
        ),
        ("It closed.^{5}Ola left^{[citation needed]}", "It closed. Ola left"),
        ("the 3^{rd} day, Lei n^{o} 8, art. 5^{<u>o</u>}", "the 3rd day, Lei nº 8, art. 5º"),
        ("2^{1}/<sub>2</sub> miles for $19^{99}", "2 1/2 miles for $19⁹⁹"),
        ("Art. 1<s>º</s> It<a href='#n1'>^{2}</a> is<a href='#n'>[3]</a>", "Art. 1º It is"),
        ("10<span style='vertical-align:super'>6</span> m", "10⁶ m"),
        ("<math><msup><mn>10</mn><mn>6</mn></msup><annotation>x</annotation></math> m", "10⁶ m"),
    ],
)
def test_raised_text(marked, read):
    assert paragraphs(marked.replace("^{", "<sup>").replace("}", "</sup>")) == [read]


STORY = [
    "Acme bought the paper mill in Faro on Monday, ending a sale that began in the spring.",
    "The new owner, which already runs three mills in Spain, made the workers two promises:",
    "no cuts in pay;",
    "a new canteen.",
    "The union said that it had not yet seen the contract, and that it would vote in June.",
    "It may strike.",
]
MENU = "".join(f"<li><a href='/{n}'>Our readers love section {n}</a></li>" for n in range(9))
NEWS = f"""<html><head><title>Acme buys a mill | The Faro Post</title>
<script type="application/ld+json">{{"datePublished": "2024-05-06T23:10:00-03:00"}}</script></head>
<body><div id="top"><ul class="menu">{MENU}</ul></div>
<div class="cookies"><p>We use cookies to give you the best experience of our web site.</p></div>
<div class="wrap"><h1>Acme buys a mill</h1><div class="story-body">
<p>{STORY[0]}</p><div class="ad advertisement"><p>Initech makes the best printers.</p></div>
<p>{STORY[1]}</p><ul><li>{STORY[2]}</li><li>{STORY[3]}</li></ul>
<p><s>The union signed.</s> {STORY[4]}</p><p>{STORY[5]}</p></div>
<div class="sidebar"><p>Globex opened a shop in Porto, and our subscribers get a discount.</p></div>
<div id="comments"><p>{STORY[0]}</p><p>The mayor stole the mill from us.</p></div>
</div><div class="footer"><p>The Faro Post belongs to Hooli.</p></div></body></html>"""


def test_a_news_page_gives_its_article_title_and_date():
    text, title, date, _ = html_prose(NEWS, "a")
    assert text.split("\n\n") == ["Acme buys a mill", *STORY]
    assert (title, date) == ("Acme buys a mill", "2024-05-06")


def test_a_class_that_misleads_does_not_cost_the_article():
    assert set(STORY) <= set(paragraphs(NEWS.replace("story-body", "story-body promo")))


def test_the_whole_page_on_request():
    whole = paragraphs(NEWS, whole_page=True)
    assert {*STORY, "Our readers love section 3", "The Faro Post belongs to Hooli."} < set(whole)
    assert whole.count("Acme buys a mill") == 1


@pytest.mark.parametrize(
    "html", ["<div>" * 30_000, "".join(f"<p><b id={n}>x" for n in range(2000))]
)
def test_nesting_that_would_take_too_long_is_refused(html):
    with pytest.raises(InputError, match="open at once"):
        html_prose(html, "a")


PIECES = [
    "<p>",
    "</p>",
    "<sup>",
    "</sup>",
    "<b>",
    "<td>",
    "<table>",
    "<pre>",
    "<a href=#>",
    "word ",
]


@given(st.lists(st.sampled_from(PIECES)))
def test_no_markup_that_shows_text_loses_it(pieces):
    assert " ".join(paragraphs("".join(pieces))).count("word") == pieces.count("word ")


@pytest.mark.parametrize(
    "spoken_of",
    ["Use a <style> or <del> tag.", "<textarea> holds text.", "<script> runs.", "A List<String>."],
)
def test_a_tag_that_markdown_speaks_of_hides_nothing(spoken_of):
    text = markdown_prose(f"One.\n\n{spoken_of}\n\n*Two.*\n\n```\n</style>\n```\n", "a").text
    assert text.split("\n\n") == ["One.", spoken_of, "Two."]


def test_markdown_with_front_matter_footnotes_and_html():
    markdown = (
        '---\ntitle: "Mills: a history"\ndate: 2 May 2024\n---\n'
        "It opened in 1903[^1].\n\n<del>\n\nNo.\n\n</del>\n\n<!-- No. -->\n[^1]: Roughly.\n"
    )
    assert markdown_prose(markdown, "a")[:3] == (
        "It opened in 1903.\n\nRoughly.",
        "Mills: a history",
        "2024-05-02",
    )
