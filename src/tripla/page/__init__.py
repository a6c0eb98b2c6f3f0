"""The explorer's files, for the offline page and the server. `graph.export.html` joins them."""
