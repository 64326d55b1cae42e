"""Running text: sentences, tokens, and the best reading of each word in context."""
