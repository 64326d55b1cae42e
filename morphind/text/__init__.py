"""What users' text is made of: lines, tokens, hyphens and tables."""
