"""Learns a parser from a treebank. It needs the train extra."""
