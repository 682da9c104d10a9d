"""Turns syntax trees into parts. It runs once a card, so it is not compiled."""
