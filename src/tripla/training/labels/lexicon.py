"""The words that the labelling rules need to know. The rules themselves know no language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lexicon:
    """Verbs, nouns and adjectives are given as lemmas, the rest as lower-case words."""

    lang: str
    conjunction: frozenset[str]
    disjunction: frozenset[str]
    contrast: frozenset[str]
    relative: frozenset[str]
    possessive_relative: frozenset[str]
    saying: frozenset[str]  # verbs that report, also from after or inside the report
    factive: frozenset[str]  # words whose clause the writer takes as true
    wishing: frozenset[str]  # words whose clause is wanted, feared or merely possible
    sourcing: frozenset[str]  # lead-ins that name a source
    quoting: frozenset[str]  # lead-ins of a verb of saying that names a source
    asking: frozenset[str]
    definite: frozenset[str]
    condition: frozenset[str]  # lead-ins that make both clauses hypothetical
    unreal: frozenset[str]  # lead-ins that make only their own clause hypothetical
    connective: frozenset[str]  # adverbs that tie sentences, and belong to no fact
    generic: frozenset[str]  # a relative clause on these says nothing of anything real
    together: frozenset[str]  # words under which a list acts as one
    quantity: frozenset[str]  # nouns that mean nothing without their of-phrase
    circumstance: frozenset[str]  # nouns that are no object of their relative clause
    title: frozenset[str]  # nouns whose of-phrase makes a triple even inside a name
    honorific: frozenset[str]
    locative: frozenset[str]
    genitive: frozenset[str]
    including: frozenset[str]
    excepting: frozenset[str]
    intransitive: frozenset[str]  # these never share the object of the next verb
    indefinite: frozenset[str]
    ranking: frozenset[str]  # words that rank a noun within its modifier: the only port in Peru
    comparing: frozenset[str]  # prepositions that complete a verb even after its object
    setting: frozenset[str]  # prepositions that give a passive verb no more than time and place
    impersonal: frozenset[str]  # verbs without a subject, and the pronoun that stands for none
    # Where finite verbs may drop their subject: a pattern with a group for each person and
    # number but the third singular.
    person_endings: str = ""


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


ENGLISH = Lexicon(
    lang="en",
    conjunction=_words("and & as plus but"),
    disjunction=_words("or either"),
    contrast=_words("but yet"),
    relative=_words("who whom which that where when whereby wherein why"),
    possessive_relative=_words("whose"),
    saying=_words(
        "say tell add state claim report argue explain note write announce declare insist warn "
        "believe think suggest allege assert admit acknowledge concede comment observe recall "
        "predict estimate contend maintain reply respond ask testify continue conclude confirm "
        "complain stress emphasize remark suppose guess seem appear suspect fear indicate show "
        "agree deny tweet joke quip shout whisper answer caution reckon speculate feel find "
        "reveal hear read charge promise"
    ),
    factive=_words("fact know realize realise regret remember forget notice aware glad sorry"),
    wishing=_words(
        "hope wish want demand require request ask recommend propose urge order ensure prefer "
        "imagine suppose assume pretend dream wonder doubt fear possible likely unlikely "
        "impossible probable necessary essential important vital possibility chance risk "
        "condition requirement let"
    ),
    sourcing=_words("according_to"),
    quoting=_words("as so"),
    asking=_words("who whom what which how why where whatever whoever"),
    definite=_words("the this that these those"),
    condition=_words(
        "if unless provided providing assuming supposing lest as_long_as so_long_as in_case "
        "even_if only_if provided_that on_condition_that in_the_event_that in_the_event_of"
    ),
    unreal=_words("whether so_that in_order_that as_if as_though in_order lest"),
    locative=_words("in near"),
    honorific=_words("mr mrs ms miss dr sir lady lord dame saint st dear"),
    connective=_words(
        "however therefore thus moreover furthermore meanwhile nevertheless nonetheless hence so "
        "indeed instead additionally consequently besides anyway yet otherwise accordingly "
        "similarly likewise well of_course for_example for_instance in_particular in_fact "
        "as_a_result in_addition in_turn as_such in_general in_contrast at_least as_well too"
    ),
    generic=_words("no any anyone anybody anything nobody nothing none whoever"),
    together=_words(
        "between among amongst respectively together jointly combined rival friend partner ally "
        "enemy neighbor neighbour sibling twin couple similar different alike identical equal "
        "married marry meet merge collide differ combine divorce separate mixture mix blend "
        "combination merger union sum intersection junction confluence ratio total compare "
        "distinguish connect link unite share same other"
    ),
    quantity=_words(
        "number lot kind sort type part percent % majority series variety range couple amount "
        "dozen hundred thousand million billion half rest total set pair deal plenty form case "
        "year line end beginning middle start term face wake front honor honour spite favor favour "
        "behalf way course"
    ),
    circumstance=_words("time way reason day year moment place night week month"),
    title=_words(
        "president senator governor minister mayor chairman chairwoman director professor king "
        "queen prince princess emperor pope bishop general captain judge justice secretary "
        "chancellor ceo spokesman spokeswoman leader chief coach manager singer actor actress "
        "author writer poet composer producer founder congressman ambassador officer analyst "
        "economist historian journalist philosopher physicist scientist artist painter "
        "architect guitarist drummer wife husband son daughter brother sister father mother"
    ),
    genitive=_words("of"),
    including=_words("including"),
    intransitive=_words(
        "be come go arrive leave return die rise fall stay stand sit stop turn live "
        "agree resign retire survive escape flee wait smile laugh respond grow recover succeed fail"
    ),
    excepting=_words("except excluding save"),
    indefinite=_words("a an"),
    ranking=_words("only first second third last most least best worst same sole main next top"),
    comparing=_words("as into"),
    setting=_words("in on at during within after before since until near"),
    impersonal=frozenset(),
)

PORTUGUESE = Lexicon(
    lang="pt",
    conjunction=_words("e & mas"),
    disjunction=_words("ou"),
    contrast=_words("mas porém"),
    relative=_words("que qual quais quem onde quando"),
    possessive_relative=_words("cujo cuja cujos cujas"),
    saying=_words(
        "dizer afirmar declarar contar explicar acrescentar informar anunciar alegar garantir "
        "admitir defender sustentar argumentar escrever referir adiantar sublinhar salientar "
        "frisar ressaltar destacar lembrar recordar observar comentar concluir responder "
        "perguntar avaliar acreditar achar pensar considerar prever estimar revelar relatar "
        "alertar avisar reconhecer confirmar negar assegurar completar apontar indicar parecer "
        "noticiar prometer queixar reclamar justificar resumir disparar brincar"
    ),
    factive=_words("fato facto saber lamentar esquecer perceber"),
    wishing=_words(
        "esperar desejar querer exigir pedir recomendar propor ordenar preferir imaginar supor "
        "fingir sonhar duvidar temer recear evitar impedir permitir possível provável improvável "
        "impossível necessário preciso importante possibilidade hipótese risco condição"
    ),
    sourcing=_words(
        "segundo conforme de_acordo_com ao_que_tudo_indica ao_que_consta "
        "ao_que_parece na_versão_de na_versão_do "
        "na_versão_da na_opinião_de na_opinião_do na_opinião_da"
    ),
    quoting=_words("como segundo conforme"),
    asking=_words("quem qual quais quanto quantos quantas onde"),
    definite=_words("o a os as este esta esse essa aquele aquela"),
    condition=_words(
        "se caso a_menos_que a_não_ser_que contanto_que salvo_se mesmo_se mesmo_que desde_que "
        "no_caso_de só_se exceto_se excepto_se na_hipótese_de na_condição_de"
    ),
    unreal=_words("para_que sem_que como_se a_fim_de_que antes_que para sem a_fim_de"),
    locative=_words("em no na nos nas"),
    honorific=_words("sr sra dr dra dom dona são santo santa"),
    connective=_words(
        "porém contudo todavia portanto entretanto assim aliás pois logo ademais enfim afinal "
        "no_entanto além_disso por_isso por_exemplo de_fato de_facto por_sua_vez ou_seja "
        "por_outro_lado na_verdade não_obstante por_seu_lado"
    ),
    generic=_words("nenhum nenhuma qualquer quaisquer ninguém nada"),
    together=_words(
        "entre respectivamente respetivamente junto juntos juntas juntamente rival amigo parceiro "
        "aliado inimigo vizinho irmão gêmeo gémeo casal semelhante diferente idêntico igual "
        "casado casar fundir colidir diferir combinar divorciar separar mistura combinação fusão "
        "união soma cruzamento confluência total comparar distinguir ligar unir somar"
    ),
    quantity=_words(
        "número tipo espécie parte cento % maioria série variedade quantidade dezena dúzia "
        "centena milhar milhão bilhão metade resto total conjunto par forma caso ano fim final "
        "início meio termo favor torno respeito âmbito"
    ),
    circumstance=_words("vez modo forma dia ano momento lugar noite semana mês"),
    title=_words(
        "presidente ministro ministra governador prefeito diretor director rei rainha bispo"
    ),
    genitive=_words("de do da dos das"),
    including=_words("incluindo"),
    intransitive=_words(
        "ser estar vir ir chegar sair entrar voltar morrer nascer cair ficar parar "
        "viver concordar fugir sorrir rir crescer regressar partir"
    ),
    excepting=_words("exceto excepto salvo excluindo"),
    indefinite=_words("um uma"),
    ranking=_words(
        "único única primeiro primeira segundo segunda último última maior maiores menor melhor "
        "pior mais menos mesmo mesma principal principais"
    ),
    comparing=_words("como"),
    setting=_words("em no na nos nas num numa durante após desde até"),
    impersonal=_words("haver tratar se"),
    person_endings=r"(?:(mos)|(ei)|((?<!^[tv]e)(?<!é)m|ão))$",
)

LEXICONS = {lexicon.lang: lexicon for lexicon in (ENGLISH, PORTUGUESE)}
