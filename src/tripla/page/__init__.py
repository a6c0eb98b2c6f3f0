"""The explorer: one page, for the offline file and for the server."""
