"""Which mentions become one node."""

import pytest

from tripla.errors import InputError
from tripla.graph import Aliases, blocks_named, build_graph, records


@pytest.fixture(scope="module")
def made(document):
    def documents(subjects, lang="en"):
        return [
            document(*(f"[{s}] <saw> {{Zed:PER}}." for s in own), name=f"{n}.txt", lang=lang)
            for n, own in enumerate(subjects)
        ]

    return documents


@pytest.fixture(scope="module")
def merged(made):
    """For documents given as lists of subjects, a number per subject: equal if they merged."""

    def numbers(subjects, lang="en", aliases=""):
        graph = build_graph(made(subjects, lang), Aliases.parse(aliases))
        found = [fact.subjects for fact in graph.facts]
        assert all(found)
        return [list(dict.fromkeys(found)).index(one) for one in found]

    return numbers


@pytest.mark.parametrize(
    ("documents", "expected"),
    [
        ([["The Red Cross:ORG=Red Cross"], ["RED CROSS:ORG"]], [0, 0]),
        ([["Apple Inc.:ORG"], ["Apple Incorporated:ORG"], ["Apple:ORG", "An apple"]], [0, 0, 0, 1]),
        ([["Ford Motor Company:ORG"], ["Ford:ORG"], ["Ford Foundation:ORG"]], [0, 0, 1]),
        ([["Marks & Spencer:ORG"], ["Marks and Spencer:ORG"]], [0, 0]),
        ([["World Trade Organisation:ORG"], ["World Trade Organization:ORG"]], [0, 0]),
        ([["Labour Party:ORG"], ["Labor Party:ORG"]], [0, 1]),
        ([["Brasil:ORG"], ["Brasil:LOC"]], [0, 0]),
        ([["Acme:PER"], ["Acme:ORG"]], [0, 0]),
        ([["A mill", "The mill", "This mill"]], [0, 0, 0]),
        ([["Insulin"], ["insulin:CHEMICAL"]], [0, 0]),
        ([["Seizures:DISEASE"], ["seizure:DISEASE"]], [0, 0]),
        ([["The capital of Peru:LOC=Peru"], ["the capital of Peru:LOC=Peru"]], [0, 0]),
        ([["The company", "the company"], ["The company"]], [0, 0, 1]),
        ([["The Company:ORG=Company"], ["The Company:ORG=Company"]], [0, 1]),
        ([["Turkey:LOC"], ["turkey"]], [0, 1]),
        ([["Waters:PER"], ["waters"]], [0, 1]),
        ([["US:LOC"], ["The U.S.:LOC=U.S."], ["USA:ORG"], ["United States:LOC"]], [0, 0, 0, 0]),
        ([["The U.S. Congress:ORG=U.S. Congress", "Congress:ORG"]], [0, 0]),
        ([["US Air Force:ORG"], ["United States Air Force:ORG"]], [0, 0]),
        ([["Tom Roe:PER", "Roe:PER", "Eve Roe:PER", "Roe:PER"]], [0, 0, 1, 0]),
        ([["UK:LOC"], ["Britain:LOC"], ["Ukraine:LOC"]], [0, 0, 1]),
        ([["Joe Biden:PER", "Biden:PER", "Mr. Biden:PER=Biden", "Biden"]], [0, 0, 0, 0]),
        ([["President Joe Biden:PER"], ["Joe Biden:PER"]], [0, 0]),
        ([["Biden:PER", "Joe Biden:PER"]], [0, 0]),
        ([["Zoë Müller:PER", "Muller:PER"], ["Zoe Muller:PER"]], [0, 0, 0]),
        ([["John Smith:PER", "Mary Smith:PER", "Smith:PER"]], [0, 1, 2]),
        ([["John Smith:PER", "Mrs. Smith:PER=Smith"]], [0, 1]),
        ([["John Smith:PER"], ["Mrs. Smith:PER=Smith"]], [0, 1]),
        ([["John Smith:PER", "Mary Smith:PER", "Mrs. Smith:PER=Smith"]], [0, 1, 1]),
        ([["Mr. Smith:PER=Smith", "Mrs. Smith:PER=Smith"]], [0, 1]),
        ([["Dr. Matos:PER=Matos"], ["Dr. Matos:PER=Matos"]], [0, 1]),
        ([["John Smith:PER", "Smith:PER"], ["Mary Smith:PER", "Smith:PER"]], [0, 0, 1, 1]),
        ([["Smith:PER"], ["Smith:PER"], ["John Smith:PER", "Mary Smith:PER"]], [0, 1, 2, 3]),
        ([["Joe Biden:PER"], ["Biden:PER"]], [0, 0]),
        ([["Winslow Homer:PER"], *[["Homer:PER"]] * 4], [0, 1, 1, 1, 1]),
        ([["Muddy Waters:PER"], ["Waters:PER"]], [0, 1]),
        ([["Bill Roe:PER"], ["William Roe:PER"], ["Tom Roe:PER"]], [0, 0, 1]),
        ([["Russia:LOC"], ["Russian Federation:ORG"]], [0, 0]),
        ([["Iran:LOC"], ["Islamic Republic of Iran:LOC"]], [0, 0]),
        ([["China:LOC"], ["Republic of China:LOC"]], [0, 1]),
        ([["Burma:LOC"], ["Myanmar:LOC"]], [0, 0]),
        ([["Fla.:LOC"], ["Florida:LOC"]], [0, 0]),
        ([["North Atlantic Treaty Organization:ORG"], ["NATO:ORG"]], [0, 0]),
        ([["National Bar Association:ORG"], ["NBA:ORG"]], [0, 1]),
        ([["Ann Varkos:PER", "Varkos:LOC"]], [0, 0]),
        ([["Ann Varkos:PER", "the company Varkos:ORG=Varkos"]], [0, 1]),
        ([["Dr. Matos:PER=Matos", "Matos:PER"], ["Matos:PER"]], [0, 0, 1]),
        ([["President Moi:PER=Moi", "Moi:PER"], ["President Moi:PER=Moi"]], [0, 0, 0]),
        ([["Ann B. Lee:PER", "Ann Beth Lee:PER"], ["Ann Lee:PER"]], [0, 0, 0]),
        ([["The Order of Merit:ORG=Order of Merit", "The Order:ORG=Order"]], [0, 0]),
        ([["The White House:ORG=White House", "The House:ORG=House"]], [0, 1]),
        ([["Supreme Court:ORG"], ["US Supreme Court:ORG"]], [0, 1]),
        ([["Congress:ORG"], *[["US Congress:ORG"]] * 3], [0, 0, 0, 0]),
        (
            [["Supreme Court:ORG"], ["US Supreme Court:ORG"] * 3, ["UK Supreme Court:ORG"] * 3],
            [0, 1, 1, 1, 2, 2, 2],
        ),
        ([["Aristotle:PER"], ["Aristotle:PER"]], [0, 0]),
        ([["Henry Ford:PER", "Ford:ORG"]], [0, 1]),
        ([["Nora Lincoln:PER", "Lincoln:PER", "Lincoln:LOC"], ["Lincoln:LOC"]], [0, 0, 1, 1]),
        ([["Jordan:PER"], ["Jordan:LOC"]], [0, 1]),
        ([["the film Chicago:WORK=Chicago"], ["the city Chicago:LOC=Chicago"]], [0, 1]),
        ([["Sam Cole Jr.:PER", "Sam Cole:PER"]], [0, 1]),
        ([["John F. Kennedy:PER"], ["John Kennedy:PER"]], [0, 0]),
        ([["Ann K. Lee:PER"], ["Ann J. Lee:PER"], ["Ann Lee:PER"]], [0, 1, 2]),
        ([["Ann W. Lee:PER", "Ann H. W. Lee:PER"], ["Ann H.W. Lee:PER"]], [0, 1, 1]),
        ([["John Quincy Adams:PER"], ["John Adams:PER"]], [0, 1]),
        ([["Ana Paula Reis:PER", "Ana Reis:PER"], ["Ana Reis:PER"]], [0, 0, 0]),
        ([["Mary Smith:PER", "The son of Mary Smith:PER=Mary Smith"]], [0, 1]),
        (
            [["WHO:ORG"], ["The World Health Organization (WHO)"], ["World Health Organization"]],
            [0, 0, 0],
        ),
        ([["Magnetic resonance imaging (MRI)", "MRI"], ["MRI"]], [0, 0, 0]),
        ([["Doxorubicin (DOX)", "DOX:CHEMICAL"], ["doxorubicin:CHEMICAL"]], [0, 0, 0]),
        (
            [["Acme Beer Club (ABC)", "ABC:ORG"], ["Art Book Club (ABC)", "ABC:ORG"], ["ABC:ORG"]],
            [0, 0, 1, 1, 2],
        ),
    ],
)
def test_which_mentions_merge(merged, documents, expected):
    assert merged(documents) == expected
    backwards = merged(documents[::-1])
    assert len(set(backwards)) == len(set(expected))


def test_portuguese_articles_and_acronyms(merged):
    first = [
        "A Empresa Brasileira de Aeronáutica (Embraer)",
        "A Vale S.A.:ORG=Vale S.A.",
        "O banco",
    ]
    assert merged([first, ["Embraer:ORG", "Vale:ORG", "O banco"]], "pt") == [0, 1, 2, 0, 1, 3]


def test_a_country_is_one_node_in_both_languages(made):
    graph = build_graph([*made([["Germany:LOC"]]), *made([["A Alemanha:ORG=Alemanha"]], "pt")])
    assert [(n.name, n.aliases, n.type) for n in graph.nodes if n.name != "Zed"] == [
        ("Alemanha", ("Germany",), "LOC")
    ]


def test_a_node_has_its_fullest_name_and_every_mention(document):
    lines = "[Biden:PESSOA] <met> {Ola:PER}.", "[Joe Biden:PESSOA].", "[He:REF=Biden] <left>."
    node = build_graph([document(*lines)]).nodes[0]
    assert (node.name, node.type, node.aliases, node.count) == (
        "Joe Biden",
        "PESSOA",
        ("Biden",),
        1,
    )
    assert node.mentions == [("a.txt", 0, 5), ("a.txt", 15, 24), ("a.txt", 26, 28)]


@pytest.mark.parametrize(
    ("documents", "expected"),
    [
        ([["Varkos:PER"], ["Varkos:ORG"], ["Varkos:ORG"]], "ORG"),
        ([["Oil company Varkos:PER=Varkos", "Varkos:PER"]], "ORG"),
        ([["Varkos Ltd:PER"]], "ORG"),
        ([["N.Y.:ORG"]], "LOC"),
        ([["Varkos Street:ORG"]], "LOC"),
        ([["Varkos Street:WORK"]], "WORK"),
        ([["Treaty of Varkos:EVENT"]], "WORK"),
    ],
)
def test_a_type_is_settled_over_all_mentions(made, documents, expected):
    assert build_graph(made(documents)).nodes[0].type == expected


def test_an_id_does_not_change_when_a_document_is_added(made):
    texts = [["Acme:PER", "Laura K. Benton:PER", "US:LOC"], ["Acme:ORG", "United States:LOC"]]
    first, both = (build_graph(made(texts[:size])).nodes for size in (1, 2))
    assert {node.id for node in first} == {node.id for node in both}


@pytest.mark.parametrize("name", ["WHO", "Joe Q. Biden", "the U.S.", "Ford Motor Co.", "olives"])
def test_a_typed_name_leads_to_its_block(made, name):
    label = "PER" if "Joe" in name else "CHEMICAL" if name.islower() else "ORG"
    (record,) = records(made([[f"{name}:{label}"]]))
    assert record.things[0].block in blocks_named(name)


@pytest.mark.parametrize(
    ("aliases", "documents", "expected"),
    [
        ("Alphabet = Google", [["Google Inc.:ORG"], ["Alphabet:ORG"]], [0, 0]),
        ("A = B1\nC1 = D1\nB1 = C1", [["B1:ORG"], ["D1:ORG"]], [0, 0]),
        ("Lula = Luiz da Silva", [["Luiz da Silva:PER", "Silva:PER"], ["Lula:PER"]], [0, 0, 0]),
        ("United States = America", [["America:LOC"], ["U.S.:LOC"]], [0, 0]),
        ("Lincoln != Nora Lincoln", [["Nora Lincoln:PER", "Lincoln:PER"]], [0, 1]),
        ("Ann Lee != Ann K. Lee", [["Ann Lee:PER"], ["Ann K. Lee:PER"]], [0, 1]),
        ("Britain != United Kingdom", [["Britain:LOC"], ["United Kingdom:LOC"]], [0, 1]),
    ],
)
def test_aliases_join_and_part(merged, aliases, documents, expected):
    assert merged(documents, aliases=aliases) == expected != merged(documents)


def test_aliases_name_and_retype(made):
    aliases = Aliases.parse("# ours\n\nAcme Rockets = Acme : SUPPLIER\nZed : ORG")
    graph = build_graph(made([["Acme:PER"]]), aliases)
    assert [(n.name, n.type) for n in graph.nodes] == [("Acme Rockets", "SUPPLIER"), ("Zed", "ORG")]


@pytest.mark.parametrize("text", ["Acme", "A1=B1", "A1 = ", "A1 = B1 != C1", "A1 = B1\nB1 != A1"])
def test_a_bad_rule_is_named_by_its_line(text):
    with pytest.raises(InputError, match=f"rules.txt, line {len(text.splitlines())}"):
        Aliases.parse(text, "rules.txt")
