"""Writes informal text in standard spelling."""
