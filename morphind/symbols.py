"""The grammar's contract with Python: every symbol, flag and name of the sources that code uses.

A linguist may rename or remove anything that is not here. `morphind grammar check` and `build`
report whatever the sources lack of this file. Every start-up imports it, so it imports nothing.
"""

NOUN, VERB, ADJECTIVE, ADVERB = "<n>", "<v>", "<a>", "<d>"
UNKNOWN, FOREIGN, PUNCTUATION = "<x>", "<f>", "<z>"
NOUN_TAG, UNKNOWN_TAG, FOREIGN_TAG, PUNCTUATION_TAG = "_NSD", "_X--", "_F--", "_Z--"
NAME, ABBREVIATION, LABEL = "{Name}", "{Abbr}", "{Label}"
COPYING_REDUPLICANTS = ("{Root}", "{Word}", "{Reciprocal}")  # those that say a part twice

# The symbols that lexicons/root.lexc must declare, by their kind.
DECLARED = {
    "class": (NOUN, VERB, ADJECTIVE, ADVERB, UNKNOWN, FOREIGN, PUNCTUATION),
    "tag": (NOUN_TAG, UNKNOWN_TAG, FOREIGN_TAG, PUNCTUATION_TAG),
    "subclass": (NAME, ABBREVIATION, LABEL),
    "reduplicant": COPYING_REDUPLICANTS,
}

OPEN_CLASSES = (NOUN, VERB, ADJECTIVE)
GUESSED_CLASSES = (UNKNOWN, FOREIGN)
GUESSED_TAGS = (UNKNOWN_TAG, FOREIGN_TAG)

# The forms that it must give to some symbol of each kind, as in `!: reduplicant echo`.
ROOT_REDUPLICATION, WORD_REDUPLICATION, ECHO_REDUPLICATION = "root", "word", "echo"
DECLARED_FORMS = {"reduplicant": (ROOT_REDUPLICATION, WORD_REDUPLICATION, ECHO_REDUPLICATION)}

# The features of flag diacritics that a lookup reports.
PRODUCTIVE_FEATURE, SEEN_FEATURE, STYLE_FEATURE = "Productive", "Seen", "Style"

# The symbols without a kind that it must declare. The compiler itself writes all but the last.
OPEN_ROOT = "{Open}"
LISTED_FLAG = "@P.Listed.Yes@"
SEEN_FLAG = f"@P.{SEEN_FEATURE}.Yes@"
OBJECTLESS_FLAG = "@P.Objectless.Yes@"
COMPILER_FLAGS = (LISTED_FLAG, SEEN_FLAG, OBJECTLESS_FLAG)
INTERNAL_SYMBOLS = (OPEN_ROOT, *COMPILER_FLAGS, f"@P.{PRODUCTIVE_FEATURE}.Yes@")

# The flags that it must give a cost. With an unknown root, the vague ones would fit any word.
OLD_STYLE = f"@P.{STYLE_FEATURE}.Old@"
SLANG_STYLE = f"@P.{STYLE_FEATURE}.Slang@"
VAGUE_STYLES = tuple(f"@P.{STYLE_FEATURE}.{v}@" for v in ("Clipped", "Joined", "Split", "Typo"))
COSTED_FLAGS = (OLD_STYLE, SLANG_STYLE, *VAGUE_STYLES)

# Each LEXICON that must exist. `grammar suggest` writes entries that continue to the later ones.
START_LEXICON, ROOTS_LEXICON = "Root", "Roots"
NAME_LEXICON, ABBREVIATION_LEXICON = "Name", "Abbreviation"
CLASS_LEXICONS = {NOUN: "Noun", VERB: "Verb", ADJECTIVE: "Adjective"}
# The roots that continue to these are transitive verbs as they stand, with this class.
TRANSITIVE_LEXICONS = {
    "Verb": VERB,
    "Transitive": VERB,
    "ActionNoun": NOUN,
    "ActionAdjective": ADJECTIVE,
    "Foreign": FOREIGN,
    ABBREVIATION_LEXICON: NOUN,
}
LEXICONS = (
    START_LEXICON,
    ROOTS_LEXICON,
    NAME_LEXICON,
    *dict.fromkeys([*CLASS_LEXICONS.values(), *TRANSITIVE_LEXICONS]),
)

# The marks that some entry must write in an underlying form.
COPY_START, COPY_END = "[", "]"  # ber[lari] is berlari-lari
BARE_COPY = "&"  # &menolong is tolong-menolong
COPY_MARKS = COPY_START + COPY_END + BARE_COPY
ROOT_END = "$"
MARKS = (*COPY_MARKS, ROOT_END)

# What the Alphabet of rules/sounds.twolc must have.
DASH = "Dash"  # a joint that is written as a hyphen
SOUND_SYMBOLS = (DASH,)

# What rules/spelling.xfst and rules/analyses.xfst must define.
SPELLING_RULE = "Spelling"
WELL_FORMED_RULE, INFLECTION_RULE, HEADWORD_RULE = "WellFormed", "Inflection", "Headword"
TRANSITIVE_INFLECTION_RULE, USUAL_COPIES_RULE = "TransitiveInflection", "UsualCopies"
SPELLING_RULES = (SPELLING_RULE,)
ANALYSIS_RULES = (
    WELL_FORMED_RULE,
    INFLECTION_RULE,
    TRANSITIVE_INFLECTION_RULE,
    HEADWORD_RULE,
    USUAL_COPIES_RULE,
)
