"""What search needs to know of Portuguese words."""

from tripla.lang.tables import word_set
from tripla.lang.tables.search import SearchWords

SEARCH = SearchWords(
    stemmer="portuguese",
    stop_words=word_set(
        "o a os as um uma uns umas de do da dos das em no na nos nas num numa por pelo pela pelos "
        "pelas para ao aos com sobre e ou mas se nem nao tambem ambos ambas muito ja que quem qual "
        "quais quando onde como porque quanto quanta quantos quantas cujo cuja cujos cujas eu ele "
        "ela eles elas voce me te lhe lhes seu sua seus suas dele dela deles delas este esta estes "
        "estas esse essa esses essas isto isso aquele aquela deste desta desse dessa neste nesta "
        "nesse nessa foi foram era eram ser sido sendo sera estao estava tem tinha teve ter ha"
    ),
    articles=word_set("o a os as um uma"),
    name_links=word_set("de do da dos das e o a os as em no na nos nas para d of the del van von"),
    endings={
        "coes": "ção",
        "cao": "ção",
        "oes": "ão",
        "aes": "ão",
        "ao": "ão",
        "encias": "ência",
        "encia": "ência",
        "ancias": "ância",
        "ancia": "ância",
        "aveis": "ável",
        "avel": "ável",
        "iveis": "ível",
        "ivel": "ível",
        "ais": "al",
        "ns": "m",
    },
    families=(
        "nascer nascimento natal",
        "morrer morte morto morta faleceu falecido falecida falecimento",
        "casou casado casada casamento conjuge esposa esposo marido",
        "escrever escrito escrita escritor escritora",
        "dirigir diretor diretora direcao",
        "compor compos composto composta compositor compositora",
        "produzir produtor produtora producao",
        "eleger eleito eleita eleicao eleicoes",
        "descobrir descoberto descoberta",
        "fazer faz fez fizeram feito feita",
        "dizer diz disse disseram dito",
    ),
)
