"""Tools for people who edit the grammar. They work on a compiled one, and need no hfst."""
