"""The `morphind` component of a spaCy pipeline. spaCy finds it through an entry point."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.tokens import Doc, Token

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.user_table import UserWord
from morphind.errors import MorphindError
from morphind.tagging.model import TaggerModel
from morphind.tagging.sentence import Word
from morphind.tagging.tagger import Tagger, word_spans
from morphind.text.hyphens import HYPHENS

_FILE = "morphind.msgpack"


class Component:
    """Sets the lemma, POS, tag and morphology of spaCy's tokens, which it leaves as they are.

    Where spaCy cuts a word at its hyphen, each half gets the word's tags. Where it leaves a clitic
    on, the token gets those of the host.
    """

    def __init__(self, *settings: Any) -> None:
        self._settings = settings
        self._tagger: Tagger | None = None
        # spaCy makes a saved component from its old paths, and only then hands it their contents.
        paths = [Path(setting) for setting in settings if isinstance(setting, str)]
        if all(path.exists() for path in paths):
            self._tagger = Tagger(*settings)

    @property
    def tagger(self) -> Tagger:
        self._tagger = self._tagger or Tagger(*self._settings)
        return self._tagger

    def __call__(self, doc: Doc) -> Doc:
        tagger = self.tagger
        starts = {start for _, _, start in tagger.spans([doc.text])}
        sentences: list[list[list[Token]]] = []
        for word in _words(tagger, doc):
            if not sentences or word[0].idx in starts:
                sentences.append([])
            sentences[-1].append(word)
        for sentence in sentences:
            tagged = tagger.tag_tokens("".join(t.text for t in word) for word in sentence)
            for word, token in zip(sentence, tagged.tokens, strict=True):
                for n, part in enumerate(word):
                    if n and part.text == "-":
                        _annotate(part, tagger.tag_tokens(["-"])[0])
                    else:
                        _annotate(part, token.words[-1] if n and _is_tail(part) else token.host)
        for space in doc:
            if space.is_space:
                space.lemma_, space.pos_, space.tag_ = space.text, "SPACE", "_SP"
                space.set_morph("")
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The user's lexicon, grammar and model themselves. Every install has the shipped ones."""
        analyzer = self.tagger.analyzer
        files = analyzer.grammar, self.tagger.model
        grammar, model = (None if file.is_shipped else (file.data, file.name) for file in files)
        contents = {"user_lexicon": analyzer.user_words, "grammar": grammar, "model": model}
        return bytes(srsly.msgpack_dumps(contents))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Component":
        try:
            contents = srsly.msgpack_loads(data)
            words = tuple(UserWord(*row) for row in contents["user_lexicon"])
            grammar, model = contents["grammar"], contents["model"]
        except (ValueError, LookupError, TypeError):
            raise MorphindError("the saved morphind component is damaged") from None
        self._tagger = Tagger(words, grammar and Grammar(*grammar), model and TaggerModel(*model))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        data = self.to_bytes()
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _FILE).write_bytes(data)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Component":
        """A pipeline that has only its config keeps the paths that are named there."""
        file = Path(path, _FILE)
        return self.from_bytes(file.read_bytes()) if file.exists() else self


def _words(tagger: Tagger, doc: Doc) -> list[list[Token]]:
    """spaCy's tokens, word by word. It cuts buku-buku in three, and rahmat-Nya in two."""
    tokens = [token for token in doc if not token.is_space]
    words: list[list[Token]] = []
    for start, end in word_spans(tagger.analyzer, [token.text for token in tokens]):
        word = tokens[start:end]
        if words and _is_tail(word[0]) and not doc[word[0].i - 1].whitespace_:
            words[-1] += word
        else:
            words.append(word)
    return words


def _is_tail(token: Token) -> bool:
    return token.text[0] in HYPHENS and token.text[1:].isalpha()


def _annotate(token: Token, word: Word) -> None:
    token.lemma_, token.pos_, token.tag_ = word.lemma, word.upos, word.tag
    token.set_morph(word.feats)


@Language.factory(  # type: ignore[untyped-decorator]
    "morphind",
    assigns=["token.lemma", "token.pos", "token.tag", "token.morph"],
    default_config={"user_lexicon": None, "grammar": None, "model": None},
)
def create(
    nlp: Language,
    name: str,
    user_lexicon: str | dict[str, str] | None,
    grammar: str | None,
    model: str | None,
) -> Component:
    return Component(user_lexicon, grammar, model)
