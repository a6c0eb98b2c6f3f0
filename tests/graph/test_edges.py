"""Which edges a fact gives, and what they carry."""

import pytest

from tripla.document import Mention, TypedRelation
from tripla.graph import build_graph


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("[Acme boss Tim Roe:PER=Tim Roe] <met> {Ola:PER}.", ["Tim Roe | met | Ola"]),
        ("[Ola:PER] <lives> {in|the city of Leeds:LOC=Leeds}.", ["Ola | lives in | Leeds"]),
        ("[Ola:PER] <is> {the head of Acme:ORG=Acme}.", ["Ola | is the head of | Acme"]),
        ("[Ola:PER] <is> {Acme's founder:ORG=Acme}.", ["Ola | is founder of | Acme"]),
        ("[Ola:PER] <is> {a former Acme boss:ORG=Acme}.", ["Ola | is former boss of | Acme"]),
        ("[The capital of Peru:LOC=Peru] <is> {Lima:LOC}.", ["Lima | is the capital of | Peru"]),
        ("[Ola's son:PER=Ola] <bought> {Acme:ORG}.", ["Ola's son | bought | Acme"]),
        ("[Ola:PER] <is> {a brewer}.", ["Ola | is | brewer"]),
        ("[Insulin] <lowers> {blood sugar}.", ["insulin | lowers | blood sugar"]),
        ("[Ola:PER] <is> {famous}.", []),
        ("[Ola:PER] <is> {Brazilian}.", ["Ola | is from | Brazil"]),
        ("[We] <met> {Ola:PER}.", []),
        ("[Ola:PER] <sold> {it}.", []),
        ("[Ola:PER] <left> {on|Monday:TIME}.", []),
        ("[Ola:PER] <paid> {$3bn:VALUE}.", []),
        ("[Some drugs] <cause> {nausea:DISEASE}.", []),
        ("[Ola:PER] <is> {anti-Bush:PER=Bush}.", []),
        ("[Reuters:ORG] <said> {Google bought YouTube:ORG=YouTube}.", []),
        ("[Ola:PER] <knows> {that Bob bought Acme:ORG=Acme}.", []),
    ],
)
def test_an_edge_ends_at_what_a_phrase_is_about(shown, line, expected):
    assert shown(line) == expected


def test_a_clause_with_its_own_fact_is_no_end(shown):
    frame = "[Reuters:ORG] <reported> {Google bought YouTube}."
    report = "~`Reuters reported` [Google:ORG] <bought> {YouTube:ORG}."
    assert shown((frame, report)) == ["Google | [attributed] bought | YouTube"]


def test_names_in_a_list_each_get_the_edge_but_alternatives_do_not(shown):
    def edges(word):
        return shown(
            (f"[Ola:PER] <saw> {{Ann {word} Bob}}.", f"Ola saw [Ann:PER] {word} [Bob:PER].")
        )

    assert edges("and") == ["Ola | saw | Ann", "Ola | saw | Bob"]
    assert edges("or") == []


def test_references_lead_to_their_names(shown):
    first = "[Ann:PER] <met> {Bob:PER}."
    lines = "[They:REF=Ann+Bob] <founded> {Acme:ORG}.", "[Tom:PER] <is> {her brother:REF=Ann}."
    assert shown(first, *lines)[1:] == [
        "Ann | founded | Acme",
        "Bob | founded | Acme",
        "Tom | is brother of | Ann",
    ]


def test_a_description_after_a_copula_stands_for_its_subject(shown):
    facts = (
        "[Rain:WORK] <is> {a film} directed by Ola.",
        "Rain is [a film] <directed> {by|Ola:PER}.",
    )
    assert shown(facts) == ["Rain | is | film", "Rain | directed by | Ola"]


def test_a_class_is_shared_but_is_not_the_thing(document):
    first = document("[Acme:ORG] <is> {a brewery}.")
    is_one, is_too = build_graph([first, document("[Bolt:ORG] <was> {a brewery}.", name="b")]).edges
    assert is_one.target == is_too.target


def test_a_fact_without_an_object_is_kept(document):
    graph = build_graph([document("[Ann Moss:PER] <resigned> {in|May 2019:TIME}.")])
    ((node,), (fact,)) = graph.nodes, graph.facts
    assert (fact.label, fact.time) == ("Ann Moss resigned in May 2019", "2019-05")
    assert graph.edges == [] and graph.facts_without_edges() == {node.id: [fact]}


def test_only_like_statements_share_an_edge(document):
    lines = [f"{mark}[Acme:ORG] <buys> {{Bolt:ORG}}." for mark in ("", "!", "~", "?", "!~")]
    graph = build_graph([document(*lines, "[Acme:ORG] <has bought> {Bolt:ORG}.")])
    assert [(edge.label, edge.count) for edge in graph.edges] == [
        ("buys", 2),
        ("[negated] buys", 1),
        ("[attributed] buys", 1),
        ("[hypothetical] buys", 1),
        ("[attributed, negated] buys", 1),
    ]


def test_evidence_points_at_the_parts(document):
    line = "Then [Acme:ORG] <sold> {the old\n mill} {in|May} {to|Ola:PER}."
    evidence = build_graph([document("[A] <b> {c}.", line)]).edges[-1].evidence[0]
    parts = evidence.subject, evidence.relation, evidence.object
    words = [[evidence.sentence[start:end] for start, end in spans] for spans in parts]
    assert words == [["Acme"], ["sold the old\n mill", "to"], ["Ola"]]
    assert (evidence.doc, evidence.start, evidence.end) == ("a.txt", 7, 50)


def test_a_schema_s_relation_is_a_typed_edge_with_its_fact_s_stance(document):
    made = document("~`Ola:PER` denied [Ann:PER] <set up> {Acme:ORG} {in|2005:TIME}.")
    (sentence,) = made.sentences
    sentence.facts[0].context.text += " denied"
    ends = (Mention(e.text, e.start, e.end) for e in sentence.entities[1:3])
    sentence.relations = [TypedRelation("founded", *ends, False, "attributed", 0.8)]
    plain, typed = build_graph([made]).edges
    assert (typed.source, typed.target) == (plain.source, plain.target)
    assert (typed.label, typed.typed, typed.time) == ("[attributed, denied] founded", True, "2005")


def test_each_place_of_a_chain_is_in_the_next_ones(shown):
    born = "[Ann:PER] <was born> {in|Dayton:LOC}, Ohio, in the US."
    names = "Ann was born in Dayton, [Ohio:LOC], in [the US:LOC=US]."
    assert shown((born, names)) == [
        "Ann | was born in | Dayton",
        "Ann | was born in | Ohio",
        "Ann | was born in | US",
        "Dayton | is in | Ohio",
        "Dayton | is in | US",
        "Ohio | is in | US",
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("[Ola:PER]'s first novel [Rain:WORK].", ["Rain | is first novel of | Ola"]),
        ("The [US:LOC] state of [Ohio:LOC].", ["Ohio | is in | US"]),
        ("[Texas:LOC] lawyer [Ann:PER].", []),
        ("[Leeds:LOC], [Spain:LOC] and [Italy:LOC].", []),
        ("Leaders of [France:LOC] in [Berlin:LOC].", []),
    ],
)
def test_two_names_of_one_phrase_are_joined_by_its_words(shown, line, expected):
    assert shown(line) == expected


def test_what_is_said_of_a_kind_is_said_of_its_examples_unless_it_is_negated(shown):
    main, examples = (
        "[Films] such as Rain <won> {in|Cannes:LOC}.",
        "[Films] <such as> {Rain:WORK} won in Cannes.",
    )
    assert "Rain | won in | Cannes" in shown((main, examples))
    assert not any(edge.startswith("Rain") for edge in shown(("!" + main, examples)))


def test_a_disease_s_modifiers_stay_in_the_relation(shown):
    assert shown("[Heparin:CHEMICAL] <gave> {less bleeding:DISEASE=bleeding}.") == [
        "heparin | gave less | bleeding"
    ]
