"""The files that each search engine reads. docs/search.md says how to install them."""

from collections.abc import Iterable
from typing import NamedTuple

from morphind.analyzer.analyzer import Analyzer

_SQL = """\
CREATE TEXT SEARCH DICTIONARY morphind_roots (TEMPLATE = synonym, SYNONYMS = morphind);
CREATE TEXT SEARCH DICTIONARY morphind_rest (TEMPLATE = simple, STOPWORDS = morphind);
CREATE TEXT SEARCH CONFIGURATION morphind (COPY = pg_catalog.simple);
ALTER TEXT SEARCH CONFIGURATION morphind
    ALTER MAPPING FOR asciiword, word, numword, hword_asciipart, hword_part, hword_numpart
    WITH morphind_roots, morphind_rest;
-- Each half of a word with a hyphen is a term, so the whole is none.
ALTER TEXT SEARCH CONFIGURATION morphind DROP MAPPING FOR asciihword, hword, numhword;
"""


class Dictionary(NamedTuple):
    """Only words that differ from their term are in it."""

    roots: dict[str, str]
    phrases: dict[str, list[str]]  # the terms of a compound, a fused word or a negated one
    stop_words: list[str]

    @classmethod
    def of(cls, analyzer: Analyzer, words: Iterable[str]) -> "Dictionary":
        """An engine's words have only letters and digits, so nothing in a file needs escaping."""
        found = cls({}, {}, [])
        for word in sorted(filter(str.isalnum, words)):
            terms = [term.text for term in analyzer.index_terms(word)]
            if not terms:
                found.stop_words.append(word)
            elif terms != [word] and all(map(str.isalnum, terms)):
                if len(terms) > 1:
                    found.phrases[word] = terms
                roots = terms if len(terms) == 1 else analyzer.terms(word, drop_stop_words=True)
                if len(roots) == 1 and roots[0] != word and roots[0].isalnum():
                    found.roots[word] = roots[0]
        return found


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def lucene(dictionary: Dictionary) -> dict[str, str]:
    """Elasticsearch and OpenSearch read stemmer_override.txt, and Solr reads stemdict.txt."""
    roots = {
        word: root for word, root in dictionary.roots.items() if word not in dictionary.phrases
    }
    return {
        "stemmer_override.txt": _lines(f"{word} => {root}" for word, root in roots.items()),
        "stemdict.txt": _lines(f"{word}\t{root}" for word, root in roots.items()),
        "synonyms.txt": _lines(f"{w} => {' '.join(ts)}" for w, ts in dictionary.phrases.items()),
        "stopwords.txt": _lines(dictionary.stop_words),
    }


def postgresql(dictionary: Dictionary) -> dict[str, str]:
    return {
        "morphind.syn": _lines(f"{word} {root}" for word, root in dictionary.roots.items()),
        "morphind.stop": _lines(dictionary.stop_words),
        "morphind.sql": _SQL,
    }


FORMATS = {"lucene": lucene, "postgresql": postgresql}
