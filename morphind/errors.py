"""The errors that bad input causes. Each message says what is wrong, and where."""

from collections.abc import Iterable, Iterator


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


class TableError(MorphindError, ValueError):
    """A table whose columns cannot be told, or a row that does not fit them."""


class NotTextError(MorphindError, TypeError):
    """A value that is no str where a word or a text is needed, such as None or NaN."""


class SourceError(GrammarError):
    """Mistakes in lexicons/ or rules/, each as file:line: cause."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes


def as_text(value: object, what: str = "a text") -> str:
    """The value as a plain str, since compiled code takes no subclass, such as NumPy's."""
    if type(value) is str:
        return value
    if not isinstance(value, str):
        raise NotTextError(
            f"{what} is a str, not {type(value).__name__}; for a list, or a column with missing "
            "values, call morphind.batch"
        )
    return str.__str__(value)


def as_texts(values: Iterable[str], what: str) -> Iterator[str]:
    """Each of several texts as a plain str. One text alone would be read letter by letter."""
    if isinstance(values, (str, bytes)) or not hasattr(values, "__iter__"):
        raise NotTextError(f"{what} are a list of str, not {type(values).__name__}")
    return (v if type(v) is str else as_text(v, f"each of the {what}") for v in values)


def require(task: str, extra: str, *modules: str) -> None:
    """Raise an error that names the extra to install, unless its modules are there."""
    from importlib.util import find_spec  # slow to import

    if not all(map(find_spec, modules)):
        raise MorphindError(
            f'{task} needs the {extra} extra: run pip install ".[{extra}]" in a clone'
        )
