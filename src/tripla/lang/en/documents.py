"""English words in tables and on printed pages."""

from tripla.lang.tables.documents import DocumentWords

DOCUMENTS = DocumentWords(
    text_columns=("text",),
    prose_columns=(
        *("body", "content", "contents", "page_content", "full_text"),
        *("article", "sentence", "paragraph"),
    ),
    title_columns=("title", "headline"),
    date_columns=("date", "published", "published_at", "publishedat", "publication_date"),
    page_words=("page", "p", "of"),
    untitled=("untitled", "untitled document", "document", "word document", "(anonymous)"),
)
