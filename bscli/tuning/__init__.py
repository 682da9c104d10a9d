"""Comparing and improving decks."""
