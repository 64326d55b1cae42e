"""Files: the container of grammars and models, and reading and writing that lose nothing."""
