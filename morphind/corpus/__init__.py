"""Tools for linguists: concordances, counts, glosses and word families."""
