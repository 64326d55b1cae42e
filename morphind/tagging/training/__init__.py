"""Learns a tagger from treebanks. It needs the train extra."""
