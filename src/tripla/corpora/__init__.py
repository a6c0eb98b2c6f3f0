"""The file formats of labelled corpora."""
