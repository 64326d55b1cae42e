"""Running text as roots, for search and text mining."""
