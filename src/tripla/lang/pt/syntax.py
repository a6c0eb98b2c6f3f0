"""The Portuguese words that the labelling rules know."""

from tripla.lang.tables import word_set
from tripla.lang.tables.syntax import SuppliedWords, SyntaxWords

SYNTAX = SyntaxWords(
    conjunction=word_set("e & mas como quanto bem assim"),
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
        "noticiar prometer queixar reclamar justificar resumir disparar brincar acusar denunciar "
        "insistir mostrar sugerir advertir calcular suspeitar jurar opinar asseverar ponderar "
        "confessar divulgar rebater criticar lamentar avançar especular apurar esclarecer "
        "precisar detalhar descrever narrar reiterar enfatizar desabafar projetar testemunhar "
        "atestar constatar notar protestar ironizar emendar reforçar vincar realçar exemplificar "
        "analisar comunicar retorquir gabar aduzir insinuar julgar entender constar crer depor "
        "gritar exclamar desmentir ler rezar"
    ),
    factive=word_set("fato facto saber esquecer perceber"),
    wishing=word_set(
        "esperar desejar querer exigir pedir recomendar propor ordenar preferir imaginar supor "
        "fingir sonhar duvidar temer recear evitar impedir permitir possível provável improvável "
        "impossível necessário preciso importante possibilidade hipótese risco condição "
        "questionar indagar dúvida incerto"
    ),
    sourcing=word_set(
        "segundo conforme consoante de_acordo_com a_que_tudo_indica a_que_consta a_que_parece "
        "a_que_se_sabe por_que_se_sabe por_que_consta por_que_parece a_que_apurou a_crer_em "
        "a_acreditar_em a_julgar_por"
    ),
    quoting=word_set("como segundo conforme"),
    asking=word_set("quem qual quais quanto quantos quantas onde"),
    definite=word_set("o a os as este esta esse essa aquele aquela"),
    condition=word_set(
        "se caso a_menos_que a_não_ser_que contanto_que salvo_se mesmo_se mesmo_que desde_que "
        "em_caso_de só_se exceto_se excepto_se em_hipótese_de em_condição_de em_eventualidade_de "
        "havendo a_confirmar-se supondo_que admitindo_que"
    ),
    unreal=word_set("para_que sem_que como_se a_fim_de_que antes_que para sem a_fim_de"),
    locative=word_set("em no na nos nas"),
    honorific=word_set("sr sra dr dra dom dona são santo santa"),
    connective=word_set(
        "porém contudo todavia portanto entretanto assim aliás pois logo ademais enfim afinal "
        "no_entanto além_disso por_isso por_exemplo de_fato de_facto por_sua_vez ou_seja "
        "por_outro_lado na_verdade não_obstante por_seu_lado com_isso com_isto deste_modo "
        "desse_modo desta_forma dessa_forma como_resultado afinal_de_contas com_efeito em_suma "
        "de_resto por_conseguinte consequentemente além_disto por_isto ainda_assim"
    ),
    generic=word_set("nenhum nenhuma qualquer quaisquer ninguém nada"),
    together=word_set(
        "entre junto juntos juntas juntamente rival amigo parceiro "
        "aliado inimigo vizinho irmão gêmeo gémeo casal semelhante diferente idêntico igual "
        "casado casar fundir colidir diferir combinar divorciar separar mistura combinação fusão "
        "união soma cruzamento confluência total comparar distinguir ligar unir somar misto "
        "concorrente adversário primo colega"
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
    possessive=word_set("seu sua seus suas nosso nossa meu minha"),
    one=word_set("um uma outro outra"),
    whole=word_set("ambos ambas todos todas"),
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
        "morte prisão controle controlo uso envio anúncio entrega assinatura abertura recusa "
        "aquisição incorporação absorção parceria acordo aliança"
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
    person_endings=r"(?:(mos)|(ei|(?<!ã)(?<!vei)o|^fui|^sou|^estou|^vou)|((?<!^[tv]e)(?<!é)m|ão))$",
    prepositions=word_set(
        "depois_de antes_de dentro_de fora_de diante_de além_de para_além_de perto_de longe_de "
        "acima_de abaixo_de atrás_de através_de apesar_de junto_de junto_a junto_com "
        "juntamente_com independentemente_de devido_a graças_a quanto_a face_a frente_a "
        "a_partir_de a_respeito_de a_favor_de a_longo_de a_lado_de a_redor_de a_invés_de "
        "a_contrário_de por_causa_de por_meio_de por_parte_de por_volta_de por_intermédio_de "
        "por_força_de em_relação_a com_relação_a em_caso_de em_termos_de em_vez_de em_lugar_de "
        "em_razão_de em_virtude_de em_função_de em_favor_de em_nome_de em_torno_de em_frente_a "
        "em_frente_de em_direção_a em_direcção_a em_homenagem_a em_resposta_a em_busca_de "
        "em_âmbito_de em_forma_de em_face_de em_sequência_de em_decorrência_de com_base_em "
        "com_vista_a sob_pena_de sem_prejuízo_de para_efeito_de para_efeitos_de para_fins_de "
        "tais_como de_acordo_com em_conjunto_com em_parceria_com em_comparação_com em_troca_de "
        "em_meio_a em_conformidade_com próximo_a próximo_de em_cima_de por_conta_de"
    ),
    idioms=word_set(
        "entre_outros entre_outras dentre_outros dentre_outras de_imediato em_geral em_parte "
        "em_particular em_especial em_princípio em_total em_prática de_novo por_exemplo por_vezes "
        "por_fim por_sua_vez por_outro_lado a_mesmo_tempo de_fato de_facto em_verdade para_si "
        "entre_si"
    ),
    reports=word_set(
        "alegação acusação boato rumor suspeita tese teoria mito ideia crença versão notícia "
        "prova indício evidência afirmação informação denúncia argumento relato lenda impressão "
        "hipótese possibilidade sinal falso mentira incerto duvidoso"
    ),
    speakers=word_set(
        "polícia estudo ministro ministra governo pesquisa sondagem testemunha analista "
        "especialista crítico autor autora pesquisador pesquisadora investigador investigadora "
        "economista advogado advogada juiz juíza relator relatora ministério procurador "
        "procuradora promotor promotora defesa acusação oposição presidente deputado deputada "
        "senador senadora fonte relatório historiador historiadora cientista sindicato delegado "
        "delegada médico perito jornal diretor director professor secretário morador muitos "
        "alguns"
    ),
    headings=word_set(
        "nota atualização aviso atenção conclusão resultado método metodologia objetivo objectivo "
        "resumo introdução discussão contexto exemplo dica passo resposta pergunta assunto "
        "problema motivo razão fato facto definição vídeo foto correção lembrete observação obs "
        "detalhe descrição clima figura tabela pena penalidade história capítulo parte "
        "regra urgente p r"
    ),
    viewpoints=word_set(
        "avaliação opinião visão entender entendimento dizer ótica óptica palavra perspetiva "
        "perspectiva conta cálculo estimativa versão análise leitura ver relato conceção "
        "concepção interpretação"
    ),
    viewing=word_set("em por a"),
    opining=word_set("para"),
    personal=word_set("ele ela eles elas mim nós muitos alguns outros"),
    temporal=word_set("quando sempre_que assim_que logo_que enquanto"),
    subjunctive=r"(?<!^qu)(?<!^requ)[aeio]r(?:em)?$",
    since=word_set("desde_que"),
    past=r"(?:ou|[ei]u|[aeio]ram|ava|avam|foi|era|fez|teve|veio)(?:-|$)",
    inverting=word_set("tivesse tivessem fosse fossem houvesse"),
    modals=word_set(
        "pode podem poderá poderão poderia poderiam deve devem deveria deveriam podia podiam"
    ),
    perfect=word_set("ter haver"),
    reportative=word_set("teria teriam terá terão haveria"),
    limiting=word_set(
        "todo toda todos todas qualquer quaisquer cada apenas somente só aquele aquela aqueles "
        "aquelas nenhum nenhuma"
    ),
    per=word_set("por"),
    units=word_set("cento segundo minuto hora dia semana mês ano pessoa habitante litro km"),
    sentential=word_set("o o_que"),
    named_after=word_set(
        "governo gestão administração regime era período caso processo escândalo lei plano emenda "
        "relatório prêmio prémio família casa dinastia efeito método estilo modelo tipo marca rua "
        "avenida praça estádio escola fundação convenção campanha candidatura chapa"
    ),
    pointers=word_set("figura fig tabela"),
    lone_division="parágrafo único",
    whether=word_set("se"),
    complementizer=word_set("que"),
    criteria=word_set(
        "caso risco norma regra critério lei art. artigo disposto necessidade natureza tamanho "
        "idade tipo regulamento legislação princípio modelo circunstância gravidade interesse "
        "procedimento padrão capacidade disposição previsto prevista previstos previstas "
        "definido estabelecido"
    ),
)
