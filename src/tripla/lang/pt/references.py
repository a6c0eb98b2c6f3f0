"""The words that may stand for a name."""

from tripla.lang.tables import word_set
from tripla.lang.tables.references import Pronoun, ReferenceWords

# Masculine and feminine, singular and plural. A masculine plural may hold women too.
_FORMS = (Pronoun(-1, -1), Pronoun(-1, 1), Pronoun(1, 0), Pronoun(1, 1))


def _forms(words: str, possessive: int = -1) -> dict[str, Pronoun]:
    forms = (form._replace(possessive=possessive) for form in _FORMS)
    return dict(zip(words.split(), forms, strict=True))


_OBJECTS = {**_forms("o a os as"), "lhe": Pronoun(-1), "lhes": Pronoun(1)}

REFERENCES = ReferenceWords(
    pronouns={
        **_forms("ele ela eles elas"),
        **_forms("nele nela neles nelas"),
        **_forms("dele dela deles delas"),
        **_OBJECTS,
        # These agree with what is owned, and tell nothing of the owner.
        **dict.fromkeys(("seu", "sua", "seus", "suas"), Pronoun(possessive=1)),
    },
    proclitics=word_set("o a os as"),
    enclitics={**_OBJECTS, **_forms("lo la los las"), "no": _FORMS[0], "na": _FORMS[1]},
    speakers=word_set(
        "eu me mim meu minha meus minhas nós nosso nossa nossos nossas tu te teu tua você vocês"
    ),
    head_first=True,
    gendered_nouns=True,
    definite=word_set("o a do da no na ao à pelo pela"),
    demonstrative=word_set("este esta esse essa deste desta desse dessa neste nesta nesse nessa"),
    indefinite=word_set("um uma num numa"),
    negative=word_set("nenhum nenhuma"),
    quantities=word_set("alguns algumas muitos muitas vários várias dezenas centenas milhares"),
    copulas=word_set("é foi era tornou-se"),
    contrasting=word_set(
        "outro outra mesmo mesma primeiro primeira segundo segunda terceiro terceira último "
        "última próximo próxima único única antigo antiga novo nova melhor maior seguinte "
        "anterior original rival adversário adversária natal vizinho vizinha"
    ),
    descriptions={
        "PER": word_set(
            "ator actor atriz actriz cantor cantora músico compositor compositora autor autora "
            "escritor escritora poeta pintor pintora artista arquiteto cientista filósofo jogador "
            "jogadora atacante zagueiro goleiro treinador técnico atleta piloto presidente "
            "ministro ministra primeiro-ministro primeira-ministra senador senadora deputado "
            "deputada governador governadora prefeito prefeita ex-presidente secretário político "
            "rei rainha imperador imperatriz príncipe princesa duque papa bispo juiz juíza "
            "empresário empresária executivo diretor diretora professor professora jornalista "
            "apresentador apresentadora líder porta-voz"
        ),
        "ORG": word_set(
            "empresa companhia firma fabricante montadora estatal multinacional banco operadora "
            "editora emissora gravadora grupo organização agência associação instituto "
            "instituição entidade órgão fundação universidade faculdade escola colégio academia "
            "clube time equipe equipa banda partido sindicato comitê comissão conselho ministério "
            "tribunal rede canal jornal revista museu hospital federação"
        ),
        "COUNTRY": word_set("país nação"),
        "LOC": word_set(
            "cidade vila aldeia município concelho freguesia comuna bairro localidade condado "
            "província estado distrito região ilha rio lago montanha vulcão parque aeroporto "
            "estação estádio castelo catedral ponte planeta"
        ),
        "WORK": word_set(
            "filme longa livro romance álbum disco canção música single série seriado novela "
            "telenovela programa peça ópera poema obra jogo documentário episódio lei tratado"
        ),
        "PRODUCT": word_set(
            "produto aparelho console carro modelo aeronave navio nave foguete sonda satélite "
            "software aplicativo jogo"
        ),
        "EVENT": word_set(
            "guerra batalha conflito revolução revolta festival torneio campeonato competição "
            "evento conferência furacão tempestade ciclone"
        ),
        "DISEASE": word_set("doença enfermidade síndrome infecção infeção"),
        "CHEMICAL": word_set("droga fármaco medicamento remédio composto substância"),
    },
    vague=word_set(
        "grupo time equipe equipa escola comissão conselho rede canal órgão estado distrito região "
        "estação parque ponte música série programa peça obra jogo lei produto aparelho carro "
        "modelo aeronave navio guerra batalha conflito evento competição droga composto substância"
    ),
    men=word_set("sr senhor dom rei príncipe papa padre homem pai filho irmão marido ministro"),
    women=word_set(
        "sra dra profa senhora senhorita dona rainha princesa mulher mãe filha irmã esposa ministra"
    ),
    drops_subjects=True,
    impersonal=word_set(
        "haver existir chover nevar bastar faltar restar sobrar parecer convir caber valer urgir "
        "preciso necessário possível impossível provável difícil fácil importante claro evidente "
        "verdade comum proibido permitido vedado frio calor"
    ),
    generic_clitic="se",
    pronominal=word_set(
        "mudar tornar casar formar licenciar doutorar graduar aposentar reformar demitir "
        "candidatar dedicar filiar juntar exilar refugiar recusar divorciar estabelecer destacar "
        "situar localizar estender limitar transferir envolver apaixonar retirar especializar "
        "notabilizar sagrar converter fixar radicar alistar matricular suicidar separar unir "
        "eleger afastar interessar opor queixar arrepender comprometer referir chamar estrear"
    ),
)
