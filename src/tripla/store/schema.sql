-- All text lies in the heap, where it can be wiped: see heap.py. Each other table holds only
-- numbers, hashes and labels, and a column that ends in `slot` points into the heap.
CREATE TABLE IF NOT EXISTS heap (slot INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS free_slots (
    size INTEGER, slot INTEGER, PRIMARY KEY (size, slot)
) WITHOUT ROWID;

-- The documents, their pieces and their passages' text are all that a later format needs.
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, slot INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS documents (
    id INTEGER PRIMARY KEY,
    name INTEGER NOT NULL UNIQUE, -- hashed
    file INTEGER, -- hashed; the table that it is a row of, or else the file it came from
    digest TEXT NOT NULL, -- of its text, and of all that decides what is extracted from it
    slot INTEGER NOT NULL, -- its name, title, date and file
    first_fact INTEGER NOT NULL,
    totals TEXT NOT NULL -- JSON: what it adds to the table of that name
);
CREATE INDEX IF NOT EXISTS documents_by_file ON documents (file) WHERE file NOTNULL;
CREATE TABLE IF NOT EXISTS totals (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS pieces (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL,
    slot INTEGER NOT NULL -- a JSON array of `extract`'s lines, compressed with zlib
);
CREATE INDEX IF NOT EXISTS pieces_by_document ON pieces (document);

-- Search. The hashed terms are in the FTS5 tables words_0, words_1 and so on.
CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    page INTEGER,
    text_slot INTEGER NOT NULL,
    profile_slot INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS passages_by_place ON passages (document, start);
CREATE TABLE IF NOT EXISTS names (
    key INTEGER, role INTEGER, passage INTEGER, PRIMARY KEY (key, role, passage)
) WITHOUT ROWID;

-- The graph. Facts point to things, and only things to nodes, so merging rewrites no fact.
CREATE TABLE IF NOT EXISTS things (
    id INTEGER PRIMARY KEY,
    block INTEGER NOT NULL, -- hashed
    hash INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    count INTEGER NOT NULL, -- as merging counts it
    mentions INTEGER NOT NULL,
    UNIQUE (block, hash)
);
CREATE TABLE IF NOT EXISTS members (thing INTEGER PRIMARY KEY, node INTEGER NOT NULL, named INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS members_by_node ON members (node);
CREATE TABLE IF NOT EXISTS nodes (
    number INTEGER PRIMARY KEY,
    block INTEGER NOT NULL,
    id TEXT NOT NULL UNIQUE, -- a hash
    slot INTEGER NOT NULL, -- its name, aliases and document
    type TEXT NOT NULL,
    named INTEGER NOT NULL,
    mentions INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS nodes_by_block ON nodes (block);
CREATE INDEX IF NOT EXISTS nodes_by_type ON nodes (type, mentions DESC, id);
CREATE INDEX IF NOT EXISTS names_by_rank ON nodes (mentions DESC, id) WHERE named;
CREATE TABLE IF NOT EXISTS node_words (word INTEGER, node INTEGER, PRIMARY KEY (word, node)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS uses (
    document INTEGER, thing INTEGER, count INTEGER NOT NULL, mentions INTEGER NOT NULL,
    PRIMARY KEY (document, thing)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS mentions (
    thing INTEGER, passage INTEGER, start INTEGER, stop INTEGER,
    sentence_start INTEGER NOT NULL, sentence_stop INTEGER NOT NULL,
    PRIMARY KEY (thing, passage, start, stop)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS facts (
    id INTEGER PRIMARY KEY,
    passage INTEGER NOT NULL,
    kind INTEGER NOT NULL, -- status and negation
    confidence REAL NOT NULL,
    time INTEGER, -- 20200531, 20200500 or 20200000
    until INTEGER,
    terms TEXT NOT NULL, -- of its relation: hashed, and each between spaces
    things TEXT NOT NULL, -- JSON
    slot INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS facts_by_time ON facts (time IS NULL, time, id, kind, confidence);
-- These two repeat what facts are chosen and ordered by, so that a hub's facts need not be read.
CREATE TABLE IF NOT EXISTS roles (
    thing INTEGER, fact INTEGER, roles INTEGER NOT NULL,
    kind INTEGER NOT NULL, confidence REAL NOT NULL, time INTEGER, until INTEGER,
    PRIMARY KEY (thing, fact)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS links ( -- each in both directions
    thing INTEGER, fact INTEGER, other INTEGER, kind INTEGER NOT NULL, confidence REAL NOT NULL,
    PRIMARY KEY (thing, fact, other)
) WITHOUT ROWID;
