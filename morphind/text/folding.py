"""The plain letters behind what was typed."""

import unicodedata

from morphind.text.hyphens import HYPHENS

_TYPOGRAPHY = str.maketrans(dict.fromkeys("‘’ʼ`´", "'") | dict.fromkeys(HYPHENS, "-"))


def plain(text: str) -> str:
    """The text without accents, typographic variants and invisible characters."""
    letters = unicodedata.normalize("NFKD", text.translate(_TYPOGRAPHY))
    return "".join([c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")])


def in_case_of(word: str, spelling: str) -> str:
    """A spelling in capitals, or with a first capital, if the word has that."""
    if word.isupper() and len(word) > 1:
        return spelling.upper()
    return spelling[:1].upper() + spelling[1:] if word[0].isupper() else spelling


def solid(text: str) -> str:
    """The text in lower case, without spaces and hyphens."""
    return text.lower().replace("-", "").replace(" ", "")
