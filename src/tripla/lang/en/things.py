"""What the graph needs to know to tell which thing an English phrase is about."""

from tripla.lang.en.verbs import ADVERBS, DEFINITE, PREPOSITIONS, relation_lemma
from tripla.lang.given_names import GIVEN_NAMES
from tripla.lang.tables import word_set
from tripla.lang.tables.things import NameWords, StanceWords, ThingWords, TimeWords, by_word

# As news agencies write them after a town: "Tampa, Fla."
_STATES = dict(
    pair.split("=")
    for pair in word_set(
        "ala=alabama ariz=arizona ark=arkansas calif=california colo=colorado conn=connecticut "
        "del=delaware fla=florida ill=illinois ind=indiana kan=kansas ky=kentucky md=maryland "
        "mass=massachusetts mich=michigan minn=minnesota miss=mississippi mo=missouri mont=montana "
        "neb=nebraska nev=nevada nh=new_hampshire nj=new_jersey nm=new_mexico ny=new_york "
        "nc=north_carolina nd=north_dakota okla=oklahoma ore=oregon pa=pennsylvania "
        "ri=rhode_island tenn=tennessee vt=vermont va=virginia wis=wisconsin wyo=wyoming "
        "ga=georgia sc=south_carolina sd=south_dakota wva=west_virginia tex=texas"
    )
)

_NAMES = NameWords(
    titles=word_set(
        "mr mrs ms miss madam sir dame dr prof professor doctor president minister senator sen "
        "governor gov mayor judge justice general gen captain capt colonel col lt sgt secretary "
        "director chief ceo chairman chancellor rep rev prime vice mme deputy sheik sheikh "
        "premier admiral sergeant lieutenant reverend"
    ),
    rulers=word_set("president premier chancellor minister"),
    party_tag=r"[DRI]-(?=[A-Z])",
    sexes=GIVEN_NAMES
    | by_word(
        m="mr sir lord king prince pope duke emperor",
        f="mme mrs ms miss madam lady dame queen princess duchess empress",
    ),
    particles=word_set("of the and for on in to de van von der den al el bin la le du di del"),
    generations=word_set("jr sr junior ii iii iv vi vii viii ix"),
    # Not "labour": the Labour Party and the Labor Party are two.
    spellings={"organisation": "organization", "defence": "defense", "programme": "program"},
    legal_forms=word_set(
        "inc incorporated corp corporation co company ltd limited llc llp lp plc gmbh ag nv bv sa "
        "spa pty"
    ),
    trades=word_set(
        "group holdings holding industries enterprises international technologies systems motor "
        "motors oil petroleum pharmaceuticals laboratories computer communications airlines "
        "entertainment software stores platforms"
    ),
    roles=word_set(
        "company group firm bank board committee commission council court government state city "
        "county ministry department agency authority university college school hospital museum "
        "church party parties president minister secretary governor mayor king queen army navy "
        "police parliament senate house act agreement contract tenant landlord buyer seller client "
        "customer contractor employer employee plaintiff defendant project fund administration "
        "supplier licensee licensor borrower lender union republic center centre institute "
        "federation association assembly office north south east west district"
    ),
    areas=word_set(
        "region district province area valley river island county municipality state station "
        "islands peninsula neighbourhood neighborhood"
    ),
    namesakes=word_set(
        "city town village state province island municipality region district country"
    ),
    kinds=by_word(
        ORG="company firm corporation bank airline carmaker automaker maker manufacturer retailer "
        "insurer publisher broadcaster subsidiary conglomerate startup agency charity band club "
        "team party organisation organization university newspaper giant network label studio "
        "magazine union regulator lender miner supplier operator chain affiliate side duo",
        LOC="city town village capital province county municipality district island river lake "
        "mountain region country suburb port state township commune borough area hamlet "
        "settlement neighbourhood neighborhood peninsula valley",
        WORK="film movie novel book album song poem opera sitcom documentary painting comedy "
        "single episode drama thriller telenovela musical memoir biography sequel soundtrack",
        PRODUCT="yacht boat ship vessel frigate aircraft spacecraft smartphone",
        PER="president minister senator governor mayor chairman chairwoman ceo spokesman "
        "spokeswoman spokesperson actor actress singer writer novelist poet politician footballer "
        "coach professor lawyer journalist painter composer economist scientist analyst wife "
        "husband son daughter brother sister father mother sibling cousin uncle aunt nephew niece "
        "grandson granddaughter widow premier bishop archbishop priest astronaut architect judge "
        "diplomat historian athlete mp critic pilot chef nurse surgeon attorney cleric guard "
        "envoy agent detective consultant accountant student graduate veteran tycoon magnate "
        "mechanic monk nun rabbi imam playwright soprano physician newsman",
        EVENT="festival tournament championship hurricane typhoon",
    ),
    heads=by_word(
        LOC="street avenue road boulevard square river lake sea ocean island islands peninsula "
        "valley mountains prefecture province township airport seashore forest canyon strait",
        ORG="party university college committee commission council ministry department agency "
        "institute association federation foundation corporation airlines embassy news",
        WORK="act treaty protocol accords agreement report",
        EVENT="war cup games olympics festival championship championships tournament massacre",
    ),
    organs=word_set("congress court party council assembly"),
    parts=word_set("northern southern eastern western central"),
    apart=word_set("northern_ireland northern_cyprus"),
    places=_STATES,
    classifiers=word_set("network label channel newspaper magazine brand franchise series group"),
    qualifiers=word_set(
        "new north south east west northern southern eastern western latin central native african "
        "equatorial pan papua"
    ),
    states=word_set("republic kingdom federation commonwealth state principality sultanate"),
    national_endings=("n", "an", "ian", "ese", "i"),
    nationalities=by_word(
        US="american",
        GB="british",
        FR="french",
        DE="german",
        ES="spanish",
        PT="portuguese",
        NL="dutch",
        CH="swiss",
        SE="swedish",
        DK="danish",
        FI="finnish",
        NO="norwegian",
        PL="polish",
        IE="irish",
        GR="greek",
        TR="turkish",
        CZ="czech",
        SK="slovak",
        BE="belgian",
        IS="icelandic",
        CY="cypriot",
        AF="afghan",
        TH="thai",
        PH="filipino philippine",
        LB="lebanese",
        PE="peruvian",
        PA="panamanian",
        AR="argentine",
        SA="saudi",
        PS="palestinian",
        SO="somali",
        GH="ghanaian",
        MM="burmese",
        UZ="uzbek",
        KZ="kazakh",
        MZ="mozambican",
    ),
    tongues=word_set("language speaking speak speaks spoke spoken word"),
    countries=by_word(
        US="united_states_of_america",
        GB="britain great_britain",
        KP="dprk democratic_people's_republic_of_korea",
        GR="hellenic_republic",
        TR="turkey",
        CI="ivory_coast",
        KR="republic_of_korea",
        CN="people's_republic_of_china",
        PS="palestine",
        TL="east_timor",
    ),
)

_TIMES = TimeWords(
    at=word_set("in on at during"),
    since=word_set("since from between"),
    until=word_set("until till to through and by"),
    fillers=word_set(
        "the of early late mid earlier later morning afternoon evening night st nd rd th spring "
        "summer autumn fall winter end beginning start"
    ),
    days={"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1},
    shifts={"last": -1, "this": 0, "next": 1},
    units=by_word(year="year years", month="month months", day="day days"),
    ago=word_set("ago"),
    numerals=("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    future=r"\b(?:will|shall|would|won't|(?:is|are) (?:\w+ )?to|(?:plans?|expects?|hopes?) to)\b",
)

_STANCE = StanceWords(
    denial=r"\b(?:den(?:y|ies|ied|ying|ials?)|refut\w+|disput\w+|reject\w+|dismiss\w+|false(?:ly)?"
    r"|untrue|not true|myth|wrongly)\b",
    doubt=r"\b(?:doubt\w*|unclear|unproven|unconfirmed|unfounded|uncertain|little evidence)\b",
    possibility=r"\b(?:might|(?:may|could|would|must)(?: \w+)? have \w+(?:ed|en|[tdnge]))\b",
    hearsay=r"\b(?:is|are|was|were) (?:said|believed|thought|alleged|reported|rumou?red) to\b",
    prohibition=r"\b(?:(?:shall|must) (?:not|never)|(?:prohibited|forbidden|barred) (?:from|to)"
    r"|not (?:be )?(?:allowed|permitted|entitled) to)\b",
    duty=r"\b(?:shall|must|(?:required|obliged|obligated) to|undertakes? to)\b",
    permission=r"\b(?:may|(?:allowed|permitted|entitled|authori[sz]ed) to)\b",
    takes_verb=r"\b(?:shall|must|may|will|should|can|not|to)$",
    articles=r"Art\.|Article|Sec\.|Section|Clause|Rule",
)

THINGS = ThingWords(
    genitive="of",
    origin="from",
    partner="with",
    infinitive_marker="to",
    articles=word_set("the"),
    definite=DEFINITE,
    indefinite=word_set("a an"),
    pronouns=word_set(
        "i me we us you he him she her it they them one ones this that these those there here "
        "who whom which what where when why how mine ours yours his hers theirs myself ourselves "
        "yourself himself herself itself themselves someone somebody something anyone anybody "
        "anything everyone everybody everything nobody nothing none others other latter "
        "same so now then whatever whoever"
    ),
    speaker=word_set("i me"),
    reflexives=word_set("himself herself itself themselves"),
    possessives=word_set("my our your his her its their whose"),
    quantifiers=word_set(
        "no neither none not any some many much most few several each every all both either "
        "other another such more less fewer various numerous certain"
    ),
    numbers=word_set(
        "one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty "
        "forty fifty hundred thousand million billion hundreds thousands millions dozen dozens half"
    ),
    prepositions=PREPOSITIONS,
    inside=word_set("in within at"),
    upon=word_set("on"),
    routes=word_set("to from into near through throughout across outside around"),
    between=word_set("between"),
    partnering=word_set("with to against into"),
    ensuing=word_set(
        "after following during from due_to secondary_to related_to associated_with caused_by "
        "induced_by attributed_to attributable_to"
    ),
    causing=word_set("related linked"),
    agents=word_set("by"),
    clause_words=word_set(
        "that who whom which where whose when while because if whether although though unless but "
        "how why what is are was were be been being am has have had do does did would can could "
        "might must shall should not unlike"
    ),
    adverbs=ADVERBS - {"first", "no"}
    | word_set(
        "only very too almost nearly well away back up down out together ahead abroad forward "
        "far earlier ago least approximately roughly however instead rather alone else apart "
        "aside today yesterday tomorrow tonight"
    ),
    not_noun=r"(?:[^e]ed|(?<!fami)(?<!supp)(?<!ral)(?<!semb)(?<!opo)(?<!oma)(?<!\bal)ly|ous|ful"
    r"|less|wards|(?<!\b[tc])(?<!get)(?<!vari)[ai]ble|\w['’]\w+)$",
    gerund=r"\w{2}ing$",
    participle=r"(?:\w{3}ing|\w{2}[^e]ed|\bgiven)$",
    occupation=r"\w{2}(?:[^bt]er|[^ae]ter|[st]or|ist|ian|[^u]man|ess|eur|aire|ee)$",
    abstract=r"\w{2}(?:[^a]tion|sion|ness|[ae]nce|ism)$",
    divisions=word_set("art sec section subsection paragraph subparagraph clause"),
    sourcing=word_set("for from by of with"),
    opinions=word_set(
        "good great bad poor fine brilliant excellent wonderful famous renowned prominent "
        "leading well-known "
        "major minor key top senior veteran young old new big small large little popular "
        "notable successful influential important controversial local long-time longtime fellow "
        "respected talented acclaimed award-winning high-profile powerful strong true real giant "
        "notorious distinguished wealthy strongest largest biggest "
        "huge tiny main rival troubled struggling serious significant potent selective similar"
    ),
    bodies=word_set(
        "government administration army navy military police force forces troop parliament cabinet "
        "embassy regime"
    ),
    sited=word_set(
        "hotel motel hospital library prison jail plant factory office home house apartment "
        "restaurant school church mosque court courtroom store shop theater theatre studio farm "
        "ranch headquarters hometown town village incident meeting conference summit campus"
    ),
    mouthpieces=word_set("spokesman spokeswoman spokesperson official statement representative"),
    transparent=word_set(
        "dose dosage use administration treatment therapy exposure infusion injection ingestion "
        "intake pretreatment abuse"
    ),
    patients=word_set(
        "patient patients subjects volunteers children women men woman man adults infants "
        "rats mice animals dogs rabbits"
    ),
    suffering=word_set("develop experience suffer exhibit have show"),
    mutual_nouns=word_set(
        "merger war agreement treaty deal alliance talk dispute conflict partnership marriage "
        "match border meeting rivalry contract collaboration cooperation negotiation trade venture "
        "interaction association"
    ),
    mutual_verb=r"\b(?:merged?|meet|met|married|divorced?|collaborated?|competed?|clash(?:ed)?"
    r"|negotiated?|partnered|collided?|interact(?:ed)?|allies|rivals|partners)$",
    unreal=word_set(
        "deny reject rule prevent avoid block cancel call abandon consider plan propose seek "
        "possible potential proposed planned alleged rumoured rumored any without"
    ),
    vague=word_set(
        "thing way part number kind sort type lot amount rest time year month week day hour minute "
        "second moment period night morning evening weekend decade century age place case matter "
        "fact point result reason end beginning start side use order term issue problem question "
        "situation effect example total percent level rate basis course addition people person man "
        "woman group series range majority area role step move effort attempt chance idea need "
        "decision statement comment change process action response view detail name date past "
        "future top front middle line form sense support interest concern possibility ability "
        "first last next third fourth best worst better worse good bad high low higher lower "
        "long short large small new old open close clear due likely able free full public present "
        "dead alive right wrong true false hard easy similar different important positive negative "
        "significant effective safe unknown normal common early late further enough home "
        "life risk goal wish prospect feature purpose attention touch word message opportunity "
        "importance difference advantage experience condition increase decrease great young real "
        "responsibility control tradition fifth sixth seventh eighth ninth tenth"
    ),
    relational=word_set(
        "owner founder leader head member spokesman spokeswoman spokesperson official manager "
        "candidate nominee representative ambassador adviser advisor friend son daughter wife "
        "husband brother sister father mother winner author commander executive chairwoman boss "
        "operator star officer"
    ),
    tenure=word_set(
        "former ex then late onetime future outgoing incoming acting interim previous purported"
    ),
    respectively=word_set("respectively"),
    copulas=word_set("be become remain"),
    linking=word_set(
        "be become remain seem appear look feel get grow stay prove turn sound go consider deem "
        "declare find"
    ),
    light=word_set("make take give do get put see express show hold draw face receive"),
    handling=word_set(
        "produce manufacture export import sell buy supply mine grow contain use discover invent "
        "teach study cause treat ban brew publish distribute refine patent"
    ),
    reporting=word_set("say state think believe argue insist allege contend note add mean"),
    relation_lemma=relation_lemma,
    names=_NAMES,
    times=_TIMES,
    stance=_STANCE,
)
