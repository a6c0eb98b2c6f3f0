"""Edges that no verb of a fact carries, and the nouns that are kept out of the graph."""

import pytest

from tripla.graph import build_graph

# Enough names and length that plain nouns must earn their place.
NEWS = [f"[Zed:PER] <waited> {{{'and waited ' * 15}}}."] * 2


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("[Acme:ORG] <exports> {olives}.", ["Acme | exports | olives"]),
        ("[Acme:ORG] <cut> {ties}.", []),
        ("[Acme:ORG] <made> {a new risk assessment}.", []),
        ("[Local union leaders] <met> {Ola:PER}.", []),
        ("[The French army] <left> {Mali:LOC}.", ["French army | left | Mali"]),
        ("[Heparin:CHEMICAL] <raised> {blood pressure}.", ["heparin | raised | blood pressure"]),
        ("[Ola:PER] <is> {a brilliant actor}.", ["Ola | is | actor"]),
        ("[Ola:PER] <is> {a former actor}.", ["Ola | is former | actor"]),
        ("[Ola:PER] <is> {a big surprise}.", []),
        ("[Ola:PER] <is> {a member}.", []),
        ("[Ola:PER] <is> {a Danish actor}.", ["Ola | is actor from | Denmark", "Ola | is | actor"]),
        ("[Ola:PER] <is> {the Peruvian president}.", ["Ola | is president of | Peru"]),
        ("[Ola:PER] <is> {a Latin American actor}.", ["Ola | is | actor"]),
        ("[Ola:PER] <left> {on|Monday}.", []),
        ("[Ola:PER] <is> {President}.", []),
        ("[Acme:ORG] <is> {an illusion}.", []),
        ("[Ola's son:PER=Ola] <left> {Mali:LOC}.", ["Ola's son | left | Mali"]),
        ("[Ola's plan:PER=Ola] <hurt> {Mali:LOC}.", []),
        ("[Ola:PER] <leads> {the Senate:ORG=Senate}.", ["Ola | leads | Senate"]),
        ("[Ola:PER] <left> {a Leeds hotel:LOC=Leeds}.", ["Ola | left hotel in | Leeds"]),
        ("[Ola:PER] <won> {by|admitting he shot Bob:PER=Bob}.", []),
    ],
)
def test_among_many_names_a_noun_is_a_node_only_if_it_tells(shown, line, expected):
    assert shown(*NEWS, line) == expected


def test_in_a_short_text_a_noun_joins_a_sentence_s_only_name(shown):
    assert shown("[Acme:ORG] <bought> {a mill}.") == ["Acme | bought | mill"]
    assert shown("[Acme:ORG] <bought> {a mill} {from|Bolt:ORG}.") == [
        "Acme | bought a mill from | Bolt"
    ]
    both = "[Acme and Bolt] <make> {phones}.", "[Acme:ORG] and [Bolt:ORG] make phones."
    assert shown(both) == ["Acme | make | phones", "Bolt | make | phones"]


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("London Stock Exchange:ORG", [("London", "LOC")]),
        ("Northern Syria:LOC", [("Syria", "LOC")]),
        ("Northern Ireland:LOC", []),
        ("Islamic State of Iraq:ORG", [("Iraq", "LOC")]),
    ],
)
def test_a_name_mentions_the_place_in_it(document, name, others):
    _, *nodes = build_graph([document(f"[{name}] <opened>.")]).nodes
    assert [(node.name, node.type) for node in nodes] == others


def test_a_politician_s_party_tag_names_the_state(document):
    graph = build_graph([document("[Ann Lowe:PER], [D-Calif.:ORG], left.")])
    assert [(n.name, n.aliases, n.type) for n in graph.nodes[1:]] == [
        ("California", ("Calif.",), "LOC")
    ]


@pytest.mark.parametrize(
    ("source", "speaker"),
    [
        ("a spokesman for Acme:ORG=Acme", "Acme"),
        ("French officials", "France"),
        ("the police", "police"),
        ("a witness", None),
    ],
)
def test_a_spokesman_speaks_for_his_owner(document, source, speaker):
    graph = build_graph([document(*NEWS, f"~`According to {source}`, [Ola:PER] <left>.")])
    names = {node.id: node.name for node in graph.nodes}
    assert names.get(graph.facts[-1].speaker) == speaker
    assert graph.facts[-1].context.startswith("According to")


def test_a_pronoun_makes_no_speaker_of_whom_the_quotation_names(document):
    quoted = '~"[Tom Roe:PER] <lied>," he said.', '"Tom Roe lied," [he:REF=Tom Roe] <said>.'
    graph = build_graph([document(quoted)])
    assert graph.facts[1].subjects == graph.facts[0].subjects
    assert graph.facts[0].speaker is None


def test_a_speaker_does_not_call_himself_he(shown):
    first = "[Tom Roe:PER] <spoke>."
    lines = '~"[He:REF=Tom Roe] <owns> {Acme:ORG}," Roe said.', '"He owns Acme," [Roe:PER] <said>.'
    assert shown(first, lines[0]) == ["Tom Roe | [attributed] owns | Acme"]
    assert shown(first, lines) == []


@pytest.mark.parametrize(
    ("fact", "names", "expected"),
    [
        (
            "[Acme's bid for Bolt] <stood>.",
            "[Acme:ORG]'s bid for [Bolt:ORG] stood.",
            ["Acme | bid for | Bolt"],
        ),
        (
            "~[Acme's bid for Bolt] <stood>.",
            "[Acme:ORG]'s bid for [Bolt:ORG] stood.",
            ["Acme | [attributed] bid for | Bolt"],
        ),
        ("[We] <denied> {Acme's bid for Bolt}.", "We denied [Acme:ORG]'s bid for [Bolt:ORG].", []),
        (
            "[The war between Peru and Chile] <ended>.",
            "The war between [Peru:LOC] and [Chile:LOC] ended.",
            ["Peru | war with | Chile"],
        ),
        (
            "[Acme and Bolt] <merged>.",
            "[Acme:ORG] and [Bolt:ORG] merged.",
            ["Acme | merged with | Bolt"],
        ),
        ("[Ann and Bob] <met> {it}.", "[Ann:PER] and [Bob:PER] met it.", []),
        (
            "[Acme's subsidiaries Bolt and Cole] <grew>.",
            "[Acme:ORG]'s subsidiaries [Bolt:ORG] and [Cole:ORG] grew.",
            ["Bolt | is subsidiary of | Acme", "Cole | is subsidiary of | Acme"],
        ),
        (
            "[Hepatitis due to heparin] <was seen>.",
            "[Hepatitis:DISEASE] due to [heparin:CHEMICAL] was seen.",
            ["hepatitis | is due to | heparin"],
        ),
        (
            "![No hepatitis due to heparin] <was seen>.",
            "No [hepatitis:DISEASE] due to [heparin:CHEMICAL] was seen.",
            [],
        ),
        (
            "[Heparin-related acne] <spread>.",
            "[Heparin:CHEMICAL]-related [acne:DISEASE] spread.",
            ["heparin | related | acne"],
        ),
        (
            "[High doses of heparin] <cause> {acne}.",
            "High doses of [heparin:CHEMICAL] cause [acne:DISEASE].",
            ["heparin | cause | acne"],
        ),
        (
            "[Patients receiving heparin] <developed> {acne}.",
            "Patients receiving [heparin:CHEMICAL] developed [acne:DISEASE].",
            ["acne | is in patients receiving | heparin"],
        ),
    ],
)
def test_the_words_between_two_names_relate_them_as_far_as_their_fact_holds(
    shown, fact, names, expected
):
    assert shown((fact, names)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("[Tampa:LOC], [Florida:LOC].", ["Tampa | is in | Florida"]),
        ("[Leeds:LOC], [York:LOC], [Hull:LOC] and [Bath:LOC].", []),
        ("[Kotayk Province of Armenia:LOC].", ["Kotayk Province of Armenia | is in | Armenia"]),
        ("[Bank of Japan:ORG].", ["Bank of Japan | is of | Japan"]),
        ("[Gulf of Mexico:LOC].", []),
        ("Unlike [Dayton:LOC], [Ohio:LOC] grew.", []),
        ("The [Paris:LOC] suburb of [Clichy:LOC].", ["Clichy | is in | Paris"]),
        ("The Canadian province of [Alberta:LOC].", ["Alberta | is in | Canada"]),
        ("[Hana:LOC] on the island of [Maui:LOC].", ["Hana | is in | Maui"]),
        ("[Hana:LOC] on the road to [Kula:LOC].", []),
    ],
)
def test_places_in_places(shown, line, expected):
    assert shown(line) == expected


def test_the_items_of_a_lead_in_without_a_subject_are_its_owner_s(shown):
    lines = "Art. 2º <São> {direitos do consumidor}:", "I - a proteção da vida."
    assert shown(*lines, lang="pt") == [
        "consumidor | São direitos do consumidor | proteção da vida"
    ]


@pytest.mark.parametrize("cited", ["o inciso IV", "o Art. 4º:WORK=Art. 4º", "o parágrafo anterior"])
def test_a_cited_provision_is_no_node(document, cited):
    made = document(f"[A Vale:ORG=Vale] <violou> {{{cited}}}.", lang="pt")
    assert [node.name for node in build_graph([made]).nodes] == ["Vale"]


@pytest.mark.parametrize("dateline", ["OSLO (AP) -", "TAMPA, Fla. —", "Oslo, 3 May (NTB) —"])
def test_a_dateline_is_no_subject(shown, dateline):
    assert shown(f"[{dateline} Ola:PER=Ola] <sued> {{Acme:ORG}}.") == ["Ola | sued | Acme"]


@pytest.mark.parametrize(
    ("lang", "line", "reached"),
    [
        ("en", "[The Bank of Japan:ORG=Bank of Japan] <acted>.", True),
        ("en", "[Japanese workers] <struck>.", True),
        ("en", "[Ola:PER] <sang> {in|Japanese}.", False),
        ("pt", "[Uma empresa japonesa] <faliu>.", True),
        ("en", "[New Japan Road:LOC] <closed>.", False),
    ],
)
def test_a_country_reaches_the_facts_that_name_it_in_passing(document, lang, line, reached):
    graph = build_graph([document("[Japan:LOC] <won>."), document(line, name="b", lang=lang)])
    (japan,) = graph.facts[0].subjects
    assert (japan in graph.facts[1].nodes) == reached


def test_a_day_that_the_tagger_missed_still_dates_its_fact(document):
    made = document("[Ana:PER] <saiu> {na|terça-feira}.", lang="pt", date="2024-03-14")
    assert build_graph([made]).facts[0].time == "2024-03-12"


def test_a_negative_condition_doubts_nothing(document):
    (fact,) = build_graph([document("?`If it is not paid`, [Acme:ORG] <sues>.")]).facts
    assert (fact.status, fact.stance) == ("hypothetical", None)
