"""Portuguese words around the link between two names."""

from tripla.lang.tables import word_set
from tripla.lang.tables.relations import RelationWords

RELATIONS = RelationWords(
    agent=word_set("por"),
    capacity=word_set("como"),
    purpose=word_set("para"),
    achieving=word_set(
        "conseguir começar passar continuar acabar voltar vir chegar ajudar estar ficar tornar "
        "ser seguir lograr permanecer costumar deixar obrigar atuar actuar servir trabalhar"
    ),
    failing=word_set(
        "falhar fracassar recusar negar desmentir rejeitar bloquear cancelar abandonar abortar "
        "vetar impedir desistir desistência frustrar frustrado fracassado falhado fracasso "
        "proibir barrar anular falso descartar chumbar gorar recusa veto cancelamento sem"
    ),
    # The forms of "ir" are spelled out, since "foi" has that lemma too.
    intending=word_set(
        "vai vão vou vamos ia iam irá irão iria iriam "
        "poder dever planejar planear plano propor pretender intenção esperar querer tentar "
        "tentativa buscar procurar estudar avaliar analisar discutir negociar "
        "negociação conversa oferta proposta possível eventual potencial futuro iminente "
        "provável possibilidade hipótese opção interesse acordo acordar concordar aprovar "
        "aprovação candidato candidatura prever previsto planejado planeado cogitar ponderar "
        "adiar suspender aguardar autorizar próximo"
    ),
    rumouring=word_set(
        "rumor boato alegar alegado alegação suposto pretenso especulação especular suspeito "
        "suspeitar acusar dizer afirmar acreditar parecer apontar negar desmentir"
    ),
    future=r"(?:{}|far|dir|trar)(?:á|ão|iam?)",
    when=r"ontem|hoje|amanhã|anteontem|agora|então|já|ainda|também|sempre|ac?tualmente"
    r"|(?:(?:em|desde|há|durante|por|até|es[st][ae]|tod[ao]s) ){1,3}"
    r"(?:(?:[oa]s?|próxim[oa]s?|últim[oa]s?|\d+|dois|duas|três) ){0,3}"
    r"(?:(?:1[89]|20)\d\d|anos?|mês|meses|semanas?|dias?|manhã|tarde|noite|madrugada|altura|época"
    r"|\w+-feira|sábado|domingo|janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro"
    r"|outubro|novembro|dezembro)(?: passad[oa]| de (?:ontem|hoje|\d+))?",
    fusing=word_set("de em por a o as os"),
    verb_forms={"infinitive": "r$", "gerund": "ndo$", "participle": "[ai]d[oa]s?$"},
)
