"""Portuguese words in tables and on printed pages."""

from tripla.lang.tables.documents import DocumentWords

DOCUMENTS = DocumentWords(
    text_columns=("texto",),
    prose_columns=("corpo", "conteúdo", "conteudo", "artigo", "frase", "sentença", "parágrafo"),
    title_columns=("título", "titulo", "manchete"),
    date_columns=("data", "data_publicacao", "data de publicação"),
    page_words=("página", "pagina", "pág", "de"),
    untitled=("sem título", "documento sem título", "documento"),
    ordinal_marks={"o": "º", "a": "ª", "os": "ºs", "as": "ªs"},
)
