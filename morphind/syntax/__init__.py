"""Constituency parsing, and preordering for translation. docs/syntax.md describes both."""

from morphind.syntax.parser import Parser, parse

__all__ = ["Parser", "parse"]
