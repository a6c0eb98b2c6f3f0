"""Who says a fact, when it holds, and where it stands in a statute."""

import pytest

from tripla.graph import build_graph
from tripla.graph.provisions import places
from tripla.graph.times import period

SALE = "[Acme:ORG] <sold> {Bolt:ORG}"


def speakers(graph):
    names = {node.id: node.name for node in graph.nodes}
    return [names.get(fact.speaker) for fact in graph.facts]


def test_said_denied_and_unproven_never_share_an_edge(document):
    lines = [
        (f"~`Ola {verb}` that {SALE}.", f"[Ola:PER] <{verb}> that Acme sold Bolt.")
        for verb in ("said", "denied", "claimed")
    ]
    graph = build_graph([document(*lines, f"~There is `no evidence` that {SALE}.")])
    ola = next(node.id for node in graph.nodes if node.name == "Ola")
    assert [(e.label, e.stance, e.count, e.speakers) for e in graph.edges] == [
        ("[attributed] sold", "said", 2, (ola,)),
        ("[attributed, denied] sold", "denied", 1, (ola,)),
        ("[attributed, unproven] sold", "unproven", 1, ()),
    ]


@pytest.mark.parametrize(
    ("lang", "context", "speaker"),
    [
        ("en", "According to Reuters:ORG=Reuters", "Reuters"),
        ("en", "According to the police", "police"),
        ("pt", "Segundo a polícia", "polícia"),
        ("en", "Allegedly", None),
    ],
)
def test_a_source_is_the_speaker(document, lang, context, speaker):
    assert speakers(build_graph([document(f"~`{context}`, {SALE}.", lang=lang)])) == [speaker]


def test_a_quotation_s_inner_sentences_are_its_speaker_s(document):
    lines = '"[Bob Lee:PER] <lied>.', f"{SALE}.", '[I] <left> {Acme:ORG}," Ann said.'
    last = lines[2], 'I left Acme," [Ann:PER] <said>.'
    graph = build_graph([document(*lines[:2], last, "[Bob Lee:PER] <resigned>.")])
    assert speakers(graph) == ["Ann", "Ann", "Ann", None, None]
    assert [fact.status for fact in graph.facts] == ["attributed"] * 3 + ["asserted"] * 2
    assert graph.facts[2].subjects == graph.facts[3].subjects


def test_a_quotation_without_a_speaker_is_not_given_to_whom_it_is_about(document):
    graph = build_graph([document('"[Bob:PER] <said> {no}.', '[Bob:PER] <lied>."')])
    assert speakers(graph) == [None, None]


@pytest.mark.parametrize(
    ("lang", "relation", "status"),
    [
        ("en", "may have bought", "hypothetical"),
        ("en", "might buy", "hypothetical"),
        ("en", "has bought", "asserted"),
        ("pt", "teria comprado", "attributed"),
        ("pt", "pode ter comprado", "hypothetical"),
        ("pt", "tinha comprado", "asserted"),
    ],
)
def test_a_guess_is_no_plain_assertion(document, lang, relation, status):
    made = document(f"[Acme:ORG] <{relation}> {{Bolt:ORG}}.", lang=lang)
    assert build_graph([made]).edges[0].status == status


@pytest.mark.parametrize(
    ("lang", "words", "expected"),
    [
        ("en", "on March 3rd, 2019", ("2019-03-03", None)),
        ("en", "in early 1999", ("1999", None)),
        ("en", "from 1992 to 2002", ("1992", "2002")),
        ("en", "from 3 to 5 May 2020", ("2020-05-03", "2020-05-05")),
        ("en", "until 1852", (None, "1852")),
        ("en", "on Monday", ("2024-01-08", None)),
        ("en", "last Wednesday", ("2024-01-03", None)),
        ("en", "yesterday", ("2024-01-09", None)),
        ("en", "last month", ("2023-12", None)),
        ("en", "in May", ("2023-05", None)),
        ("en", "two years ago", ("2022", None)),
        ("en", "on 01/02/2020", ("2020", None)),
        ("en", "before 1990", None),
        ("en", "for two years", None),
        ("en", "in the 1990s", None),
        ("en", "on 31 February 2020", None),
        ("pt", "em 1º de março de 2019", ("2019-03-01", None)),
        ("pt", "em 01/02/2020", ("2020-02-01", None)),
        ("pt", "na segunda-feira", ("2024-01-08", None)),
        ("pt", "no ano passado", ("2023", None)),
        ("pt", "em maio do ano passado", ("2023-05", None)),
        ("pt", "entre 1990 e 1995", ("1990", "1995")),
        ("pt", "há três dias", ("2024-01-07", None)),
    ],
)
def test_times_are_read_against_the_document_s_date(lang, words, expected):
    assert period(words, lang, "2024-01-10", False, True) == expected


@pytest.mark.parametrize(
    ("verb", "date", "time"),
    [
        ("met", "2024-01-10", "2024-01-08"),
        ("will meet", "2024-01-10", "2024-01-15"),
        ("met", None, None),
        ("met", "2024", None),
    ],
)
def test_a_weekday_needs_the_day_of_its_document(document, verb, date, time):
    made = document(f"[Ann:PER] <{verb}> {{Bob:PER}} {{on|Monday:TIME}}.", date=date)
    assert [edge.time for edge in build_graph([made]).edges] == [time]


def test_labels_nest(document):
    lines = "Art. 4º O banco:", "§ 1º Um:", "II - dois:", "a) três;", "III - mais.", "Art. 5º Fim."
    found = places(document(*lines, "Outra frase.", lang="pt").sentences)
    assert [place.provision for place in found[3:]] == [
        "Art. 4º, § 1º, II, a)",
        "Art. 4º, § 1º, III",
        "Art. 5º",
        "Art. 5º",
    ]


@pytest.mark.parametrize(
    "line", ["1.5 million fled.", "A. Smith left.", "Article 50 was used.", "I left.", "Section 8."]
)
def test_ordinary_openings_are_no_labels(document, line):
    assert places(document(line + " So it goes").sentences)[0].begin == (11 if "8" in line else 0)


def test_items_join_their_lead_in_and_keep_its_force(document):
    lines = (
        "[Art. 4º] <É vedado> {ao|banco} vender dados.",
        "{§ 1º} [O banco] <deverá>:",
        "I - guardar os registros;",
        "[II] - <informar> {o cliente}; e",
    )
    graph = build_graph([document(*lines, lang="pt")])
    assert [node.name for node in graph.nodes] == ["banco", "dados", "registros", "cliente"]
    assert [(e.relation, e.force, e.evidence[0].provision) for e in graph.edges] == [
        ("É vedado vender", "prohibition", "Art. 4º"),
        ("deverá guardar", "duty", "Art. 4º, § 1º, I"),
        ("deverá informar", "duty", "Art. 4º, § 1º, II"),
    ]
    assert not any("º" in fact.label for fact in graph.facts)


def test_a_contract_s_prohibitions_permissions_and_alternatives(document):
    lines = (
        *("4.1 The Tenant must not:", "(a) sublet the flat; or", "(b) keep pets."),
        *("4.2 The Tenant shall:", "(a) repair the roof; or", "(b) pay damages."),
        "4.3 [The Landlord] <may inspect> {the flat}.",
    )
    assert [(edge.label, edge.force) for edge in build_graph([document(*lines)]).edges] == [
        ("[negated] must not sublet", "prohibition"),
        ("[negated] must not keep", "prohibition"),
        ("[hypothetical] shall repair", "duty"),
        ("[hypothetical] shall pay", "duty"),
        ("may inspect", "permission"),
    ]
