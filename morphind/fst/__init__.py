"""Weighted transducers as flat arrays: their file format, and the walk that looks words up."""
