"""Signs of languages that have no model, and that share many words with those that have one."""

from tripla.lang.tables import word_set

# Function words and the commonest verbs. None is an ordinary English or Portuguese word.
FOREIGN_WORDS = word_set(
    # Spanish
    "el la los las y en del al un una unos unas es con su sus lo le les pero muy más también fue "
    "fueron hay han ha había tiene tienen puede pueden debe hace hizo dijo ni sin hasta según "
    "cuando donde cuál qué cómo él ella ellos ellas yo usted esto eso ese esa estos esos ayer hoy "
    "ahora ya aún nadie ningún ninguna mucho otro otra otros nuevo nueva nuestro mismo están "
    # Galician
    "non unha unhas dun dunha nun nunha cun cunha coa coas polo pola polos polas tamén máis moi "
    "moito moita moitos xa nin sen ningunha ninguén hai teñen dixo onte hoxe aínda cando "
    "despois calquera tódolos tódalas ós súa súas iso dende "
    # French
    "et est une du au aux ne pas qui dans sur avec ce cette ces il ils elle nous vous je sont été "
    "être ont avait était fait leur ses sa où très aussi "
    # Italian and Catalan
    "di che è gli della delle dei degli nel nella alla sono hanno anche più questo questa "
    "els amb és dels aquest aquesta "
    # German and Dutch
    "der und ist nicht ein eine einen dem zu mit auf für sich wird wurde sind im auch nach bei "
    "het een niet zijn voor"
)
# Tried only on words that no list has.
FOREIGN_SPELLING = (
    r"[ñèìòùîûëïäöüßœ¿¡]|ó$|[óáéí]n$|í[ao]s?$|ciones$|dad$|aron$|eron$|aba$|cion[is]$|"
    r"^(?:[cjlmns]|qu)['’]\w\w"
)
