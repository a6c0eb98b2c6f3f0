"""What the graph needs to know to tell which thing a Portuguese phrase is about."""

from tripla.lang.given_names import GIVEN_NAMES
from tripla.lang.pt.verbs import ADVERBS, ARTICLES, INDEFINITE, PREPOSITIONS, relation_lemma
from tripla.lang.tables import word_set
from tripla.lang.tables.things import NameWords, StanceWords, ThingWords, TimeWords, by_word

_NAMES = NameWords(
    titles=word_set(
        "sr sra senhor senhora dr dra prof profa eng professor professora doutor doutora "
        "presidente senador senadora deputado deputada governador governadora prefeito prefeita "
        "ministro ministra juiz juíza general coronel secretário secretária reverendo tenente "
        "capitão inspetor detetive"
    ),
    rulers=word_set("presidente ministro ministra"),
    sexes=GIVEN_NAMES
    | by_word(
        m="sr senhor dom rei príncipe papa padre",
        f="sra dra profa senhora dona rainha princesa ministra senadora deputada governadora",
    ),
    particles=word_set("de do da dos das e em para"),
    generations=word_set("jr junior filho neto sobrinho ii iii iv vi"),
    legal_forms=word_set("sa ltda lda limitada eireli sgps cia"),
    trades=word_set("holding participacoes"),
    roles=word_set(
        "empresa companhia sociedade grupo banco conselho comissão tribunal governo estado cidade "
        "município prefeitura câmara ministério agência universidade escola hospital museu igreja "
        "partido presidente ministro rei rainha exército marinha polícia parlamento assembleia "
        "congresso senado lei contrato contratante contratada locador locatário autor réu país "
        "estados municípios república código norte sul leste oeste"
    ),
    namesakes=word_set("cidade vila estado província ilha município concelho distrito"),
    kinds=by_word(
        ORG="empresa companhia banco fabricante montadora mineradora construtora editora emissora "
        "seguradora operadora estatal subsidiária agência banda clube partido organização "
        "universidade jornal revista gravadora equipa equipe sindicato petrolífera",
        LOC="cidade vila aldeia capital província município concelho freguesia distrito ilha rio "
        "lago região país bairro estado comuna",
        WORK="filme romance livro álbum canção poema ópera telenovela documentário",
        PER="presidente ministro ministra senador senadora deputado deputada governador prefeito "
        "ator actor atriz cantor cantora escritor escritora poeta político futebolista treinador "
        "professor advogado jornalista pintor compositor economista esposa marido filho filha "
        "irmão irmã pai mãe governadora prefeita juiz juíza bispo padre rei rainha médico médica "
        "músico atleta engenheiro arquiteto empresário diplomata filósofo técnico piloto",
        EVENT="festival torneio campeonato furacão",
    ),
    heads=by_word(
        LOC="rua avenida praça rio lago ilha ilhas serra oceano mar península aeroporto estádio",
        ORG="partido universidade comissão conselho ministério departamento agência instituto "
        "associação federação fundação banco tribunal",
        WORK="lei decreto tratado código",
        EVENT="guerra jogos festival campeonato torneio taça copa furacão batalha",
    ),
    qualifiers=word_set("novo nova"),
    states=word_set("republica reino federacao principado sultanato"),
    national_endings=("no", "ano", "iano", "ense", "es", "eiro", "eno", "ino", "ita"),
    nationalities=by_word(
        US="americano norte-americano estadunidense",
        GB="britânico",
        DE="alemão alemã alemães",
        ES="espanhol espanhola espanhóis",
        PT="português",
        JP="japonês",
        RU="russo",
        SE="sueco",
        CH="suíço",
        GR="grego",
        TR="turco",
        BE="belga belgas",
        AT="austríaco",
        PL="polaco polonês",
        NO="norueguês",
        DK="dinamarquês",
        HU="húngaro",
        RO="romeno",
        AR="argentino",
        UY="uruguaio",
        PY="paraguaio",
        SY="sírio",
        EG="egípcio",
        IQ="iraquiano",
        IL="israelense israelita",
        ZA="sul-africano",
        KP="norte-coreano",
        KR="sul-coreano",
        ID="indonésio",
        PS="palestiniano",
        MA="marroquino",
        AF="afegão afegã",
        SA="saudita",
    ),
    inflections=(
        ("o", "a"),
        ("o", "os"),
        ("o", "as"),
        ("es", "esa"),
        ("es", "eses"),
        ("es", "esas"),
        ("ense", "enses"),
        ("ita", "itas"),
    ),
    capitalised_adjectives=False,
    tongues=word_set("língua idioma fala falam falar palavra"),
    countries=by_word(
        US="eua estados_unidos_da_américa",
        GB="grã-bretanha",
        IR="irão",
        NL="holanda",
        PS="palestina",
        UN="onu organização_das_nações_unidas",
    ),
)

_TIMES = TimeWords(
    at=word_set("em no na nos a aos durante neste nesta"),
    since=word_set("desde de entre"),
    until=word_set("até a e"),
    fillers=word_set(
        "o a de do da dia º o início fim final finais meados manhã tarde noite madrugada feira "
        "verão inverno outono primavera partir"
    ),
    days={"anteontem": -2, "ontem": -1, "hoje": 0, "amanhã": 1},
    shifts=dict.fromkeys(("passado", "passada", "último", "última"), -1)
    | dict.fromkeys(("este", "esta", "neste", "nesta", "deste", "desta"), 0)
    | dict.fromkeys(("próximo", "próxima"), 1),
    units=by_word(year="ano anos", month="mês meses", day="dia dias"),
    weekday_ending="-feira",
    ago=word_set("há atrás"),
    numerals=("um", "dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez"),
    future=r"\b(?:\w+(?:rá|rão)|vai|vão|devem?|pretendem?)\b",
    day_first=True,
)

_PARTICIPLE = r"\w+(?:[aií]do|eito|ito|sto|rto|ago)\b"
_STANCE = StanceWords(
    denial=r"\b(?:neg(?:a|am|ou|aram|ar|ando|ado|ava)|desment\w+|desmint\w+|refut\w+|contest\w+"
    r"|rejeit\w+|fals[oa]|falsamente|mentira|não é verdade)\b",
    doubt=r"\b(?:duvid\w+|dúvidas?|incerto|sem (?:provas?|evidências?))\b",
    possibility=rf"\b(?:pode\w*|deve[m]?) (?:\w+ )?ter(?:-se)? (?:se )?{_PARTICIPLE}",
    hearsay=rf"\b(?:teriam?|terá|terão|ter-se-i?[aá]m?) (?:se |\w+mente )?{_PARTICIPLE}",
    prohibition=r"\b(?:(?:vedad|proibid|defes)[oa]s?|não (?:se |lhes? )?(?:dever(?:á|ão)|devem?)"
    r"|não (?:é|são|será|serão) (?:permitid|lícit|admitid)[oa]s?)\b",
    duty=r"\b(?:dever(?:á|ão)|devem?|devendo|obrigad[oa]s? a|obrigatóri[oa]s?|obrigam?-se"
    r"|incumbe|compete)\b",
    permission=r"\b(?:poder(?:á|ão)|podem?|podendo|(?:facultad|permitid|lícit)[oa]s?)\b",
    impersonal=r"(?:não )?(?:(?:é|são|fica|será) (?:vedad|proibid|defes|facultad|permitid|lícit)"
    r"[oa]s?|(?:compet|incumb|cab)(?:e|erá|irá)(?: \w+mente)?)\b",
    addressing=word_set("a à ao às aos"),
    infinitive=r"\w+(?:ar|er|ir|or|ôr)(?:-\w+)?$|\w+[áêô]-l[oa]s?$",
    articles=r"Art\.?|Artigo|Cláusula",
    paragraphs=r"Parágrafo (?:único|primeiro|segundo|terceiro|\d+\.?[º°o]?)",
)

THINGS = ThingWords(
    head_first=True,
    genitive="de",
    origin="de",
    partner="com",
    articles=ARTICLES,
    definite=ARTICLES
    | word_set("este esta estes estas esse essa esses essas aquele aquela aqueles aquelas")
    | word_set("respectivo respectiva respectivos respectivas"),
    indefinite=INDEFINITE,
    pronouns=word_set(
        "eu tu ele ela nós vós eles elas você vocês me te se nos lhe lhes o a os as lo la los las "
        "mim ti si gente isto isso aquilo este esta estes estas esse essa esses essas aquele "
        "aquela aqueles aquelas que quem qual quais onde alguém ninguém algo nada tudo um uma "
        "mesmo mesma outrem aqui ali lá aí agora então assim"
    ),
    speaker=word_set("eu"),
    possessives=word_set(
        "meu minha meus minhas teu tua seu sua seus suas nosso nossa nossos nossas cujo cuja "
        "cujos cujas"
    ),
    quantifiers=word_set(
        "nenhum nenhuma nem algum alguma alguns algumas muito muita muitos muitas poucos poucas "
        "vários várias cada todo toda todos todas ambos ambas outro outra outros outras qualquer "
        "quaisquer tal tais mais menos diversos diversas demais tanto tanta tantos tantas"
    ),
    numbers=word_set(
        "dois duas três quatro cinco seis sete oito nove dez onze doze quinze vinte trinta "
        "quarenta cinquenta sessenta noventa cem mil dezenas centenas milhares milhões metade"
    ),
    prepositions=PREPOSITIONS,
    inside=word_set("em no na nos nas"),
    routes=word_set("a à ao para por pelo pela até desde"),
    between=word_set("entre"),
    partnering=word_set("com contra"),
    ensuing=word_set("após durante por pelo pela devido_a devido_ao devido_à"),
    agents=word_set("de do da"),
    clause_words=word_set(
        "que quem onde quando se porque enquanto embora mas nem cujo cuja cujos cujas qual quais "
        "é são foi foram era eram será serão seja sejam ser está estão tem têm há não "
        "referido referida referidos referidas previsto prevista previstos previstas relativo "
        "relativa relativos relativas decorrente decorrentes"
    ),
    adverbs=ADVERBS
    | word_set("bem mal quase cerca antes hoje ontem amanhã logo cedo longe perto fora dentro"),
    not_noun=r"(?:\w{3}mente|\w{2}[aei]ndo|\w{4}[áí]ve(?:l|is)|-(?:se|lhes?|l[oa]s?))$",
    gerund=r"\w{2}(?:ar|er|ir|[aei]ndo)$",
    participle=r"\w{2}[aei]ndo$",
    occupation=r"\w{2}(?:[dts]ora?|ista|eir[oa]|ári[oa]|ólog[oa]|ante|ente)$",
    abstract=r"\w{2}(?:são|[êâ]ncia|ismo|eza)$",
    divisions=word_set("art artigo parágrafo inciso alínea caput"),
    sourcing=word_set("de do da dos das"),
    opinions=word_set(
        "bom boa grande mau famoso famosa célebre conhecido conhecida importante principal jovem "
        "velho novo nova pequeno pequena popular brilhante excelente renomado veterano notável"
    ),
    bodies=word_set("governo exército marinha polícia parlamento embaixada regime tropa força"),
    mouthpieces=word_set("porta-voz comunicado nota representante assessoria"),
    transparent=word_set("dose uso administração tratamento terapia exposição injeção consumo"),
    patients=word_set("paciente pacientes doentes crianças mulheres homens ratos"),
    suffering=word_set("desenvolver apresentar sofrer ter"),
    mutual_nouns=word_set(
        "fusão guerra acordo tratado aliança disputa conflito parceria casamento jogo fronteira "
        "reunião encontro rivalidade contrato cooperação negociação comércio"
    ),
    mutual_verb=r"\b(?:(?:casa|fundi|reuni|encontra|divorcia|uni|alia)r?am-se|casaram|colidiram"
    r"|se (?:casa|fundi|reuni|encontra|divorcia|uni|alia)r?am|casados|aliados|rivais|sócios)$",
    unreal=word_set(
        "negar rejeitar descartar impedir evitar cancelar suspender propor planejar estudar "
        "possível eventual suposto suposta qualquer sem"
    ),
    vague=word_set(
        "coisa forma modo maneira parte número tipo espécie quantidade resto tempo vez ano mês "
        "semana dia hora minuto momento período noite manhã década século época idade lugar caso "
        "fato facto ponto resultado razão motivo fim final início começo lado uso ordem termo "
        "questão problema situação efeito exemplo total nível base pessoa homem mulher grupo série "
        "maioria área papel passo tentativa ideia necessidade nome data passado futuro meio frente "
        "sentido possibilidade conta favor vigor causa respeito âmbito hipótese disposto prejuízo "
        "entrada primeiro primeira segundo segunda último última melhor pior "
        "maior menor bom mau alto baixo novo grande pequeno"
    ),
    relational=word_set(
        "dono fundador líder chefe membro porta-voz diretor director candidato representante "
        "embaixador assessor amigo filho filha esposa marido irmão irmã pai mãe vencedor autor"
    ),
    respectively=word_set("respectivamente respetivamente"),
    copulas=word_set("ser tornar_se"),
    linking=word_set("ser estar ficar parecer permanecer continuar tornar considerar manter"),
    light=word_set("fazer dar tomar pôr ver levar mostrar"),
    handling=word_set(
        "produzir fabricar exportar importar vender comprar fornecer cultivar conter usar ensinar "
        "estudar jogar causar tratar"
    ),
    reporting=word_set("dizer afirmar achar acreditar argumentar alegar acrescentar significar"),
    relation_lemma=relation_lemma,
    names=_NAMES,
    times=_TIMES,
    stance=_STANCE,
)
