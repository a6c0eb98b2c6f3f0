"""The words that may stand for a name."""

from tripla.lang.tables import word_set
from tripla.lang.tables.references import Pronoun, ReferenceWords

_HE, _SHE = Pronoun(-1, -1, 1), Pronoun(-1, 1, 1)
_IT, _THEY = Pronoun(-1, 0, -1), Pronoun(1, 0, 0)


def _forms(words: str, possessive: int = -1, reflexive: bool = False) -> dict[str, Pronoun]:
    forms = (Pronoun(*form[:3], possessive, reflexive) for form in (_HE, _SHE, _IT, _THEY))
    return dict(zip(words.split(), forms, strict=True))


REFERENCES = ReferenceWords(
    pronouns={
        **{"he": _HE, "him": _HE, "she": _SHE, "it": _IT, "they": _THEY, "them": _THEY},
        "her": _SHE._replace(possessive=0),
        **_forms("his hers its their", possessive=1),
        "theirs": _THEY._replace(possessive=1),
        **_forms("himself herself itself themselves", reflexive=True),
    },
    speakers=word_set("i me my we us our you your"),
    definite=word_set("the"),
    demonstrative=word_set("this that"),
    indefinite=word_set("a an another"),
    negative=word_set("no neither"),
    quantities=word_set(
        "all both some many most several few two three four five lot lots number couple majority "
        "dozens hundreds thousands millions"
    ),
    weather=word_set("rain rains rained raining snow snows snowed snowing"),
    possessive_marks=word_set("'s ’s ' ’"),
    copulas=word_set("is was 's ’s became remains remained"),
    contrasting=word_set(
        "other same first second third last next previous only former new old best largest "
        "biggest most following original parent rival opposing host home"
    ),
    descriptions={
        "PER": word_set(
            "actor actress singer musician composer author writer novelist poet painter artist "
            "architect scientist physicist mathematician philosopher player striker midfielder "
            "coach president minister senator governor mayor congressman congresswoman politician "
            "chancellor premier king queen emperor empress prince princess duke pope bishop judge "
            "businessman businesswoman billionaire entrepreneur executive director professor "
            "journalist rapper comedian athlete leader spokesman spokeswoman"
        ),
        "ORG": word_set(
            "company firm corporation business manufacturer maker automaker carmaker retailer "
            "airline carrier bank lender insurer startup giant conglomerate publisher broadcaster "
            "group organization organisation agency association institute institution foundation "
            "charity university college school academy club team band party union committee "
            "commission council ministry department court network newspaper magazine studio "
            "label museum hospital society alliance federation league"
        ),
        "COUNTRY": word_set("country nation republic kingdom"),
        "LOC": word_set(
            "city town village municipality borough county province state district region island "
            "river lake mountain volcano park airport station stadium castle cathedral bridge "
            "planet"
        ),
        "WORK": word_set(
            "film movie book novel album song single series show play opera poem painting game "
            "documentary episode sitcom musical act law bill treaty statute"
        ),
        "PRODUCT": word_set(
            "product device phone console car aircraft ship vessel spacecraft rocket probe "
            "satellite software app browser game"
        ),
        "EVENT": word_set(
            "war battle conflict revolution festival tournament championship competition event "
            "conference summit hurricane storm cyclone typhoon"
        ),
        "DISEASE": word_set("disease illness disorder syndrome condition infection"),
        "CHEMICAL": word_set("drug medication compound chemical substance"),
    },
    vague=word_set(
        "business group team party school court department committee council network label "
        "society union state district region station park bridge show play game series single act "
        "law bill product device phone car aircraft ship software app war battle conflict event "
        "competition condition infection compound chemical substance"
    ),
    men=word_set(
        "mr sir lord king prince pope duke earl emperor man boy guy father dad son brother "
        "husband uncle nephew grandfather grandson boyfriend gentleman spokesman chairman "
        "businessman congressman"
    ),
    women=word_set(
        "mrs ms miss madam lady dame queen princess duchess countess empress woman girl mother "
        "mom mum daughter sister wife aunt niece grandmother granddaughter girlfriend actress "
        "spokeswoman chairwoman businesswoman congresswoman widow"
    ),
)
