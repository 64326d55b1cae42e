"""Compiles the sources with hfst. It needs the grammar extra."""
