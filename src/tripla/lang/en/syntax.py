"""The English words that the labelling rules know."""

from tripla.lang.tables import word_set
from tripla.lang.tables.syntax import SyntaxWords

SYNTAX = SyntaxWords(
    conjunction=word_set("and & as plus but"),
    disjunction=word_set("or either"),
    contrast=word_set("but yet"),
    relative=word_set("who whom which that where when whereby wherein why"),
    possessive_relative=word_set("whose"),
    saying=word_set(
        "say tell add state claim report argue explain note write announce declare insist warn "
        "believe think suggest allege assert admit acknowledge concede comment observe recall "
        "predict estimate contend maintain reply respond ask testify continue conclude confirm "
        "complain stress emphasize remark suppose guess seem appear suspect fear indicate show "
        "agree deny tweet joke quip shout whisper answer caution reckon speculate feel find "
        "reveal hear read charge promise boast theorize theorise hypothesize hypothesise counter "
        "protest emphasise confess disclose lament forecast calculate understand recount retort "
        "grumble inform assure aver opine attest affirm reiterate insinuate hint swear submit "
        "posit postulate imply vow pledge cry exclaim proclaim relate assess"
    ),
    factive=word_set("fact know realize realise regret remember forget notice aware glad sorry"),
    wishing=word_set(
        "hope wish want demand require request ask recommend propose urge order ensure prefer "
        "imagine suppose assume pretend dream wonder doubt fear possible likely unlikely "
        "impossible probable necessary essential important vital possibility chance risk "
        "condition requirement let unclear uncertain doubtful question investigate"
    ),
    sourcing=word_set("according_to judging_by judging_from going_by as_per per to_hear"),
    quoting=word_set("as so"),
    asking=word_set("who whom what which how why where whatever whoever"),
    definite=word_set("the this that these those"),
    condition=word_set(
        "if unless provided providing assuming supposing lest as_long_as so_long_as in_case "
        "even_if only_if provided_that on_condition_that in_the_event_that in_the_event_of "
        "in_case_of on_the_condition_that"
    ),
    unreal=word_set("whether so_that in_order_that as_if as_though in_order lest"),
    locative=word_set("in near"),
    honorific=word_set("mr mrs ms miss dr sir lady lord dame saint st dear"),
    connective=word_set(
        "however therefore thus moreover furthermore meanwhile nevertheless nonetheless hence so "
        "indeed instead additionally consequently besides anyway yet otherwise accordingly "
        "similarly likewise well of_course for_example for_instance in_particular in_fact "
        "as_a_result in_addition in_turn as_such in_general in_contrast at_least as_well too "
        "further firstly secondly thirdly lastly"
    ),
    generic=word_set("no any anyone anybody anything nobody nothing none whoever"),
    together=word_set(
        "between among amongst together jointly combined rival friend partner ally enemy neighbor "
        "neighbour sibling twin couple similar different alike identical equal married marry meet "
        "merge collide differ combine divorce separate mixture mix blend combination merger union "
        "sum intersection junction confluence ratio total compare distinguish connect link unite "
        "share same other newlywed classmate roommate colleague lover spouse competitor opponent "
        "cousin teammate"
    ),
    quantity=word_set(
        "number lot kind sort type part percent % majority series variety range couple amount "
        "dozen hundred thousand million billion half rest total set pair deal plenty form case "
        "year line end beginning middle start term face wake front honor honour spite favor "
        "favour behalf way course"
    ),
    circumstance=word_set("time way reason day year moment place night week month"),
    title=word_set(
        "president senator governor minister mayor chairman chairwoman director professor king "
        "queen prince princess emperor pope bishop general captain judge justice secretary "
        "chancellor ceo spokesman spokeswoman leader chief coach manager singer actor actress "
        "author writer poet composer producer founder congressman ambassador officer analyst "
        "economist historian journalist philosopher physicist scientist artist painter architect "
        "guitarist drummer wife husband son daughter brother sister father mother"
    ),
    possessive=word_set("its his her their our my"),
    one=word_set("one another"),
    whole=word_set("both all each"),
    such=word_set("such"),
    genitive=word_set("of"),
    including=word_set("including such_as"),
    intransitive=word_set(
        "be come go arrive leave return die rise fall stay stand sit stop turn live agree resign "
        "retire survive escape flee wait smile laugh respond grow recover succeed fail"
    ),
    excepting=word_set("except excluding save"),
    indefinite=word_set("a an"),
    ranking=word_set("only first second third last most least best worst same sole main next top"),
    comparing=word_set("as into"),
    setting=word_set("in on at during within after before since until near"),
    impersonal=frozenset(),
    origin=word_set("of from"),
    like=word_set("like"),
    causing=word_set("induced mediated associated caused triggered evoked provoked"),
    agentive=word_set(
        "led backed owned run funded sponsored controlled held operated built made designed "
        "produced directed brokered supported occupied ruled administered financed developed "
        "approved appointed stimulated activated regulated written"
    ),
    seated=word_set("based headquartered"),
    actions=word_set(
        "acquisition purchase takeover buyout sale merger bid offer investment stake partnership "
        "alliance deal agreement contract lawsuit suit invasion occupation annexation conquest "
        "attack assault raid bombing siege capture defeat victory win war withdrawal departure "
        "resignation visit trip meeting marriage divorce appointment nomination dismissal "
        "endorsement criticism support opposition recognition approval rejection ban veto "
        "investigation discovery invention development creation founding launch release "
        "publication translation adaptation portrayal performance recording review biography "
        "murder killing assassination arrest donation loan ownership control use construction"
    ),
    action_endings=("tion", "sion", "ment", "ance", "ure", "al", "sis", "ery"),
    agent=word_set("by"),
    agent_is_sure=True,
    respectively=word_set("respectively"),
    both=word_set("both"),
    prohibiting=word_set(
        "prohibit forbid ban bar block prevent veto reject oppose cancel abandon deny avert "
        "outlaw halt scrap"
    ),
    prepositions=word_set(
        "in_relation_to in_respect_of with_respect_to with_regard_to in_regard_to in_addition_to "
        "in_terms_of in_front_of in_spite_of in_place_of in_favor_of in_favour_of in_honor_of "
        "in_honour_of in_charge_of in_response_to in_accordance_with in_conjunction_with "
        "in_connection_with in_case_of in_the_case_of in_the_event_of in_the_wake_of "
        "in_the_face_of in_light_of in_the_light_of in_view_of in_return_for in_exchange_for "
        "in_contrast_to in_comparison_with in_comparison_to in_the_presence_of in_the_absence_of "
        "in_support_of in_search_of on_behalf_of on_top_of on_account_of on_the_basis_of "
        "by_means_of by_virtue_of as_a_result_of for_the_purpose_of instead_of because_of due_to "
        "prior_to ahead_of apart_from regardless_of along_with together_with thanks_to away_from "
        "such_as rather_than in_line_with in_partnership_with in_collaboration_with "
        "in_association_with in_cooperation_with in_reaction_to in_opposition_to in_memory_of "
        "in_recognition_of with_the_exception_of as_part_of next_to owing_to contrary_to "
        "according_to depending_on irrespective_of out_of aside_from pursuant_to"
    ),
    idioms=word_set(
        "among_others in_principle in_sum in_part in_total in_general in_particular in_turn "
        "in_fact for_example for_instance in_addition in_practice of_course on_the_other_hand "
        "on_the_whole at_the_same_time in_other_words as_a_whole"
    ),
    telling=word_set("tell inform assure warn"),
    narrating=word_set("tell put see"),
    reports=word_set(
        "allegation accusation rumour rumor speculation suggestion assertion belief theory "
        "hypothesis myth notion idea suspicion contention evidence proof indication sign argument "
        "misconception assumption impression statement testimony claim report story charge false "
        "untrue doubtful unclear uncertain unproven lie"
    ),
    speakers=word_set(
        "police study official source minister poll witness lawyer prosecutor expert scientist "
        "report researcher analyst survey regulator watchdog court judge government army ministry "
        "union activist doctor medium media spokesman spokeswoman resident critic economist "
        "authority investigator document record legend tradition data datum"
    ),
    headings=word_set(
        "note update warning caution conclusion result background method objective aim purpose "
        "design setting finding summary abstract introduction discussion context intervention "
        "patient participant measurement outcome case significance importance rationale "
        "interpretation example tip step answer question subject re ps p.s. problem reason fact "
        "definition breaking video photo correction reminder disclaimer overview description "
        "climate location economy terrain figure table edit pro con news history chapter "
        "part section rule a q"
    ),
    viewpoints=word_set(
        "view opinion account telling word eye estimation estimate version reckoning judgment "
        "judgement assessment calculation recollection mind"
    ),
    viewing=word_set("in by on to"),
    inverting=word_set("had were should"),
    modals=word_set("may might could would should must"),
    perfect=word_set("have 've"),
    limiting=word_set("all any every each only those no"),
    per=word_set("per"),
    pointers=word_set("figure fig figs table"),
    whether=word_set("whether"),
    complementizer=word_set("that"),
    criteria=word_set(
        "size age need type rule law plan schedule protocol instruction criterion procedure "
        "guideline method standard ability circumstance term specification formula sex weight"
    ),
    superlative="est$",
)
