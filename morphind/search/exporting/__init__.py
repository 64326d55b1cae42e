"""Dictionaries for search engines that cannot call Python. It needs no hfst."""
