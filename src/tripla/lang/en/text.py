"""English sentences and tokens."""

from pathlib import Path

from tripla.lang.tables import word_set
from tripla.lang.tables.text import NUMBER, RUN, SentenceWords, TokenRules
from tripla.lang.word_list import WordList

SENTENCES = SentenceWords(
    titles=word_set(
        "mr mrs ms messrs dr drs prof st mt ft gen gov sen rep lt col sgt capt cmdr adm maj cpl "
        "pvt rev hon pres supt fr vs cf viz approx e.g i.e"
    ),
    trailing=word_set(
        "sr jr inc corp co ltd bros ave blvd rd dept univ assn esq ph.d al feb aug sept sep oct "
        "nov dec calif fla tex conn mich ariz okla tenn supp"
    ),
    closing=word_set("etc"),
    numbering=word_set(
        "no nos fig figs vol vols p pp ch chap sec art eq ref refs para tel ext est ca c ed op pt "
        "stat cl subd subsec jan mar apr jun jul mon tue wed thu fri sat sun"
    ),
    starters=word_set(
        "the a an this that these those it he she they we i you his her its their our my there "
        "here in on at for but and or so yet however then when while if as after before although "
        "because since what why how who some many most all each both with by from today later now "
        "also meanwhile please"
    ),
    linking=word_set(
        "the a an of to in on at by for from with into and or but as than that which whose its "
        "their his our is are was were has have had between"
    ),
    conjunctions=word_set("and but or so because while although when which whereas then"),
    divisions=word_set("art art. article sec. section"),
    lettered=word_set("war vitamin plan hepatitis"),
    speech_verbs=word_set("said asked replied shouted cried says asks"),
)

_CLITIC = r"(?i:s|re|ve|ll|d|m)\b"
TOKENS = TokenRules(
    words=(
        NUMBER,
        r"(?i:[a-z]{1,6}(?=n['’]t\b)|n['’]t\b|can(?=not\b))",
        rf"['’]{_CLITIC}",
        rf"{RUN}(?:(?:&|['’](?!{_CLITIC})){RUN})*+",
    ),
    split_words="[Cc]annot|CANNOT",
    prefixes=word_set("anti co ex mid multi neo non post pre pro quasi self semi vice"),
)

WORDS = WordList(
    Path(__file__).with_name("words.txt.gz"),
    spelling="w|y|k|th|sh|ph|gh|ing$|ed$|tt|ll|ee",
    unshared="w|th|ing$|ed$|..y$|^(?:and|of|to|is|for|it|at|from|be|not|are|his|her|had|did|but)$",
)
