"""Preprocessing for machine translation. docs/mt.md describes it.

>>> from morphind import mt
>>> mt.prepare("Bukunya kubaca.", "clitics", mark=True)
'Buku +nya ku+ baca .'
"""

from morphind.mt.joining import join
from morphind.mt.lattices import lattice
from morphind.mt.links import align, crossing_links
from morphind.mt.preordering import preorder
from morphind.mt.preparing import prepare
from morphind.mt.schemes import SCHEMES, Scheme
from morphind.mt.statistics import frequent_words, stats

__all__ = [
    "SCHEMES",
    "Scheme",
    "align",
    "crossing_links",
    "frequent_words",
    "join",
    "lattice",
    "preorder",
    "prepare",
    "stats",
]
