"""The sizes of the tagger's arrays. sizes.pxd gives the same numbers to the C compiler."""

TAGS = 17
WINDOW = 5  # the tags that a word has a say in, with its own in the middle
COLUMNS = TAGS * WINDOW
OWN = TAGS * (WINDOW // 2)  # the first column for a word's own tag
TRANSITIONS = TAGS * TAGS
LABELS = 256  # a column's number is a byte
FEATURES = 64  # of one case
