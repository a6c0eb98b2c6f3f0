"""What search needs to know of English words."""

from tripla.lang.tables import word_set
from tripla.lang.tables.search import SearchWords

SEARCH = SearchWords(
    stemmer="english",
    stop_words=word_set(
        "a an the this that these those of in on at to for from by with as into onto about than "
        "and or but if so nor not no both either also too very such there here then is are was "
        "were be been being am do does did has have had having will would shall should can could "
        "might must i me my we our you your he him his she her it its they them their s t d ll re "
        "ve m who whom whose what which when where why how many much"
    ),
    articles=word_set("the a an"),
    name_links=word_set(
        "of the a an and in on at to for from with de del della di da du des la le el al van von "
        "der den bin ibn ap y s t d ll"
    ),
    families=(
        "born birth birthplace",
        "die died dies dying death deaths",
        "marry married marriage spouse wife husband",
        "child children",
        "man men",
        "woman women",
        "write wrote written writer writers",
        "sing sang sung singer singers",
        "direct director directors",
        "found founder founders",
        "own owner owners",
        "create creator creators",
        "invent inventor inventors",
        "edit editor editors",
        "lead led leader leaders",
        "win won winner winners",
        "buy bought buyer buyers",
        "sell sold seller sellers",
        "bury burial",
        "begin began begun",
        "build built",
        "become became",
        "bring brought",
        "choose chose chosen",
        "fight fought",
        "give gave given",
        "grow grew grown",
        "hold held",
        "know knew known",
        "lose lost",
        "make made",
        "meet met",
        "pay paid",
        "run ran",
        "say said",
        "send sent",
        "speak spoke spoken",
        "take took taken",
        "teach taught",
        "tell told",
    ),
)
