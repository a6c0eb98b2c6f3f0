"""The few words that sentences and tokens depend on, one table per language."""

from typing import NamedTuple


class Lexicon(NamedTuple):
    """Abbreviations are in lower case and without their full stop."""

    titles: frozenset[str]  # abbreviations that something must follow
    trailing: frozenset[str]  # abbreviations that may end a sentence
    closing: frozenset[str]  # abbreviations that do so before any capital
    numbering: frozenset[str]  # abbreviations before a number, and plain words elsewhere
    starters: frozenset[str]  # words that, capitalised, start a sentence rather than a name
    linking: frozenset[str]  # words that hardly ever end a sentence or a heading
    conjunctions: frozenset[str]

    @property
    def abbreviations(self) -> frozenset[str]:
        return self.titles | self.trailing | self.closing


def _lexicon(**words: str) -> Lexicon:
    return Lexicon(**{kind: frozenset(listed.split()) for kind, listed in words.items()})


LEXICONS = {
    "en": _lexicon(
        titles="mr mrs ms messrs dr drs prof st mt ft gen gov sen rep lt col sgt capt cmdr adm maj "
        "cpl pvt rev hon pres supt fr vs cf viz approx e.g i.e",
        trailing="sr jr inc corp co ltd bros ave blvd rd dept univ assn esq ph.d al feb aug sept "
        "sep oct nov dec calif fla tex conn mich ariz okla tenn supp",
        closing="etc",
        numbering="no nos fig figs vol vols p pp ch chap sec art eq ref refs para tel ext est ca c "
        "ed op pt stat jan mar apr jun jul mon tue wed thu fri sat sun",
        starters="the a an this that these those it he she they we i you his her its their our my "
        "there here in on at for but and or so yet however then when while if as after before "
        "although because since what why how who some many most all each both with by from "
        "today later now also meanwhile please",
        linking="the a an of to in on at by for from with into and or but as than that which "
        "whose its their his our is are was were has have had between",
        conjunctions="and but or so because while although when which whereas then",
    ),
    "pt": _lexicon(
        titles="sr sra srs sras srta dr dra drs dras prof profa profs eng enga arq av exmo exma "
        "ilmo ilma st sta sto mr mrs gen cel ten sgt dep gov pe fr rel des vs cf aprox "
        "e.g i.e p.ex",
        trailing="cia jr art arts fls fl pág págs séc sécs inc bros tel ed al sáb hab obs apto",
        closing="etc ltda lda",
        numbering="n no nº núm p pp cap vol fig par proc dec ref ap c jan fev mar abr mai jun jul "
        "ago set out nov dez seg ter qua qui sex dom",
        starters="o a os as um uma ele ela eles elas eu nós você este esta estes estas esse essa "
        "isso isto em no na nos nas mas e porém contudo depois quando se como para por com "
        "não já hoje ontem seu sua seus suas é foi há segundo além assim também ao entre",
        linking="o a os as um uma de do da dos das em no na nos nas por pelo pela pelos pelas ao "
        "aos à às com para e ou mas que como entre sobre seu sua é foi",
        conjunctions="e mas ou porque enquanto embora quando pois porém então",
    ),
}


def lexicon_for(lang: str) -> Lexicon:
    """English serves for a language that has no table."""
    return LEXICONS.get(lang) or LEXICONS["en"]
