"""The plain letters behind what was typed."""

import unicodedata

from morphind.text.hyphens import HYPHENS

_TYPOGRAPHY = str.maketrans(dict.fromkeys("‘’ʼ`´", "'") | dict.fromkeys(HYPHENS, "-"))


def plain(text: str) -> str:
    """The text without accents, typographic variants and invisible characters."""
    letters = unicodedata.normalize("NFKD", text.translate(_TYPOGRAPHY))
    return "".join([c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")])
