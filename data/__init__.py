"""Bundled cards, decks and formats."""
