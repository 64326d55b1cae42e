"""What we parse ourselves gives a result or our own error, whatever it holds."""

import json
import struct
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import morphind
from morphind import Analyzer, MorphindError, Parser, Tagger
from morphind.analyzer.grammar import Grammar
from morphind.errors import TableError
from morphind.syntax.model import ParserModel
from morphind.syntax.training.treebank import read_trees
from morphind.tagging.model import TaggerModel
from morphind.tagging.training.treebank import read_conllu
from morphind.text import frequencies, tables


def fuzz(check, inputs, error, least=0.03, examples=300):
    """Run a check on many inputs. Some must get through, or the check proves nothing."""
    accepted = []

    @settings(max_examples=examples)
    @given(inputs)
    def attempt(value):
        try:
            accepted.append(check(value) is not False)
        except error:
            accepted.append(False)

    attempt()
    assert least <= sum(accepted) / len(accepted) < 1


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


def test_notation():
    def check(text):
        assert all(morphind.generate(text))

    fuzz(check, texts(*NOTATION) | analyses, morphind.NotationError)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzzing") / "file"


entries = st.builds("{},{}".format, texts("sewik", "A", " ", "-", "."), st.just("verb") | analyses)
cells = texts("sewik", "kata", "verb", "name", "whole", ",", "\t", ";", '"', "\n", "\r", " ", "\0")


def test_a_user_lexicon(path):
    def check(text):
        path.write_text(text, "utf-8")
        tagger = Tagger(path)
        for word in (*text.replace(",", " ").split(), text.partition(",")[0], "menyewiknya"):
            for reading in tagger.analyzer.analyze(word):
                assert "".join(reading.segments()) == word
                assert all([reading.standard, reading.headword, reading.words()])
            assert all(word.lemma for sentence in tagger.tag(word) for word in sentence)
        return bool(tagger.analyzer.user_words)

    fuzz(check, cells | entries, morphind.LexiconError)


row_cells = st.sampled_from(["kata", "jumlah", "teks", "buku", "a b", "5", "-", "", '"a,b"', '"'])
table_lines = st.builds(
    lambda mark, rows: [mark.join(row) for row in rows],
    st.sampled_from(",;\t| "),
    st.lists(st.lists(row_cells, min_size=1, max_size=3), max_size=6),
)


def test_a_table():
    def check(case):
        lines, wanted = case
        table = tables.recognized("table", lines, wanted, spaces=True)
        if table:
            column = table.column(wanted)
            rows = list(table.read(lines, column))
            assert "\n".join(row.text for row, _ in rows) == "\n".join(lines)
            assert all(count >= 0 for _, count in frequencies.counted(table, column, rows))
        return bool(table)

    fuzz(check, st.tuples(table_lines, st.sampled_from([None, "1", "2", "kata"])), TableError)


def test_trees():
    def check(text):
        trees = list(read_trees("trees", text.split("\n")))
        for tree in trees:
            assert tree.children
            assert all(leaf.word and leaf.label for leaf in tree.leaves())
        return bool(trees)

    parts = texts("(", "(", ")", ")", "S ", "(N a)", " ", "\n", "-NONE- ", "ROOT", "-", "=", "*T*")
    nested = st.recursive(st.just("(N a)") | parts, lambda inner: inner.map("(S {} (N b))".format))
    fuzz(check, parts | nested, morphind.ModelError)


def test_conllu():
    def check(lines):
        assert all(read_conllu("treebank", iter(lines)))

    columns = st.lists(
        texts("1", "2", "1-2", "1.1", "_", "NOUN", "a", "A=b", "|", "²"), max_size=11
    )
    line = columns.map("\t".join) | st.just("1\ta\ta\tNOUN\t_\t_\t_\t_\t_\t_")
    fuzz(check, st.lists(line, max_size=4), morphind.ModelError)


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
        is_packed = body[start : start + 2] == b"x\x9c"
        cells = bytearray((zlib.decompress if is_packed else bytes)(body[start : start + size]))
        for _ in range(min(len(cells) // 20 + 1, 5000) if cells else 0):
            cells[random.randrange(len(cells))] = random.choice(
                [0, 1, 127, 255, random.randrange(256)]
            )
        cells = cells[: random.choice([len(cells), len(cells), 16])]
        packed = zlib.compress(cells, 0) if is_packed else cells
        body += bytes(-len(body) % 16)
        container[key] = [len(body), len(packed)]
        body += packed
    head = json.dumps(header).encode()
    head += b" " * (-(20 + len(head)) % 16)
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
        (Grammar.SHIPPED, use_grammar),
        (TaggerModel.SHIPPED, use_tagger),
        (ParserModel.SHIPPED, use_parser),
    ],
)
@pytest.mark.filterwarnings("ignore:.*symbols that the grammar lacks")
def test_compiled_data(path, shipped, use):
    def check(seed):
        path.write_bytes(damaged(shipped, Random(seed)))
        use(path)

    fuzz(check, st.integers(), MorphindError, examples=40)
