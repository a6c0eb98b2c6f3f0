"""Facts out: JSON Lines, tables and files that appear whole or not at all."""
