"""A model says which features it needs, and is refused if the code no longer computes them."""

import json
import struct
import zlib

import pytest

from morphind import ModelError, Parser, Tagger
from morphind.analyzer.grammar import Grammar
from morphind.storage.stored import DATA
from morphind.syntax.model import ParserModel
from morphind.syntax.probes import parser_features
from morphind.tagging.model import TaggerModel
from morphind.tagging.probes import tagger_features

MODELS = [
    (TaggerModel, lambda path: Tagger(model=path), "context/cwc"),
    (ParserModel, Parser, "unit/end"),
]


def with_needs(tmp_path, kind, change):
    """A copy of a shipped model, as if other code or another grammar had trained it."""
    data = kind.SHIPPED.read_bytes()
    length = struct.unpack_from("<I", data, 16)[0]
    header = json.loads(data[20 : 20 + length])
    change(header["needs"])
    head = json.dumps(header).encode()
    rest = head + data[20 + length :]
    path = tmp_path / "mine"
    path.write_bytes(data[:12] + struct.pack("<II", zlib.crc32(rest), len(head)) + rest)
    return path


@pytest.mark.parametrize(
    ("layer", "computed"), [("tagger", tagger_features), ("parser", parser_features)]
)
def test_the_features_of_format_1_are_still_computed(layer, computed):
    needed = json.loads((DATA / "format-1.json").read_text("utf-8"))[layer]
    assert len(needed) > 8
    assert needed.items() <= computed().items()


@pytest.mark.parametrize(("kind", "load", "feature"), MODELS)
class TestNeeds:
    def test_a_feature_that_was_renamed_or_changed(self, tmp_path, kind, load, feature):
        for name, value in ((f"{feature}2", kind.open().needs.features[feature]), (feature, 1)):
            path = with_needs(
                tmp_path, kind, lambda n, new={name: value}: n["features"].update(new)
            )
            with pytest.raises(ModelError, match=f"mine: .*: {name}; upgrade morphind"):
                load(path)

    def test_the_code_may_gain_features(self, tmp_path, kind, load, feature):
        path = with_needs(tmp_path, kind, lambda needs: needs["features"].pop(feature))
        assert feature not in kind.open(path).needs.features

    def test_a_symbol_that_was_renamed(self, tmp_path, kind, load, feature):
        path = with_needs(tmp_path, kind, lambda needs: needs["symbols"].append("{Former}"))
        with pytest.warns(UserWarning, match="symbols that the grammar lacks: {Former}"):
            load(path)

    def test_the_shipped_grammar_has_the_symbols(self, kind, load, feature):
        assert {"_NSD", "meN+"} < set(kind.open().needs.symbols)
        assert set(kind.open().needs.symbols) <= set(Grammar.open().notation.numbers)
