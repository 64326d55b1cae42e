"""The errors that bad input causes. Each message says what is wrong, and where."""


class MorphindError(Exception):
    """Bad input of any kind."""


class NotationError(MorphindError, ValueError):
    """An analysis that is not valid MorphInd notation."""


class GrammarError(MorphindError):
    """A compiled grammar that cannot be read, or grammar sources that do not compile."""


class LexiconError(MorphindError, ValueError):
    """A user lexicon that cannot be read."""


class ModelError(MorphindError):
    """A trained model that cannot be read, or a treebank that cannot be learned from."""


class SourceError(GrammarError):
    """Mistakes in lexicons/ or rules/, each as file:line: cause."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes


def require(task: str, extra: str, *modules: str) -> None:
    """Raise an error that names the extra to install, unless its modules are there."""
    from importlib.util import find_spec  # slow to import

    if not all(map(find_spec, modules)):
        raise MorphindError(
            f'{task} needs the {extra} extra: run pip install ".[{extra}]" in a clone'
        )
