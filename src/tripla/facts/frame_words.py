"""The words that open a report, a doubt or a condition, per language."""

import re
from collections.abc import Callable, Iterable
from typing import Literal

Kind = Literal["says", "reports", "doubts", "whether", "opens", "speaker"]


class FrameWords:
    """`saying` verbs also report from after or inside their clause, the others only before it.

    `others` holds forms as written. Its `opens` are the words on which `source` and `condition`
    are tried, at the start of the word's part of the sentence; a `speaker` stands before a
    headline's colon. A capital restricts a common word to the start of a sentence.
    """

    def __init__(
        self,
        *,
        inflect: Callable[[str], Iterable[str]],
        saying: str,
        reporting: str,
        doubting: str,
        others: dict[Kind, str],
        that: str,
        whether: str,
        source: str,
        condition: str,
        tail: str,
        joints: str,
        not_aside: str,
        disjunction: str,
        supposing: str,
        inverts: bool,
    ) -> None:
        verbs: dict[Kind, str] = {"doubts": doubting, "reports": reporting, "says": saying}
        kinds = {f: k for k, words in verbs.items() for w in words.split() for f in inflect(w)}
        kinds |= {word: kind for kind, words in others.items() for word in words.split()}
        self.kinds = {f: k for w, k in kinds.items() for f in (w, w.upper(), w.capitalize())}
        self.kinds.pop("States", None)  # of America
        self.forms = frozenset(self.kinds)
        self.that = _pattern(rf"\s+(?:(?P<whether>{whether})|{that})\b")
        self.source, self.condition = _pattern(source), _pattern(condition)
        self.tail = _pattern(tail)  # a frame at the very end, which its one group holds
        self.joint = _pattern(rf"\b(?:{joints})\b")
        self.dangling = _pattern(rf"\b(?:{joints}),")
        # Before a verb of saying or in it, these show that it does not report its sentence.
        self.not_aside = _pattern(rf"\b(?:{joints}|{not_aside})\b")
        # With a supposing word or a quote about, an "or" stays hypothetical even under a negation.
        self.disjunction, self.supposing = disjunction, _pattern(rf'\b(?:{supposing})\b|["“«]')
        self.inverts = inverts  # whether a frame's subject mostly follows its verb


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


def _english(verb: str) -> Iterable[str]:
    if re.search("[^aeo]y$", verb):
        return verb, verb + "ing", verb[:-1] + "ies", verb[:-1] + "ied"
    stem = verb.removesuffix("e")
    return verb, verb + ("es" if verb.endswith("s") else "s"), stem + "ed", stem + "ing"


def _portuguese(verb: str) -> Iterable[str]:
    endings = {
        "ar": "ar a am ou aram ava avam ando ara amos",
        "er": "er e em eu eram ia iam endo era emos",
        "ir": "ir e em iu iram ia iam indo ira imos",
    }[verb[-2:]]
    return [verb[:-2] + ending + se for ending in endings.split() for se in ("", "-se")]


FRAME_WORDS = {
    "en": FrameWords(
        inflect=_english,
        saying="say tell add state claim report argue explain note write announce declare insist "
        "warn believe think suggest allege assert admit acknowledge concede recall predict "
        "estimate contend maintain reply testify conclude confirm complain stress remark suspect "
        "fear indicate show caution reckon speculate find reveal charge tweet boast propose "
        "theorize theorise hypothesize hypothesise counter protest whisper shout seem appear "
        "observe comment emphasize emphasise confess disclose lament forecast calculate "
        "understand recount respond retort grumble",
        reporting="deny dispute submit inform assure convince persuade imply infer feel swear "
        "postulate posit aver plead opine worry expect promise pledge vow threaten hint refute "
        "attest affirm reiterate insinuate presume guess",
        doubting="doubt wonder ask suppose assume imagine pretend hope",
        others={
            "says": "said told wrote thought found heard admitted understood",
            "reports": "felt swore submitted allegation allegations accusation accusations "
            "rumour rumours rumor rumors rumoured rumored speculation suggestion suggestions "
            "assertion belief theory hypothesis myth notion idea suspicion suspicions contention "
            "evidence proof indication sign signs false untrue true argument misconception "
            "assumption impression statement testimony",
            "doubts": "unclear uncertain unlikely doubtful possible impossible possibility",
            "whether": "whether",
            "opens": "according per view opinion account accounts words eyes estimation version "
            "judging allegedly reportedly supposedly apparently puts sees hear telling "
            "assuming supposing If unless provided providing Had Were Should event case",
            "speaker": "Police Study Official Officials Source Sources Minister Poll Witness "
            "Lawyer Prosecutors Experts Scientists",
        },
        that="that",
        whether="whether|if",
        source=r"according to (?!which|whether)|(?:as )?per (?:the|an?|his|her|their)\b"
        r"|(?:in|by|on) (?:his|her|their|some|most|one|all|.{1,40}['’]s?) (?:own )?"
        r"(?:view|opinion|accounts?|telling|words|eyes|estimat\w+|version|reckoning)(?: of .*)?$"
        r"|in the (?:view|opinion|words|eyes|estimation) of\b|judging (?:by|from)\b"
        r"|(?:to hear|as) .{1,40} (?:tell|put|see)s? it$"
        r"|(?:alleged|reported|supposed|apparent)ly$",
        condition=r"(?:had|were|should) |(?:provid(?:ed|ing)|assuming|supposing) (?:that|the)\b"
        r"|(?:even |only )?if (?!not\b|any\b|so\b|\w+$)|unless |in (?:the event|case) (?:of|that)",
        tail=r"(?:, (?=(?:an?|the|new|one|\w+s) )| [-–—] )"
        r"((?:(?!(?:of|in|on|for|with|and|or|to) )\w+ ){0,4}(?:\w+s|report))$",
        joints="and|but|while|whereas",
        not_aside="who|whom|whose|which|that|when|where|as|after|before|because|although|though|to"
        r"|(?<!it )(?:is|was|are|were)|\w+ing$",
        disjunction="or",
        supposing="if|unless|whether|either",
        inverts=False,
    ),
    "pt": FrameWords(
        inflect=_portuguese,
        saying="afirmar declarar contar explicar acrescentar informar anunciar alegar garantir "
        "admitir defender sustentar argumentar escrever referir adiantar sublinhar salientar "
        "frisar ressaltar destacar lembrar recordar observar comentar concluir responder avaliar "
        "acreditar achar pensar estimar revelar relatar alertar avisar reconhecer confirmar "
        "assegurar completar apontar indicar noticiar prometer queixar reclamar justificar "
        "resumir acusar denunciar insistir mostrar sugerir advertir calcular suspeitar jurar "
        "opinar asseverar ponderar confessar divulgar rebater criticar lamentar avançar "
        "especular considerar apurar esclarecer precisar detalhar descrever narrar reiterar "
        "enfatizar desabafar projetar testemunhar atestar constatar notar protestar ironizar "
        "emendar reforçar vincar realçar exemplificar analisar comunicar retorquir gabar temer",
        reporting="negar desmentir contestar aduzir insinuar julgar entender convencer constar "
        "parecer refutar descartar rejeitar presumir desconfiar",
        doubting="duvidar perguntar questionar indagar imaginar fingir",
        others={
            "says": "diz dizem disse disseram dizia diziam dizer dizendo diz-se dizia-se prevê "
            "preveem prevêem previu crê creem crêem conclui sugere sugerem adverte advertem "
            "propõe propõem supõe supõem depôs soube",
            "reports": "aduz desmente desmentem supõe-se crê-se alegação alegações acusação "
            "acusações boato boatos rumor rumores suspeita suspeitas tese teoria mito ideia "
            "crença versão notícia notícias prova provas indício indícios evidência evidências "
            "falso mentira verdade convencido convencida convencidos afirmação informação "
            "informações denúncia denúncias argumento relato relatos lenda impressão",
            "doubts": "suponha suponhamos supondo imagine imaginemos receia receiam dúvida "
            "dúvidas hipótese improvável possível impossível possibilidade",
            "opens": "segundo Conforme acordo avaliação opinião visão entender entendimento ótica "
            "óptica palavras perspetiva perspectiva contas cálculos estimativa estimativas crer "
            "julgar lê-se ler-se Para "
            "alegadamente supostamente aparentemente Se caso contanto eventualidade tivesse "
            "tivessem fosse fossem houvesse Havendo confirmar-se for forem tiver tiverem houver "
            "estiver estiverem puder",
            "speaker": "Polícia Estudo Ministro Ministra Governo Pesquisa Sondagem Testemunha",
        },
        that="(?:de |em )?que",
        whether="se",
        source=r"(?:ainda )?(?:segundo (?:[oa]s?|el[ea]s?|uma?|\w+s|(?-i:[A-Z]\w+$))|de acordo com)"
        r"(?! [oa]s? qua)\b|(?-i:Conforme) (?:[oa]s?|\w+(?:ou|eu|iu))\b"
        r"|(?:n|pel)[oa]s? (?:suas? |seus? )?(?:avaliação|opinião|visão|entender|entendimento|dizer"
        r"|óp?tica|palavras|perspec?tiva|contas|cálculos|estimativas?)(?: d[aeo]s?\b|$)"
        r"|(?:ao|pelo) que (?:se |tudo )?(?:consta|parece|indica|diz|apurou|soube)\b"
        r"|a (?:crer|acreditar|julgar) (?:n[oa]s?|em|pel[oa]s?|por)\b"
        r"|(?:lê|pode ler)-se (?:n[oa]s?|numa?|em|ainda)\b|(?:alegada|suposta|aparente)mente$"
        r"|para (?:el[ea]s?$|(?-i:[A-ZÀ-Ý])|(?:[oa]s? |muitos |alguns )?(?:analista|especialista"
        r"|crític|autor|pesquisador|investigador|economista|advogad|ju[ií]z|relator|ministr"
        r"|ministério|procurador|promotor|defesa$|acusação|oposição|president|deputad|senador))",
        condition=r"(?:não )?(?:tivessem?|fossem?|houvesse|havendo) |a confirmar-se |contanto que"
        r"|(?:caso|(?:mesmo |só |salvo )?se) (?:[oa]s?|uma?|el[ea]s?|você|não|(?-i:[A-Z]\w+))\b"
        r"|(?:em caso|na hipótese|na eventualidade) de\b"
        r"|(?!se houver$)(?:se|quando|sempre que)\b.{0,60}"
        r"\b(?:for|tiver|houver|estiver|puder)(?:em)?\b",
        tail=r",\s(diz|dizem|disse|afirma|afirmou)$",
        joints="e|mas|enquanto",
        not_aside="que|quem|qual|quais|cuj[oa]s?|onde|quando|como|embora|porque|após|depois"
        r"|\w+(?:ndo|r)$",
        disjunction="ou",
        supposing="se|caso|quando|(?:mesmo|desde|para|ser|menos) que",
        inverts=True,
    ),
}
