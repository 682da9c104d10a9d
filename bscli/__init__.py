"""Deck-building analytics for the Battle Spirits card game."""
