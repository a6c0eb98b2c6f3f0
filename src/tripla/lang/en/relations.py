"""English words around the link between two names."""

from tripla.lang.tables import word_set
from tripla.lang.tables.relations import RelationWords

RELATIONS = RelationWords(
    agent=word_set("by"),
    capacity=word_set("as"),
    purpose=word_set("to"),
    achieving=word_set(
        "manage begin start continue go come help use get proceed happen end keep succeed remain "
        "become be leave return move resign quit retire first last force serve work"
    ),
    failing=word_set(
        "fail refuse decline deny reject block cancel abandon abort scrap veto prevent withdraw "
        "collapse unable unsuccessful unsuccessfully failure refusal thwart halt bar ban prohibit "
        "false falsely wrongly untrue rebuff shelve forbid without call_off fall_through "
        "pull_out back_out walk_away rule_out drop"
    ),
    intending=word_set(
        "will 'll would 'd shall may might could should must plan propose intend intention hope "
        "want seek try attempt aim consider weigh explore discuss negotiate negotiation talk "
        "offer bid proposal possible potential prospective pending expect upcoming future "
        "imminent likely unlikely possibility prospect option effort interest agree agreement "
        "approve approval candidate nominee nominate incoming elect designate mull eye oppose "
        "delay postpone await study investigate whether if"
    ),
    rumouring=word_set(
        "rumour rumor rumoured rumored allege alleged allegation suppose supposed purported "
        "reputed speculation speculate suspect say believe think claim report accuse seem appear "
        "deny"
    ),
    when=r"yesterday|today|tomorrow|now|then|already|still|also|always|currently|recently|later"
    r"|(?:(?:in|on|since|for|during|until|this|last|next|every|early|late) ){1,3}"
    r"(?:(?:the|past|\d+|two|three) ){0,3}"
    r"(?:(?:1[89]|20)\d\d|years?|months?|weeks?|days?|morning|evening|night"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july"
    r"|august|september|october|november|december)(?: \d+)?",
    verb_forms={"gerund": "ing$", "participle": "(?:ed|en|wn|orn)$"},
)
