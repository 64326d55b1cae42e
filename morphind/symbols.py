"""The grammar's contract with Python: every symbol, flag and name of the sources that code uses.

A linguist may rename or remove anything that is not here. `morphind grammar check` and `build`
report whatever the sources lack of this file.
"""

NOUN, VERB, ADJECTIVE, ADVERB = "<n>", "<v>", "<a>", "<d>"
UNKNOWN, FOREIGN, PUNCTUATION = "<x>", "<f>", "<z>"
NOUN_TAG, UNKNOWN_TAG, FOREIGN_TAG, PUNCTUATION_TAG = "_NSD", "_X--", "_F--", "_Z--"
NAME, ABBREVIATION = "{Name}", "{Abbr}"

# The symbols that lexicons/root.lexc must declare, by their kind.
DECLARED = {
    "class": (NOUN, VERB, ADJECTIVE, ADVERB, UNKNOWN, FOREIGN, PUNCTUATION),
    "tag": (NOUN_TAG, UNKNOWN_TAG, FOREIGN_TAG, PUNCTUATION_TAG),
    "subclass": (NAME, ABBREVIATION),
}

OPEN_CLASSES = (NOUN, VERB, ADJECTIVE)
GUESSED_CLASSES = (UNKNOWN, FOREIGN)
