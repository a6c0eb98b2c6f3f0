"""Given names, which texts of every language share."""

from tripla.lang.tables.things import by_word

# Common given names, so that "Mrs. Smith" is not taken for John Smith.
_MALE = (
    "antónio antônio francisco joão paulo pedro "
    "aaron adam alan albert alexander alexandre andré andrew anthony arthur artur barack ben "
    "benjamin bernard bill bob brian bruce carl carlos charles christopher daniel david dennis "
    "donald douglas duarte edward eric felipe filipe francis frank fred gabriel gary george "
    "gregory guilherme hans harry henrique henry ian isaac ivan jack jacob james jason jeff jim "
    "joaquim joe johann johannes john jonathan jorge josé joseph joshua juan karl keith kenneth "
    "kevin larry louis luca lucas luís luis luiz manuel marcos mark martin matthew michael miguel "
    "mike mohammed muhammad mustafa nelson nicholas nikola oliver patrick paul peter philip "
    "pierre rafael raymond richard robert roger ronald rui ryan samuel scott simon stephen steve "
    "steven thomas tim timothy tom tomás tony victor vítor vladimir walter william"
)
_FEMALE = (
    "ana anna barbara joana julia laura linda lisa maria patricia sandra teresa "
    "abigail agnes alice alison amy ann anne beatriz beth betty carmen carol caroline catherine "
    "charlotte christine claire deborah diane doris dorothy edith eleanor elizabeth ellen emily "
    "esther eve florence frances grace hannah heather helen hillary inês ingrid irene isabel jane "
    "janet jennifer jill joan judith judy julie karen kate katherine kathleen kimberly lauren "
    "leonor lois louise lucy lurdes margaret marie marilyn mary megan michelle nancy natalie "
    "nicole rachel raquel rose ruth sally sarah sharon simone sophie stephanie sue susan"
)

GIVEN_NAMES = by_word(m=_MALE, f=_FEMALE)

# Short forms that stand for one given name only.
NICKNAMES = by_word(
    william="bill billy",
    robert="bob bobby rob",
    richard="dick rick",
    james="jim jimmy",
    joseph="joe",
    thomas="tom",
    timothy="tim",
    michael="mike",
    anthony="tony",
    david="dave",
    benjamin="ben",
    daniel="dan",
    ronald="ron",
    donald="don",
    kenneth="ken",
    matthew="matt",
    nicholas="nick",
    gregory="greg",
    douglas="doug",
    andrew="andy",
    charles="chuck",
    jeffrey="jeff",
    elizabeth="liz",
    susan="sue",
    deborah="debbie",
    jennifer="jenny",
)
