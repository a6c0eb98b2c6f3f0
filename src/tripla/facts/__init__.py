"""Tags in, facts and triples out."""
