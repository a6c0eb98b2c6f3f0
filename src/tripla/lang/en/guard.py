"""English negations and hedges."""

from tripla.lang.tables import word_set
from tripla.lang.tables.guard import PolarityWords

POLARITY = PolarityWords(
    negations=word_set(
        "not n't never neither nor dont doesnt didnt isnt wasnt cant hardly scarcely"
    ),
    negatives=word_set("no none nobody nothing nowhere"),
    paucal=word_set("few zero"),
    pseudo_negations="but|only|just|merely|least|doubt|(?:less|fewer|more|later) than",
    before_negative="almost|virtually|practically|absolutely|nearly|essentially|still|also|at|in|by"
    "|very|only|under|on|(?:little|few) (?:or|to)",
    hearsay=word_set(
        "allegedly reportedly supposedly purportedly apparently ostensibly reputedly seemingly"
    ),
    doubt=word_set("perhaps maybe possibly hopefully probably presumably conceivably"),
    articles="a|the",
)
