"""Words: their readings, segments, roots and forms."""
