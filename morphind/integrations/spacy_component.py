"""The `morphind` component of a spaCy pipeline. spaCy finds it through an entry point."""

from spacy.language import Language
from spacy.tokens import Doc, Token

from morphind.tagging.sentence import Word
from morphind.tagging.tagger import Tagger
from morphind.text.tokens import groups


class Component:
    """Sets the lemma, POS, tag and morphology of spaCy's tokens, which it leaves as they are.

    Where spaCy cuts a word at its hyphen, each half gets the word's tags. Where it leaves a clitic
    on, the token gets those of the host.
    """

    def __init__(self, tagger: Tagger) -> None:
        self.tagger = tagger

    def __call__(self, doc: Doc) -> Doc:
        words = _words(self.tagger, doc)
        starts = {start for _, _, start in self.tagger.spans([doc.text])}
        sentences: list[list[list[Token]]] = []
        for word in words:
            if not sentences or word[0].idx in starts:
                sentences.append([])
            sentences[-1].append(word)
        for sentence in sentences:
            tagged = self.tagger.tag_tokens("".join(t.text for t in word) for word in sentence)
            for word, token in zip(sentence, tagged.tokens, strict=True):
                for n, part in enumerate(word):
                    _annotate(part, self.tagger.tag_tokens(["-"])[0] if n % 2 else token.host)
        for space in doc:
            if space.is_space:
                space.lemma_, space.pos_, space.tag_ = space.text, "SPACE", "_SP"
                space.set_morph("")
        return doc


def _words(tagger: Tagger, doc: Doc) -> list[list[Token]]:
    tokens = [token for token in doc if not token.is_space]
    return [tokens[start:end] for start, end in groups(tagger.analyzer, [t.text for t in tokens])]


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
    return Component(Tagger(user_lexicon, grammar, model))
