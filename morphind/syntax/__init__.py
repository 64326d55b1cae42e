"""Constituency parsing, and preordering for translation. docs/syntax.md describes both."""
