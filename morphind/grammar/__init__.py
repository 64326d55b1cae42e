"""The compiler, from lexicons/ and rules/ to a grammar file. It needs the `grammar` extra."""
