"""One module per command, each a thin shell over the library."""
