"""Reads and checks lexicons/ and rules/. Nothing here needs hfst."""
