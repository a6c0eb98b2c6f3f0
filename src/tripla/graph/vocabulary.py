"""The words that tell what a phrase refers to, per language. All are in lower case."""

from dataclasses import dataclass


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True, slots=True)
class Vocabulary:
    definite: frozenset[str]  # articles and demonstratives
    indefinite: frozenset[str]
    pronouns: frozenset[str]  # name nothing when they stand alone
    relative: frozenset[str]  # tie a phrase to its speaker or to something said before
    quantifiers: frozenset[str]  # start a phrase that picks out no fixed thing
    numbers: frozenset[str]
    links: frozenset[str]  # prepositions and conjunctions, which end a phrase's core
    roles: frozenset[str]  # capitalised, yet not names: "the Company"
    men: frozenset[str]
    women: frozenset[str]
    people: frozenset[str]  # of either sex


ENGLISH = Vocabulary(
    definite=word_set("the this that these those"),
    indefinite=word_set("a an"),
    pronouns=word_set(
        "i me we us you he him she her it they them one ones this that these those there here "
        "who whom which what where when why how mine ours yours his hers theirs myself ourselves "
        "yourself himself herself itself themselves someone somebody something anyone anybody "
        "anything everyone everybody everything nobody nothing none others other former latter "
        "same so now then"
    ),
    relative=word_set("my our your his her its their whose it them him me you"),
    quantifiers=word_set(
        "no neither none not any some many much most few several each every all both either "
        "other another such more less which what"
    ),
    numbers=word_set(
        "one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty "
        "hundreds thousands millions dozens half"
    ),
    links=word_set(
        "of in on at to for from by with without about into over under between against near like "
        "as after before during than and or but that who which where whose"
    ),
    roles=word_set(
        "company group firm bank board committee commission council court government state city "
        "county ministry department agency authority university college school hospital museum "
        "church party parties president minister secretary governor mayor king queen army navy "
        "police parliament senate act agreement contract tenant landlord buyer seller client "
        "customer contractor employer employee plaintiff defendant project fund"
    ),
    men=word_set(
        "mr sir lord king prince pope duke emperor man boy guy father dad son brother husband "
        "uncle grandfather boyfriend gentleman spokesman chairman businessman"
    ),
    women=word_set(
        "mrs ms miss madam lady dame queen princess duchess empress woman girl mother mom mum "
        "daughter sister wife aunt grandmother girlfriend actress spokeswoman chairwoman widow"
    ),
    people=word_set(
        "dr prof professor doctor president minister senator sen governor gov mayor judge justice "
        "general gen captain secretary director chief ceo officer leader manager author writer "
        "teacher student friend driver patient suspect victim lawyer scientist artist player "
        "coach nurse engineer founder owner spokesperson rep rev"
    ),
)

PORTUGUESE = Vocabulary(
    definite=word_set("o a os as este esta estes estas esse essa esses essas aquele aquela"),
    indefinite=word_set("um uma uns umas"),
    pronouns=word_set(
        "eu tu ele ela nós vós eles elas você vocês me te se nos lhe lhes o a os as lo la los las "
        "mim ti si gente isto isso aquilo este esta estes estas esse essa esses essas aquele "
        "aquela aqueles aquelas que quem qual quais onde alguém ninguém algo nada tudo um uma "
        "mesmo mesma dele dela deles delas nele nela neles nelas disso disto nisso aqui ali lá aí "
        "agora então assim"
    ),
    relative=word_set(
        "meu minha meus minhas teu tua seu sua seus suas nosso nossa nossos nossas dele dela "
        "deles delas cujo cuja cujos cujas"
    ),
    quantifiers=word_set(
        "nenhum nenhuma nem algum alguma alguns algumas muito muita muitos muitas poucos poucas "
        "vários várias cada todo toda todos todas ambos ambas outro outra outros outras qualquer "
        "tal tais mais menos"
    ),
    numbers=word_set(
        "dois duas três quatro cinco seis sete oito nove dez onze doze vinte trinta quarenta cem "
        "mil dezenas centenas milhares milhões metade"
    ),
    links=word_set(
        "de do da dos das em no na nos nas ao à aos às por pelo pela pelos pelas para com sem "
        "sobre entre contra como e ou mas que onde"
    ),
    roles=word_set(
        "empresa companhia sociedade grupo banco conselho comissão tribunal governo estado cidade "
        "município prefeitura câmara ministério agência universidade escola hospital museu igreja "
        "partido presidente ministro rei rainha exército marinha polícia parlamento assembleia "
        "congresso senado lei contrato contratante contratada locador locatário autor réu país"
    ),
    men=word_set("sr senhor dom rei príncipe papa padre homem pai filho irmão marido ministro"),
    women=word_set(
        "sra dra profa senhora dona rainha princesa mulher mãe filha irmã esposa ministra"
    ),
    people=word_set(
        "dr prof eng professor professora doutor doutora presidente senador senadora deputado "
        "deputada governador governadora prefeito prefeita juiz juíza general"
    ),
)

VOCABULARIES = {"en": ENGLISH, "pt": PORTUGUESE}

LEGAL_FORMS = word_set("inc corp corporation ltd llc plc gmbh sa s/a ltda lda")
GENERATIONS = word_set("jr sr júnior junior filho neto ii iii iv")

# Common given names whose ending does not tell, or tells wrongly.
MALE_NAMES = word_set(
    "aaron adam alan albert alexander alexandre andré andrew anthony arthur artur barack ben "
    "benjamin bernard bill bob brian bruce carl carlos charles christopher daniel david dennis "
    "donald douglas duarte edward eric felipe filipe francis frank fred gabriel gary george "
    "gregory guilherme hans harry henrique henry ian isaac ivan jack jacob james jason jeff jim "
    "joaquim joe johann johannes john jonathan jorge josé joseph joshua juan karl keith kenneth "
    "kevin larry louis luca lucas luís luis luiz manuel marcos mark martin matthew michael miguel "
    "mike mohammed muhammad mustafa nelson nicholas nikola oliver patrick paul peter philip "
    "pierre rafael raymond richard robert roger ronald rui ryan samuel scott simon stephen steve "
    "steven thomas tim timothy tom tomás tony victor vítor vladimir walter william"
)
FEMALE_NAMES = word_set(
    "abigail agnes alice alison amy ann anne beatriz beth betty carmen carol caroline catherine "
    "charlotte christine claire deborah diane doris dorothy edith eleanor elizabeth ellen emily "
    "esther eve florence frances grace hannah heather helen hillary inês ingrid irene isabel jane "
    "janet jennifer jill joan judith judy julie karen kate katherine kathleen kimberly lauren "
    "leonor lois louise lucy lurdes margaret marie marilyn mary megan michelle nancy natalie "
    "nicole rachel raquel rose ruth sally sarah sharon simone sophie stephanie sue susan"
)
