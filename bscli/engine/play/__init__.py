"""A game from its deal to its end, one move at a time."""
