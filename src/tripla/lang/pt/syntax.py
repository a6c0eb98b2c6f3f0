"""The Portuguese words that the labelling rules know."""

from tripla.lang.tables import word_set
from tripla.lang.tables.syntax import SuppliedWords, SyntaxWords

SYNTAX = SyntaxWords(
    lang="pt",
    conjunction=word_set("e & mas"),
    disjunction=word_set("ou"),
    contrast=word_set("mas porém"),
    relative=word_set("que qual quais quem onde quando"),
    possessive_relative=word_set("cujo cuja cujos cujas"),
    saying=word_set(
        "dizer afirmar declarar contar explicar acrescentar informar anunciar alegar garantir "
        "admitir defender sustentar argumentar escrever referir adiantar sublinhar salientar "
        "frisar ressaltar destacar lembrar recordar observar comentar concluir responder "
        "perguntar avaliar acreditar achar pensar considerar prever estimar revelar relatar "
        "alertar avisar reconhecer confirmar negar assegurar completar apontar indicar parecer "
        "noticiar prometer queixar reclamar justificar resumir disparar brincar"
    ),
    factive=word_set("fato facto saber lamentar esquecer perceber"),
    wishing=word_set(
        "esperar desejar querer exigir pedir recomendar propor ordenar preferir imaginar supor "
        "fingir sonhar duvidar temer recear evitar impedir permitir possível provável improvável "
        "impossível necessário preciso importante possibilidade hipótese risco condição"
    ),
    sourcing=word_set(
        "segundo conforme de_acordo_com ao_que_tudo_indica ao_que_consta ao_que_parece "
        "na_versão_de na_versão_do na_versão_da na_opinião_de na_opinião_do na_opinião_da"
    ),
    quoting=word_set("como segundo conforme"),
    asking=word_set("quem qual quais quanto quantos quantas onde"),
    definite=word_set("o a os as este esta esse essa aquele aquela"),
    condition=word_set(
        "se caso a_menos_que a_não_ser_que contanto_que salvo_se mesmo_se mesmo_que desde_que "
        "no_caso_de só_se exceto_se excepto_se na_hipótese_de na_condição_de"
    ),
    unreal=word_set("para_que sem_que como_se a_fim_de_que antes_que para sem a_fim_de"),
    locative=word_set("em no na nos nas"),
    honorific=word_set("sr sra dr dra dom dona são santo santa"),
    connective=word_set(
        "porém contudo todavia portanto entretanto assim aliás pois logo ademais enfim afinal "
        "no_entanto além_disso por_isso por_exemplo de_fato de_facto por_sua_vez ou_seja "
        "por_outro_lado na_verdade não_obstante por_seu_lado"
    ),
    generic=word_set("nenhum nenhuma qualquer quaisquer ninguém nada"),
    together=word_set(
        "entre junto juntos juntas juntamente rival amigo parceiro "
        "aliado inimigo vizinho irmão gêmeo gémeo casal semelhante diferente idêntico igual "
        "casado casar fundir colidir diferir combinar divorciar separar mistura combinação fusão "
        "união soma cruzamento confluência total comparar distinguir ligar unir somar"
    ),
    quantity=word_set(
        "número tipo espécie parte cento % maioria série variedade quantidade dezena dúzia "
        "centena milhar milhão bilhão metade resto total conjunto par forma caso ano fim final "
        "início meio termo favor torno respeito âmbito"
    ),
    circumstance=word_set("vez modo forma dia ano momento lugar noite semana mês"),
    title=word_set(
        "presidente ministro ministra governador prefeito diretor director rei rainha bispo"
    ),
    genitive=word_set("de do da dos das"),
    including=word_set("incluindo tais_como"),
    intransitive=word_set(
        "ser estar vir ir chegar sair entrar voltar morrer nascer cair ficar parar viver "
        "concordar fugir sorrir rir crescer regressar partir"
    ),
    excepting=word_set("exceto excepto salvo excluindo"),
    indefinite=word_set("um uma"),
    ranking=word_set(
        "único única primeiro primeira segundo segunda último última maior maiores menor melhor "
        "pior mais menos mesmo mesma principal principais"
    ),
    comparing=word_set("como"),
    setting=word_set("em no na nos nas num numa durante após desde até"),
    impersonal=word_set("haver tratar se"),
    supplied=SuppliedWords(place="é em", of="de", past="foi", since="de", until="até"),
    origin=word_set("de do da dos das"),
    like=word_set("como"),
    actions=word_set(
        "compra venda fusão oferta invasão conquista ataque bombardeio bombardeamento cerco "
        "captura derrota tomada resgate escolha apoio veto descoberta assassinato assassínio "
        "morte prisão controle controlo uso envio anúncio entrega assinatura abertura recusa"
    ),
    action_endings=("ção", "são", "mento"),
    agent=word_set("por pelo pela pelos pelas por_parte_de por_parte_do por_parte_da"),
    respectively=word_set("respectivamente respetivamente"),
    both=word_set("tanto"),
    obliging=word_set(
        "vedar vedado proibir proibido defeso permitir permitido facultar facultado obrigar "
        "obrigado obrigatório autorizar autorizado impedir impedido forçar forçado lícito "
        "dispensar dispensado assegurar assegurado caber competir incumbir"
    ),
    dative=word_set("a à às ao aos"),
    prohibiting=word_set(
        "vedar vedado proibir proibido defeso impedir bloquear vetar rejeitar cancelar negar "
        "desmentir evitar barrar suspender"
    ),
    person_endings=r"(?:(mos)|(ei)|((?<!^[tv]e)(?<!é)m|ão))$",
)
