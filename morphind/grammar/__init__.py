"""From lexicons/ and rules/ to a grammar file."""
