"""Portuguese negations and hedges."""

from tripla.lang.tables import word_set
from tripla.lang.tables.guard import PolarityWords

POLARITY = PolarityWords(
    negations=word_set("não nao nunca jamais nem tampouco sequer"),
    negatives=word_set("nenhum nenhuma nenhuns nenhumas ninguém nada"),
    final_negatives=word_set("algum alguma"),
    paucal=word_set("poucos poucas"),
    pseudo_negations="só|apenas|somente|obstante|menos",
    before_negative="quase|praticamente|absolutamente|ainda|já|também|mais|em|de|muito|bem"
    "|pouc[oa]s? ou",
    hearsay=word_set("alegadamente supostamente aparentemente pretensamente presumidamente"),
    doubt=word_set("talvez possivelmente provavelmente presumivelmente hipoteticamente"),
    articles="d?[ao]s|uns|umas",
)
