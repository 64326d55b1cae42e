"""Running text as roots and terms, and dictionaries of them for search engines."""
