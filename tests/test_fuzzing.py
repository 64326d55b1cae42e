"""What we parse ourselves gives a result or our own error, whatever it holds."""

import json
import struct
import zlib
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import morphind
from morphind import Analyzer, MorphindError, Parser, Tagger
from morphind.analyzer import grammar as compiled
from morphind.syntax import model as parser_model
from morphind.syntax.training.treebank import read_trees
from morphind.tagging import model as tagger_model
from morphind.tagging.training.treebank import read_conllu


def texts(*pieces):
    return st.lists(st.sampled_from(pieces) | st.characters(codec="utf-8"), max_size=16).map(
        "".join
    )


NOTATION = (
    *("meN+", "di+", "em+", "aku<p>_PS1+", "tidak<g>_G--+", "{Root}", "{Echo}", "{Name}", "tulis"),
    *(
        "buku",
        "<v>",
        "<n>",
        "<x>",
        "+kan",
        "+an",
        "_VSA",
        "_NPD",
        "+dia<p>_PS3",
        "\\",
        "^",
        "[",
        "&",
    ),
)
analyses = st.builds(
    "{}{}{}{}{}{}".format,
    st.lists(st.sampled_from(NOTATION[:8]), max_size=2).map("".join),
    st.sampled_from(["tulis", "buku", "a b", "[a]", "&", "é", "x" * 300]),
    st.sampled_from(NOTATION[10:13]),
    st.lists(st.sampled_from(["+kan", "+an", "{Root}", "{Word}"]), max_size=40).map("".join),
    st.sampled_from(["_VSA", "_NPD", "_X--"]),
    st.integers(0, 40).map("+dia<p>_PS3".__mul__),
)


@given(texts(*NOTATION) | analyses)
def test_notation(text):
    with suppress(morphind.NotationError):
        assert all(morphind.generate(text))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzzing") / "file"


entries = st.builds("{},{}".format, texts("sewik", "A", " ", "-", "."), st.just("verb") | analyses)
cells = texts("sewik", "kata", "verb", "name", "whole", ",", "\t", ";", '"', "\n", "\r", " ", "\0")


@given(cells | entries)
def test_a_user_lexicon(path, text):
    path.write_text(text, "utf-8")
    with suppress(morphind.LexiconError):
        tagger = Tagger(path)
        for word in (*text.replace(",", " ").split(), text.partition(",")[0], "menyewiknya"):
            for reading in tagger.analyzer.analyze(word):
                assert "".join(reading.segments()) == word
                assert all([reading.standard, reading.headword, reading.words()])
            assert all(word.lemma for sentence in tagger.tag(word) for word in sentence)


@given(texts("(", "(", ")", ")", "S ", "(N a)", " ", "\n", "-NONE- ", "ROOT", "-", "=", "*T*"))
def test_trees(text):
    with suppress(morphind.ModelError):
        for tree in read_trees("trees", text.split("\n")):
            assert tree.children
            assert all(leaf.word and leaf.label for leaf in tree.leaves())


columns = st.lists(texts("1", "2", "1-2", "1.1", "_", "NOUN", "a", "A=b", "|", "²"), max_size=11)


@given(st.lists(columns.map("\t".join) | st.just("1\ta\ta\tNOUN\t_\t_\t_\t_\t_\t_"), max_size=4))
def test_conllu(lines):
    with suppress(morphind.ModelError):
        assert all(read_conllu("treebank", iter(lines)))


def places(value):
    """Each container in a header, with each of its first keys."""
    if isinstance(value, dict | list):
        for key in list(value)[:40] if isinstance(value, dict) else range(min(len(value), 5)):
            yield value, key
            yield from places(value[key])


def damaged(path, random):
    """A file with one value of its header changed, or one array, under a valid checksum."""
    data = path.read_bytes()
    length = struct.unpack_from("<I", data, 16)[0]
    header, body = json.loads(data[20 : 20 + length]), data[20 + length :]
    found = list(places(header))
    arrays = [
        (c, k) for c, k in found if isinstance(c[k], list) and list(map(type, c[k])) == [int] * 2
    ]
    if random.random() < 0.5:
        container, key = random.choice(found)
        container[key] = random.choice([None, -1, 10**20, 1e300, "", "x", [], [[]], {}, [0, 0]])
    else:
        container, key = random.choice(arrays)
        start, size = container[key]
        cells = bytearray(zlib.decompress(body[start : start + size]))
        for _ in range(min(len(cells) // 20 + 1, 5000) if cells else 0):
            cells[random.randrange(len(cells))] = random.choice(
                [0, 1, 127, 255, random.randrange(256)]
            )
        packed = zlib.compress(cells[: random.choice([len(cells), len(cells), 16])], 0)
        container[key] = [len(body), len(packed)]
        body += packed
    head = json.dumps(header).encode()
    return data[:12] + struct.pack("<II", zlib.crc32(head + body), len(head)) + head + body


TEXT = "Kutulis surat-suratnya dengan memviralkan xyzzy di Jakarta, ngambil 2 buku2."


def use_grammar(path):
    analyzer = Analyzer({"sewik": "verb"}, path)
    for word in TEXT.split():
        assert "".join(analyzer.segment(word)) == word
        for reading in analyzer.analyze(word):
            assert None not in (str(reading), reading.headword, reading.standard, reading.words())


def use_tagger(path):
    assert [(word.lemma, word.features) for word in Tagger(model=path).tag(TEXT)[0]]


def use_parser(path):
    assert Parser(path).parse(TEXT)


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("shipped", "use"),
    [
        (compiled.SHIPPED, use_grammar),
        (tagger_model.SHIPPED, use_tagger),
        (parser_model.SHIPPED, use_parser),
    ],
)
@settings(max_examples=40)
@given(st.integers())
def test_compiled_data(path, shipped, use, seed):
    path.write_bytes(damaged(shipped, Random(seed)))
    with suppress(MorphindError):
        use(path)
