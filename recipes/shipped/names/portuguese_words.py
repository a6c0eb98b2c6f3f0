"""The words by which Portuguese training text gets the labels that HAREM is short of."""

import re

from recipes.shipped.names.spans import listed

# Nouns that stand before a name of this kind, or define it.
KINDS = {
    "WORK": "filme livro romance álbum disco single canção música poema ópera peça novela "
    "telenovela minissérie seriado documentário conto obra curta-metragem longa-metragem mangá "
    "anime episódio faixa pintura ensaio coletânea sitcom",
    "PRODUCT": "software aplicativo console consola smartphone telemóvel processador "
    "automóvel avião caça aeronave míssil foguete foguetão sonda navio submarino helicóptero "
    "computador tablet satélite microprocessador cruzador couraçado",
    "EVENT": "furacão tufão ciclone torneio competição",
}
# Words that open a name of this kind.
HEADS = {
    "WORK": "Lei Decreto Decreto-Lei Código Estatuto Constituição Emenda Tratado Declaração "
    "Regulamento Protocolo Prêmio Prémio",
    "EVENT": "Guerra Guerras Batalha Revolução Revolta Copa Campeonato Torneio Taça Jogos "
    "Olimpíadas Festival Cerco Massacre Operação Cimeira Concílio Cruzada Bienal Exposição "
    "Rebelião",
}
WORK_VERBS = "escreveu|publicou|compôs|gravou|protagonizou|estrelou|traduziu|pintou|filmou|encenou"

_ORGANS = "mama|pulmão|próstata|pele|estômago|fígado|pâncreas|cólon|ovário|útero|garganta|esôfago"
BIOMEDICAL = listed(
    {
        "DISEASE": f"(?:câncer|cancro)(?:_d[eao]_(?:{_ORGANS}))? "
        r"(?:doença|síndrome|mal)_de_(?-i:[A-Z])\w+ "
        "insuficiência_(?:cardíaca|renal|hepática|respiratória) esclerose(?:_múltipla)? "
        "febre_(?:amarela|tifoide|tifóide|aftosa) peste_(?:negra|bub[ôó]nica) "
        "gripe(?:_(?:espanhola|aviária|suína))? ataque_cardíaco acidente_vascular_cerebral "
        "(?:infarto|enfarte)(?:_do_miocárdio)? transtorno_bipolar hipertensão(?:_arterial)? "
        "covid(?:-19)? (?-i:AIDS|SIDA|AVC) aids [eé]bola zika dengue malária paludismo sarampo "
        "rubéola caxumba varíola varicela poliomielite tétano tifo lepra hanseníase sífilis "
        "gonorreia difteria botulismo tuberculose pneumonia coqueluche leucemia autismo demência "
        "diabetes asma obesidade epilepsia escorbuto alzheimer esquizofrenia anorexia bulimia "
        "anemia hemofilia herpes glaucoma linfoma melanoma carcinoma sarcoma mieloma aneurisma "
        "cirrose trombose osteoporose fibrose artrose psicose neurose leishmaniose "
        "esquistossomose toxoplasmose leptospirose aterosclerose hepatite(?:_[ABC])? meningite "
        "artrite bronquite gastrite apendicite encefalite dermatite sinusite rinite pancreatite "
        "peritonite conjuntivite miocardite gastroenterite diarr[eé]ia disenteria enxaqueca "
        "ins[ôó]nia arritmia taquicardia embolia edema enfisema úlcera lúpus psoríase septicemia "
        "hipotermia hipoglicemia hipotiroidismo hipotireoidismo alcoolismo desnutrição "
        "hemorragia isquemia neuropatia cardiopatia encefalopatia microcefalia náuseas? "
        "v[ôó]mitos convulsões alergias? tumor(?:es)?",
        "CHEMICAL": r"ácido_\w+ico vitamina_[A-K]\d{0,2} "
        r"(?:cloreto|sulfato|nitrato|carbonato|óxido|dióxido|monóxido|hidróxido|fosfato|sulfeto"
        r"|peróxido|bicarbonato|cianeto|fluoreto|acetato)(?:_de_\w+)? "
        "hidrog[êé]nio hélio lítio berílio boro carbono nitrog[êé]nio azoto oxig[êé]nio flúor "
        "sódio magnésio alumínio silício fósforo enxofre cloro potássio cálcio titânio cromo "
        "crómio manganês cobalto níquel zinco ars[êé]n(?:io|ico) sel[êé]nio bromo estrôncio "
        "cádmio iodo césio bário tungst[êé]nio tório urânio plut[ôó]nio metano am[ôó]nia "
        "amoníaco oz[ôó]nio ozono etanol metanol benzeno propano butano etileno acetona amianto "
        "insulina penicilina aspirina morfina cocaína codeína paracetamol ibuprofeno nicotina "
        "cafeína quinina cloroquina dipirona amoxicilina estreptomicina tetraciclina metformina "
        "varfarina heparina diazepam fluoxetina omeprazol cortisona anfetaminas? metanfetamina "
        "talidomida dopamina serotonina adrenalina testosterona estrog[êé]nio progesterona "
        "cortisol colesterol glicose glucose sacarose lactose frutose ur[eé]ia glicerol "
        "formaldeído glifosato estricnina clorofórmio",
    }
)
# Sentences with these are rare, and are drawn more often for the teacher.
NAMING = re.compile(
    rf"\b(?:{'|'.join(' '.join(KINDS.values()).split())}|{WORK_VERBS})s? [\"“«A-Z]"
    rf"|\b(?:doença|sintoma|tratamento|medicamento|fármaco|ácido|vírus|composto químico)"
    r"|\b(?:empresa|fabricante|companhia|gravadora|editora|marca|banco) [A-Z]"
)
