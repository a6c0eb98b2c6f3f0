"""Portuguese sentences and tokens."""

from pathlib import Path

from tripla.lang.tables import word_set
from tripla.lang.tables.text import NUMBER, RUN, SentenceWords, TokenRules
from tripla.lang.word_list import WordList

SENTENCES = SentenceWords(
    titles=word_set(
        "sr sra srs sras srta dr dra drs dras prof profa profs eng enga arq av exmo exma ilmo "
        "ilma st sta sto mr mrs gen cel ten sgt dep gov pe fr rel des vs cf aprox e.g i.e p.ex"
    ),
    trailing=word_set(
        "cia jr art arts fls fl pág págs séc sécs inc bros tel ed al sáb hab obs apto"
    ),
    closing=word_set("etc ltda lda"),
    numbering=word_set(
        "n no nº núm p pp cap vol fig par proc dec ref ap c jan fev mar abr mai jun jul ago set "
        "out nov dez seg ter qua qui sex dom"
    ),
    starters=word_set(
        "o a os as um uma ele ela eles elas eu nós você este esta estes estas esse essa isso isto "
        "em no na nos nas mas e porém contudo depois quando se como para por com não já hoje "
        "ontem seu sua seus suas é foi há segundo além assim também ao entre"
    ),
    linking=word_set(
        "o a os as um uma de do da dos das em no na nos nas por pelo pela pelos pelas ao aos à às "
        "com para e ou mas que como entre sobre seu sua é foi"
    ),
    conjunctions=word_set("e mas ou porque enquanto embora quando pois porém então"),
    divisions=word_set("art art. artigo"),
    lettered=word_set("século séculos séc. vitamina plano hepatite"),
)

TOKENS = TokenRules(
    words=(r"(?:[Nn]|\d++)\.[ºª°]s?|[A-Z]{1,2}\$", NUMBER, rf"{RUN}(?:[-&'’]{RUN})*+"),
    prefixes=word_set("além bem ex grã grão mal pós pré pró recém sem vice"),
    enclitics=word_set("me te se nos vos lhe lhes o a os as lo la los las no na nas"),
)

WORDS = WordList(
    Path(__file__).with_name("words.txt.gz"),
    spelling="[ãõçáéíóúâêôà]|lh|nh|ou$|[ao]s?$|es$",
    unshared="[ãõçêôà]|lh|nh|ss|m$|[ae]is$|^(?:uma|pel[oa]s?|muit[oa]s?|ainda|eles?|já|depois|quando|suas?|até|após|havia)$",
)
